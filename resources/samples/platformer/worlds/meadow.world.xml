<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Meadow" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg" CameraTarget="1000500" CameraBounds="0 -200 3400 720">
  <Physics Gravity="0 1500"/>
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
    <WorldSpace ID="4" Position="640 360" Bounds="-100 -1000 3500 800">
      <StaticBody ID="1000003">
        <Sprite ID="4000007" Name="Tree" Position="70 606" Size="153.6 230.4" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000008" Name="Tree" Position="800 606" Size="115.2 172.8" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000009" Name="Tree" Position="1180 606" Size="140.8 211.2" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000010" Name="Tree" Position="1900 346" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000011" Name="Tree" Position="2900 426" Size="153.6 230.4" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000012" Name="Bush" Position="400 606" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000013" Name="Bush" Position="1560 606" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000014" Name="Bush" Position="2020 346" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000015" Name="Bush" Position="3080 426" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000016" Name="Water" Position="980 740" Size="180 160" Color="0.3 0.68 1 0.92" Shader="Water"/>
        <Sprite ID="4000017" Name="Water" Position="2400 740" Size="620 160" Color="0.3 0.68 1 0.92" Shader="Water"/>
        <Sprite ID="4000018" Name="Hint" Position="330 400" Size="400 70" Texture="images/Invisible.png" Text="Arrows or A and D: run&#10;Space: jump" Font="ArialBold18" TextAlign="Center"/>
        <Shape ID="2000000" Name="Spikes" Type="Polygon" Position="620 593" Points="-26 -7, 26 -7, 26 7, -26 7" Sensor="true">
          <Behaviour Type="Hazard"/>
          <Sprite ID="4000019" Position="0 -7" Size="64 32" Texture="images/spikes.png" TileSize="32 32"/>
        </Shape>
        <Shape ID="2000001" Name="Goal" Type="Polygon" Position="3240 358" Points="-20 -64, 20 -64, 20 64, -20 64" Sensor="true">
          <Behaviour Type="Goal" Delay="1" World="worlds/dusk.world.xml"/>
          <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
          <Sprite ID="4000020" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
        </Shape>
        <Shape ID="2000002" Name="Land" Type="Polygon" Position="450 750" Points="-450 -150, 450 -150, 450 150, -450 150" Material="Ground">
          <Sprite ID="4000021" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000022" Position="0 -143" Size="906 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000003" Name="Land" Type="Polygon" Position="1380 750" Points="-320 -150, 320 -150, 320 150, -320 150" Material="Ground">
          <Sprite ID="4000023" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000024" Position="0 -143" Size="646 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000004" Name="Land" Type="Polygon" Position="1900 620" Points="-200 -280, 200 -280, 200 280, -200 280" Material="Ground">
          <Sprite ID="4000025" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000026" Position="0 -273" Size="406 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000005" Name="Land" Type="Polygon" Position="3050 660" Points="-350 -240, 350 -240, 350 240, -350 240" Material="Ground">
          <Sprite ID="4000027" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000028" Position="0 -233" Size="706 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000006" Name="Ledge" Type="Polygon" Position="1380 499" Points="-80 -9, 80 -9, 80 9, -80 9" Material="Wood" OneWay="true">
          <Sprite ID="4000029" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000007" Name="Ledge" Type="Polygon" Position="1580 399" Points="-80 -9, 80 -9, 80 9, -80 9" Material="Wood" OneWay="true">
          <Sprite ID="4000030" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000008" Name="Coin" Type="Circle" Position="340 565" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000031" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000009" Name="Coin" Type="Circle" Position="420 565" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000032" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000010" Name="Coin" Type="Circle" Position="620 450" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000033" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000011" Name="Coin" Type="Circle" Position="980 450" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000034" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000012" Name="Coin" Type="Circle" Position="1380 455" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000035" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000013" Name="Coin" Type="Circle" Position="1580 355" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000036" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000014" Name="Coin" Type="Circle" Position="1860 305" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000037" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000015" Name="Coin" Type="Circle" Position="2320 315" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000038" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000016" Name="Coin" Type="Circle" Position="2400 315" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000039" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000017" Name="Coin" Type="Circle" Position="2480 315" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000040" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000018" Name="Coin" Type="Circle" Position="3000 385" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000041" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000023" Name="Checkpoint" Type="Polygon" Position="1800 292" Points="-16 -48, 16 -48, 16 48, -16 48" Sensor="true">
          <Behaviour Type="Checkpoint"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Position="0 -26" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000044" Size="48 96" Texture="images/checkpoint.png" Frames="2 1" Playing="off">
            <Clip Name="off" Cells="0"/>
            <Clip Name="on" Cells="1"/>
          </Sprite>
        </Shape>
        <Shape ID="2000019" Name="Left edge" Type="Segment" Position="0 -400" Size="0 900"/>
        <Shape ID="2000020" Name="Right edge" Type="Segment" Position="3400 -400" Size="3400 900"/>
      </StaticBody>
      <Body ID="1000500" Name="Player" Position="160 574" Moment="Infinity">
        <Behaviour Type="Character" JumpHeight="155"/>
        <Emitter Name="Dust" Rate="0" Burst="9" Life="0.5" Position="0 25" Area="22 0" Spread="170" Speed="110" Drag="5" Size="13" EndSize="26" Color="0.96 0.92 0.82 0.85" EndColor="0.96 0.92 0.82 0" Variety="0.5"/>
        <Shape ID="2000021" Type="Polygon" Points="14.8 16.1, 6.1 24.8, -6.1 24.8, -14.8 16.1, -14.8 -16.1, -6.1 -24.8, 6.1 -24.8, 14.8 -16.1"/>
        <Sprite ID="4000042" Name="Hero" Position="0 -2" Size="56 56" Texture="images/hero.png" Frames="4 1" Playing="idle">
          <Clip Name="idle" Cells="0"/>
          <Clip Name="run" Cells="0 1 2 3" Rate="12"/>
          <Clip Name="jump" Cells="2"/>
          <Clip Name="fall" Cells="1"/>
        </Sprite>
      </Body>
      <Body ID="1000004" Name="Lift" Position="2190 361" Manual="true">
        <Behaviour Type="Mover" By="420 0" Speed="168" Wait="1"/>
        <Shape ID="2000022" Type="Polygon" Points="-80 -11, 80 -11, 80 11, -80 11" Material="Metal" OneWay="true">
          <Sprite ID="4000043" Texture="images/metal.png" TileSize="64 64" Clip="true"/>
        </Shape>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer File="layers/hud.layer.xml"/>
</World>
