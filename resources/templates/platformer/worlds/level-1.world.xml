<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Level 1" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg" CameraTarget="1000500" CameraBounds="0 -10000 100000 720">
  <Physics Gravity="0 1500"/>
  <Layer File="layers/sky.layer.xml"/>
  <Layer File="layers/mountains.layer.xml"/>
  <Layer File="layers/hills.layer.xml"/>
  <Layer Name="Play">
    <WorldSpace ID="1" Position="640 360" Bounds="-100 -10000 100000 900">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Tree" Position="80 614" Size="128 192" Pivot="0.5 1" Depth="-2" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000001" Name="Tree" Position="1500 614" Size="128 192" Pivot="0.5 1" Depth="-2" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000002" Name="Hint" Position="330 400" Size="400 70" Texture="images/Invisible.png" Text="Arrows or A and D: run&#10;Space: jump" Font="ArialBold18" TextAlign="Center"/>
        <Shape ID="2000000" Name="Land" Type="Polygon" Position="450 754" Points="-450 -146, 450 -146, 450 146, -450 146" Material="Ground">
          <Sprite ID="4000003" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000004" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000001" Name="Land" Type="Polygon" Position="2078 754" Points="-1022 -146, 1022 -146, 1022 146, -1022 146" Material="Ground">
          <Sprite ID="4000005" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000006" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000002" Name="Ledge" Type="Polygon" Position="1180 489" Points="-80 -9, 80 -9, 80 9, -80 9" Material="Wood" OneWay="true">
          <Sprite ID="4000007" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000003" Name="Edge" Type="Segment" Position="0 -600" Size="0 900"/>
        <Shape ID="2000005" Name="Coin" Type="Circle" Position="400 570" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000008" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000006" Name="Coin" Type="Circle" Position="480 570" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000009" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000007" Name="Coin" Type="Circle" Position="660 460" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000010" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000008" Name="Coin" Type="Circle" Position="980 460" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000011" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000009" Name="Coin" Type="Circle" Position="1180 440" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000012" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000010" Name="Spikes" Type="Polygon" Position="660 600" Points="-28 -8, 28 -8, 28 8, -28 8" Sensor="true">
          <Behaviour Type="Hazard"/>
          <Sprite ID="4000013" Position="0 -8" Size="64 32" Texture="images/spikes.png" TileSize="32 32"/>
        </Shape>
        <Shape ID="2000011" Name="Checkpoint" Type="Polygon" Position="820 560" Points="-16 -48, 16 -48, 16 48, -16 48" Sensor="true">
          <Behaviour Type="Checkpoint"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Position="0 -26" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000014" Size="48 96" Texture="images/checkpoint.png" Frames="2 1" Playing="off">
            <Clip Name="off" Cells="0"/>
            <Clip Name="on" Cells="1"/>
          </Sprite>
        </Shape>
        <Shape ID="2000012" Name="Switch" Type="Polygon" Position="1860 598" Points="-22 -10, 22 -10, 22 10, -22 10" Sensor="true">
          <Behaviour Type="Trigger" Mode="Once"/>
          <Wire Key="1" When="Signal" Signal="On" Do="Start" To="1000600"/>
          <Sprite ID="4000015" Position="0 -6" Size="64 32" Texture="images/switch.png" Frames="2 1" Playing="off">
            <Clip Name="off" Cells="0"/>
            <Clip Name="on" Cells="1"/>
          </Sprite>
        </Shape>
        <Shape ID="2000013" Name="Flag" Type="Polygon" Position="2400 544" Points="-20 -64, 20 -64, 20 64, -20 64" Sensor="true">
          <Behaviour Type="Goal" Delay="1" World="worlds/level-2.world.xml"/>
          <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
          <Sprite ID="4000016" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
        </Shape>
      </StaticBody>
      <Body ID="1000001" Name="Enemy" Position="1500 590" Moment="Infinity">
        <Behaviour Type="Patrol"/>
        <Emitter Name="Splat" Rate="0" Burst="14" Life="0.5" Spread="200" Speed="240" Gravity="0 700" EndSize="6" Color="0.66 0.45 0.91 1" EndColor="0.66 0.45 0.91 0.3" Variety="0.5"/>
        <Shape ID="2000014" Type="Polygon" Points="-20 12, -20 -8, -10 -18, 10 -18, 20 -8, 20 12, 14 18, -14 18"/>
        <Sprite ID="4000017" Position="0 -6" Size="50 50" Texture="images/blob.png" Frames="4 1" Playing="idle">
          <Clip Name="idle" Cells="0"/>
          <Clip Name="run" Cells="0 1 2 3" Rate="8"/>
        </Sprite>
      </Body>
      <Body ID="1000002" Name="Crate" Position="1700 583" Mass="0.6">
        <Shape ID="2000015" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000018" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000600" Name="Door" Position="2100 512" Manual="true">
        <Behaviour Type="Mover" Active="false" By="0 192" Easing="InOut" Mode="Once" Speed="200"/>
        <Shape ID="2000016" Type="Polygon" Points="-24 -96, 24 -96, 24 96, -24 96" Material="Wood">
          <Sprite ID="4000019" Depth="-1" Texture="images/door.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000500" Name="Player" Position="160 583" Moment="Infinity">
        <Behaviour Type="Character"/>
        <Emitter Name="Dust" Rate="0" Burst="9" Life="0.5" Position="0 25" Area="22 0" Spread="170" Speed="110" Drag="5" Size="13" EndSize="26" Color="0.96 0.92 0.82 0.85" EndColor="0.96 0.92 0.82 0" Variety="0.5"/>
        <Shape ID="2000017" Type="Polygon" Points="14.8 16.1, 6.1 24.8, -6.1 24.8, -14.8 16.1, -14.8 -16.1, -6.1 -24.8, 6.1 -24.8, 14.8 -16.1"/>
        <Sprite ID="4000020" Name="Hero" Position="0 -2" Size="56 56" Texture="images/hero.png" Frames="4 1" Playing="idle">
          <Clip Name="idle" Cells="0"/>
          <Clip Name="run" Cells="0 1 2 3" Rate="12"/>
          <Clip Name="jump" Cells="2"/>
          <Clip Name="fall" Cells="1"/>
        </Sprite>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer File="layers/hud.layer.xml"/>
</World>
