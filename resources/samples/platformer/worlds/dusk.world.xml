<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Dusk" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg" CameraTarget="1000500" CameraBounds="0 -200 2200 720">
  <Physics Gravity="0 1500"/>
  <Layer Name="Sky" Locked="true" Fixed="true">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Sky" Position="640 360" Size="1280 720" Color="1 0.68 0.66 1" Texture="images/sky.png"/>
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
        <Sprite ID="4000005" Name="Mountains" Position="1024 400" Size="2048 400" Color="0.95 0.72 0.78 1" Texture="images/mountains.png" TileSize="1024 400"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills" Locked="true" Parallax="0.45 0.45">
    <WorldSpace ID="3" Position="640 360">
      <StaticBody ID="1000002">
        <Sprite ID="4000006" Name="Hills" Position="1280 560" Size="2560 360" Color="0.95 0.72 0.78 1" Texture="images/hills.png" TileSize="1280 360"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="4" Position="640 360" Bounds="-100 -1000 2300 800">
      <StaticBody ID="1000003">
        <Sprite ID="4000007" Name="Tree" Position="90 606" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000008" Name="Tree" Position="1130 246" Size="115.2 172.8" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000009" Name="Tree" Position="2100 366" Size="153.6 230.4" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000010" Name="Bush" Position="300 606" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000011" Name="Bush" Position="1780 366" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000012" Name="Water" Position="860 740" Size="220 160" Color="0.3 0.68 1 0.92" Shader="Water"/>
        <Sprite ID="4000013" Name="Water" Position="1520 740" Size="260 160" Color="0.3 0.68 1 0.92" Shader="Water"/>
        <Shape ID="2000000" Name="Spikes" Type="Polygon" Position="460 593" Points="-42 -7, 42 -7, 42 7, -42 7" Sensor="true">
          <Behaviour Type="Hazard"/>
          <Sprite ID="4000014" Position="0 -7" Size="96 32" Texture="images/spikes.png" TileSize="32 32"/>
        </Shape>
        <Shape ID="2000001" Name="Spikes" Type="Polygon" Position="1250 233" Points="-26 -7, 26 -7, 26 7, -26 7" Sensor="true">
          <Behaviour Type="Hazard"/>
          <Sprite ID="4000015" Position="0 -7" Size="64 32" Texture="images/spikes.png" TileSize="32 32"/>
        </Shape>
        <Shape ID="2000002" Name="Goal" Type="Polygon" Position="2000 298" Points="-20 -64, 20 -64, 20 64, -20 64" Sensor="true">
          <Behaviour Type="Goal"/>
          <Wire Key="1" When="Signal" Signal="Reached" Do="Show" To="4000900"/>
          <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
          <Sprite ID="4000016" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
        </Shape>
        <Shape ID="2000003" Name="Land" Type="Polygon" Position="380 750" Points="-380 -150, 380 -150, 380 150, -380 150" Material="Ground">
          <Sprite ID="4000017" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000018" Position="0 -143" Size="766 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000004" Name="Land" Type="Polygon" Position="1180 570" Points="-220 -330, 220 -330, 220 330, -220 330" Material="Ground">
          <Sprite ID="4000019" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000020" Position="0 -323" Size="446 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000005" Name="Land" Type="Polygon" Position="1920 630" Points="-280 -270, 280 -270, 280 270, -280 270" Material="Ground">
          <Sprite ID="4000021" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000022" Position="0 -263" Size="566 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000006" Name="Ledge" Type="Polygon" Position="1520 309" Points="-60 -9, 60 -9, 60 9, -60 9" Material="Wood" OneWay="true">
          <Sprite ID="4000023" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000007" Name="Coin" Type="Circle" Position="460 450" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000024" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000008" Name="Coin" Type="Circle" Position="860 440" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000025" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000009" Name="Coin" Type="Circle" Position="860 340" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000026" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000010" Name="Coin" Type="Circle" Position="1250 95" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000027" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000011" Name="Coin" Type="Circle" Position="1520 265" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000028" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000012" Name="Coin" Type="Circle" Position="1840 325" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000029" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000017" Name="Checkpoint" Type="Polygon" Position="1020 192" Points="-16 -48, 16 -48, 16 48, -16 48" Sensor="true">
          <Behaviour Type="Checkpoint"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Position="0 -26" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000032" Size="48 96" Texture="images/checkpoint.png" Frames="2 1" Playing="off">
            <Clip Name="off" Cells="0"/>
            <Clip Name="on" Cells="1"/>
          </Sprite>
        </Shape>
        <Sprite ID="4000033" Name="Torch" Position="640 560" Size="32 80" Texture="images/torch.png">
          <Emitter Name="Smoke" Rate="10" Life="1.8" Position="0 -70" Area="6 2" Spread="24" Speed="50" Gravity="14 -8" Size="12" EndSize="52" Color="0.42 0.43 0.46 0.45" EndColor="0.7 0.7 0.72 0"/>
          <Emitter Name="Fire" Rate="50" Life="0.6" Position="0 -42" Area="12 4" Spread="24" Speed="40" Gravity="0 -130" Size="28" EndSize="6" Color="1 0.8 0.2 0.95" EndColor="0.9 0.15 0.05 0.25" Variety="0.45"/>
        </Sprite>
        <Sprite ID="4000034" Name="Torch" Position="1880 320" Size="32 80" Texture="images/torch.png">
          <Emitter Name="Smoke" Rate="10" Life="1.8" Position="0 -70" Area="6 2" Spread="24" Speed="50" Gravity="14 -8" Size="12" EndSize="52" Color="0.42 0.43 0.46 0.45" EndColor="0.7 0.7 0.72 0"/>
          <Emitter Name="Fire" Rate="50" Life="0.6" Position="0 -42" Area="12 4" Spread="24" Speed="40" Gravity="0 -130" Size="28" EndSize="6" Color="1 0.8 0.2 0.95" EndColor="0.9 0.15 0.05 0.25" Variety="0.45"/>
        </Sprite>
        <Sprite ID="4000900" Name="Banner" Position="1620 60" Size="1000 90" Texture="images/Invisible.png" Text="You made it, with {coins} coins!" Font="ArialBold48" TextAlign="Center" Visible="false"/>
        <Shape ID="2000013" Name="Left edge" Type="Segment" Position="0 -400" Size="0 900"/>
        <Shape ID="2000014" Name="Right edge" Type="Segment" Position="2200 -400" Size="2200 900"/>
      </StaticBody>
      <Body ID="1000500" Name="Player" Position="160 574" Moment="Infinity">
        <Behaviour Type="Character" JumpHeight="155"/>
        <Emitter Name="Dust" Rate="0" Burst="9" Life="0.5" Position="0 25" Area="22 0" Spread="170" Speed="110" Drag="5" Size="13" EndSize="26" Color="0.96 0.92 0.82 0.85" EndColor="0.96 0.92 0.82 0" Variety="0.5"/>
        <Shape ID="2000015" Type="Polygon" Points="14.8 16.1, 6.1 24.8, -6.1 24.8, -14.8 16.1, -14.8 -16.1, -6.1 -24.8, 6.1 -24.8, 14.8 -16.1"/>
        <Sprite ID="4000030" Name="Hero" Position="0 -2" Size="56 56" Texture="images/hero.png" Frames="4 1" Playing="idle">
          <Clip Name="idle" Cells="0"/>
          <Clip Name="run" Cells="0 1 2 3" Rate="12"/>
          <Clip Name="jump" Cells="2"/>
          <Clip Name="fall" Cells="1"/>
        </Sprite>
      </Body>
      <Body ID="1000004" Name="Lift" Position="860 611" Manual="true">
        <Behaviour Type="Mover" By="0 -360" Speed="180" Wait="1"/>
        <Shape ID="2000016" Type="Polygon" Points="-80 -11, 80 -11, 80 11, -80 11" Material="Metal" OneWay="true">
          <Sprite ID="4000031" Texture="images/metal.png" TileSize="64 64" Clip="true"/>
        </Shape>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer File="layers/hud.layer.xml"/>
</World>
