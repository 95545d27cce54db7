<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Towers" Background="0.55 0.76 0.92 1">
  <Physics Gravity="0 700"/>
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
    <WorldSpace ID="4" Position="640 360" Bounds="-400 -3000 2400 900">
      <StaticBody ID="1000003">
        <Sprite ID="4000007" Name="Tree" Position="60 646" Size="140.8 211.2" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000008" Name="Tree" Position="560 646" Size="102.4 153.6" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000009" Name="Bush" Position="380 646" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000010" Name="Bush" Position="1230 646" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Shape ID="2000000" Name="Land" Type="Polygon" Position="1000 770" Points="-1400 -130, 1400 -130, 1400 130, -1400 130" Material="Ground">
          <Sprite ID="4000011" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000012" Position="0 -123" Size="2806 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Sprite ID="4000013" Name="Sling" Position="220 644" Size="80 160" Pivot="0.5 1" Texture="images/sling.png">
          <Event Name="OnLoad">require("scripts/sling").start()</Event>
          <Event Name="OnUpdate">require("scripts/sling").aim()</Event>
          <Event Name="OnKey">require("scripts/sling").onKey(key, down)</Event>
        </Sprite>
        <Sprite ID="4000014" Name="Band" Position="192 500" Size="28 6" Pivot="0 0.5" Color="0.35 0.2 0.12 1"/>
        <Sprite ID="4000015" Name="Band" Position="248 500" Size="28 6" Rotation="180" Pivot="0 0.5" Color="0.35 0.2 0.12 1"/>
      </StaticBody>
      <Body ID="1000004" Name="Ball" Position="220 500" Mass="2" Manual="true" AngularDamping="2" Bullet="true">
        <Shape ID="2000001" Type="Circle" Size="18 0" Material="Metal">
          <Sprite ID="4000016" Texture="images/cannonball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000005" Name="Beam" Position="810 594.3" Mass="0.39">
        <Shape ID="2000002" Type="Polygon" Points="-9 -45, 9 -45, 9 45, -9 45" Material="Wood">
          <Sprite ID="4000017" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000006" Name="Beam" Position="910 594.3" Mass="0.39">
        <Shape ID="2000003" Type="Polygon" Points="-9 -45, 9 -45, 9 45, -9 45" Material="Wood">
          <Sprite ID="4000018" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000007" Name="Beam" Position="860 540.6" Mass="0.54">
        <Shape ID="2000004" Type="Polygon" Points="-70 -8, 70 -8, 70 8, -70 8" Material="Wood">
          <Sprite ID="4000019" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000008" Name="Slime" Position="860 619.5" Mass="0.4" AngularDamping="3" Flags="target">
        <Shape ID="2000005" Type="Circle" Size="20 0" Friction="0.8" Elasticity="0.1">
          <Event Name="OnCollide" File="scripts/slime.lua"/>
          <Sprite ID="4000020" Size="46 46" Texture="images/slime.png"/>
        </Shape>
      </Body>
      <Body ID="1000009" Name="Beam" Position="810 486.3" Mass="0.39">
        <Shape ID="2000006" Type="Polygon" Points="-9 -45, 9 -45, 9 45, -9 45" Material="Wood">
          <Sprite ID="4000021" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000010" Name="Beam" Position="910 486.3" Mass="0.39">
        <Shape ID="2000007" Type="Polygon" Points="-9 -45, 9 -45, 9 45, -9 45" Material="Wood">
          <Sprite ID="4000022" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000011" Name="Beam" Position="860 432.6" Mass="0.54">
        <Shape ID="2000008" Type="Polygon" Points="-70 -8, 70 -8, 70 8, -70 8" Material="Wood">
          <Sprite ID="4000023" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000012" Name="Slime" Position="860 511.5" Mass="0.4" AngularDamping="3" Flags="target">
        <Shape ID="2000009" Type="Circle" Size="20 0" Friction="0.8" Elasticity="0.1">
          <Event Name="OnCollide" File="scripts/slime.lua"/>
          <Sprite ID="4000024" Size="46 46" Texture="images/slime.png"/>
        </Shape>
      </Body>
      <Body ID="1000013" Name="Beam" Position="1040 594.3" Mass="0.39">
        <Shape ID="2000010" Type="Polygon" Points="-9 -45, 9 -45, 9 45, -9 45" Material="Wood">
          <Sprite ID="4000025" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000014" Name="Beam" Position="1140 594.3" Mass="0.39">
        <Shape ID="2000011" Type="Polygon" Points="-9 -45, 9 -45, 9 45, -9 45" Material="Wood">
          <Sprite ID="4000026" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000015" Name="Beam" Position="1090 540.6" Mass="0.54">
        <Shape ID="2000012" Type="Polygon" Points="-70 -8, 70 -8, 70 8, -70 8" Material="Wood">
          <Sprite ID="4000027" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000016" Name="Slime" Position="1090 619.5" Mass="0.4" AngularDamping="3" Flags="target">
        <Shape ID="2000013" Type="Circle" Size="20 0" Friction="0.8" Elasticity="0.1">
          <Event Name="OnCollide" File="scripts/slime.lua"/>
          <Sprite ID="4000028" Size="46 46" Texture="images/slime.png"/>
        </Shape>
      </Body>
      <Body ID="1000017" Name="Beam" Position="1090 506.7" Mass="1.2">
        <Shape ID="2000014" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Stone">
          <Sprite ID="4000029" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer Name="HUD" Fixed="true">
    <WorldSpace ID="5" Position="640 360">
      <StaticBody ID="1000018">
        <Sprite ID="4000030" Name="Count" Position="140 46" Size="220 40" Texture="images/Invisible.png" Text="Balls: 4" Font="ArialBold24" TextAlign="Left"/>
        <Sprite ID="4000031" Name="Banner" Position="640 170" Size="1000 90" Texture="images/Invisible.png" Text="Drag the ball back, and let go" Font="ArialBold24" TextAlign="Center"/>
        <Sprite ID="4000032" Name="Again" Position="1170 46" Size="170 48" Color="0.16 0.24 0.36 0.85" Text="Start again" Font="ArialBold18" TextAlign="Center">
          <Event Name="OnClick">orb.loadWorld("worlds/towers.world.xml")</Event>
        </Sprite>
      </StaticBody>
    </WorldSpace>
  </Layer>
</World>
