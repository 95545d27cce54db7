<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Snip" Background="0.55 0.76 0.92 1">
  <Physics Gravity="0 600"/>
  <Layer Name="Sky" Locked="true" Fixed="true">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Sky" Position="640 360" Size="1280 720" Texture="images/sky.png"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Mountains" Locked="true" Parallax="0.15 0.15">
    <WorldSpace ID="2" Position="640 360">
      <StaticBody ID="1000001">
        <Sprite ID="4000001" Name="Cloud" Position="300 150" Size="160 70" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000002" Name="Cloud" Position="760 100" Size="192 84" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000003" Name="Cloud" Position="1100 200" Size="128 56" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000004" Name="Cloud" Position="1440 120" Size="176 77" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000005" Name="Mountains" Position="1024 400" Size="2048 400" Texture="images/mountains.png" TileSize="1024 400"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills" Locked="true" Parallax="0.45 0.45">
    <WorldSpace ID="3" Position="640 360">
      <StaticBody ID="1000002">
        <Sprite ID="4000006" Name="Hills" Position="1280 560" Size="2560 360" Texture="images/hills.png" TileSize="1280 360"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="4" Position="640 360">
      <Event Name="OnUpdate" File="scripts/snip.lua"/>
      <StaticBody ID="1000400">
        <Sprite ID="4000007" Name="Tree" Position="150 640" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000008" Name="Peg" Position="300 160" Size="22 22" Texture="images/cannonball.png"/>
        <Sprite ID="4000009" Name="Peg" Position="640 130" Size="22 22" Texture="images/cannonball.png"/>
        <Sprite ID="4000010" Name="Peg" Position="420 470" Size="22 22" Texture="images/cannonball.png"/>
        <Shape ID="2000000" Name="Land" Type="Polygon" Curve="0 620, 220 640 smooth, 480 690 smooth, 700 660 smooth, 900 600 smooth, 1060 620 smooth, 1280 660, 1280 800, 0 800" Material="Ground">
          <Sprite ID="4000011" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000012" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000001" Name="Mouth" Type="Circle" Position="900 565" Size="44 0" Sensor="true">
          <Event Name="OnCollide" File="scripts/eat.lua"/>
          <Sprite ID="4000013" Size="84 84" Texture="images/slime.png"/>
        </Shape>
      </StaticBody>
      <Body ID="1000600" Name="Crate" Position="60 595">
        <Shape ID="2000600" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000600" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Rope ID="7000000" Name="Left rope" BodyA="1000400" BodyB="1000501" From="300 160" To="404 288" Links="8" Parts="1000003+8 2000002+8 3000000+9 4000014+8"/>
      <Rope ID="7000001" Name="Long rope" BodyA="1000400" BodyB="1000501" From="640 130" To="436 288" Links="12" Parts="1000011+12 2000010+12 3000009+13 4000022+12"/>
      <Rope ID="7000002" Name="Low rope" BodyA="1000400" BodyB="1000501" From="420 470" To="420 320" Slack="8" Links="8" Parts="1000023+8 2000022+8 3000022+9 4000034+8"/>
      <Body ID="1000501" Name="Ball" Position="420 300">
        <Shape ID="2000030" Type="Circle" Size="20 0" Material="Wood">
          <Sprite ID="4000042" Texture="images/ball.png" Clip="true"/>
        </Shape>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer Name="HUD" Fixed="true">
    <WorldSpace ID="5" Position="640 360">
      <StaticBody ID="1000031">
        <Sprite ID="4000043" Name="Banner" Position="640 36" Size="1000 60" Texture="images/Invisible.png" Text="Drag across a rope to cut it. Swing the ball to the slime. R starts again" Font="ArialBold24" TextAlign="Center"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
</World>
