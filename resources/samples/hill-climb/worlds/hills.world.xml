<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Hills" Background="0.55 0.76 0.92 1" CameraTarget="1000501" CameraBounds="0 -300 6400 720">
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
        <Sprite ID="4000005" Name="Mountains" Position="1536 400" Size="3072 400" Texture="images/mountains.png" TileSize="1024 400"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills" Locked="true" Parallax="0.45 0.45">
    <WorldSpace ID="3" Position="640 360">
      <StaticBody ID="1000002">
        <Sprite ID="4000006" Name="Hills" Position="1920 560" Size="3840 360" Texture="images/hills.png" TileSize="1280 360"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="4" Position="640 360">
      <StaticBody ID="1000400">
        <Sprite ID="4000007" Name="Tree" Position="120 590" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000008" Name="Tree" Position="1230 430" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000009" Name="Tree" Position="2480 420" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000010" Name="Tree" Position="5700 640" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Shape ID="2000000" Name="First hills" Type="Polygon" Curve="-40 200, 0 580, 380 580 smooth, 720 500 smooth, 940 530 smooth, 1260 420 smooth, 1560 440 smooth, 1760 440, 1800 1000, -40 1000" Material="Ground">
          <Sprite ID="4000011" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000012" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000001" Name="Long slope" Type="Polygon" Curve="2160 440, 2440 410 smooth, 2900 480 smooth, 3500 630 smooth -220 0 0 0, 6300 630, 6440 200, 6440 1000, 2120 1000" Material="Ground">
          <Sprite ID="4000013" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000014" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000002" Name="Loop" Type="Chain" Position="4500 630" Curve="-500 0, -200 0 smooth -100 0 100 0, 60 -14 smooth, 230 -200 smooth, 0 -420 smooth, -230 -200 smooth, -60 -14 smooth, 200 0 smooth -100 0 100 0, 500 0" SolidSide="Left" Material="Ground">
          <Sprite ID="4000015" Size="0 12" Texture="images/plank.png" TileSize="48 12" Clip="true" EdgeAngle="180"/>
        </Shape>
        <Shape ID="2000003" Name="Goal" Type="Polygon" Position="5900 566" Points="-20 -400, 20 -400, 20 64, -20 64" Sensor="true">
          <Event Name="OnCollide">orb.find("Banner").Text = "Over the hills!"</Event>
          <Sprite ID="4000016" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
        </Shape>
      </StaticBody>
      <Rope ID="7000000" Name="Bridge" Look="Bridge" BodyA="1000400" BodyB="1000400" From="1762 446" To="2158 446" Slack="0.4" Links="9" Parts="1000003+9 2000004+9 3000000+10 4000017+9"/>
      <Instance ID="5000000" Name="Car" File="prefabs/car.prefab.xml" Position="260 545" Scale="0.7">
        <Member Of="1000001" ID="1000501">
          <Event Name="OnUpdate" File="scripts/drive.lua"/>
        </Member>
        <Member Of="1000002" ID="1000012"/>
        <Member Of="1000003" ID="1000013"/>
        <Member Of="2000000" ID="2000013"/>
        <Member Of="2000001" ID="2000014"/>
        <Member Of="2000002" ID="2000015"/>
        <Member Of="3000000" ID="3000010"/>
        <Member Of="3000001" ID="3000011"/>
        <Member Of="4000000" ID="4000026"/>
        <Member Of="4000001" ID="4000027"/>
        <Member Of="4000002" ID="4000028"/>
      </Instance>
    </WorldSpace>
  </Layer>
  <Layer Name="HUD" Fixed="true">
    <WorldSpace ID="5" Position="640 360">
      <StaticBody ID="1000014">
        <Sprite ID="4000029" Name="Banner" Position="640 36" Size="1000 60" Texture="images/Invisible.png" Text="Right drives, and Left brakes. Take the loop at full speed" Font="ArialBold24" TextAlign="Center"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
</World>
