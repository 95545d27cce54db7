<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Level 2" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg" CameraTarget="1000500" CameraBounds="0 -10000 100000 720">
  <Physics Gravity="0 1500"/>
  <Layer File="layers/sky.layer.xml"/>
  <Layer File="layers/mountains.layer.xml"/>
  <Layer File="layers/hills.layer.xml"/>
  <Layer Name="Play">
    <WorldSpace ID="1" Position="640 360" Bounds="-100 -10000 100000 900">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Tree" Position="90 614" Size="128 192" Pivot="0.5 1" Depth="-2" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000001" Name="Torch" Position="1040 216" Size="32 80" Texture="images/torch.png">
          <Emitter Name="Smoke" Rate="10" Life="1.8" Position="0 -70" Area="6 2" Spread="24" Speed="50" Gravity="14 -8" Size="12" EndSize="52" Color="0.42 0.43 0.46 0.45" EndColor="0.7 0.7 0.72 0"/>
          <Emitter Name="Fire" Rate="50" Life="0.6" Position="0 -42" Area="12 4" Spread="24" Speed="40" Gravity="0 -130" Size="28" EndSize="6" Color="1 0.8 0.2 0.95" EndColor="0.9 0.15 0.05 0.25" Variety="0.45"/>
        </Sprite>
        <Shape ID="2000000" Name="Land" Type="Polygon" Position="380 754" Points="-380 -146, 380 -146, 380 146, -380 146" Material="Ground">
          <Sprite ID="4000002" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000003" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000001" Name="Land" Type="Polygon" Position="1180 578" Points="-220 -322, 220 -322, 220 322, -220 322" Material="Ground">
          <Sprite ID="4000004" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000005" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000002" Name="Land" Type="Polygon" Position="2050 706" Points="-650 -194, 650 -194, 650 194, -650 194" Material="Ground">
          <Sprite ID="4000006" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000007" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000003" Name="Edge" Type="Segment" Position="0 -600" Size="0 900"/>
        <Shape ID="2000005" Name="Ladder" Type="Polygon" Position="1424 384" Points="-24 -128, 24 -128, 24 128, -24 128" Sensor="true">
          <Behaviour Type="Ladder"/>
          <Sprite ID="4000008" Texture="images/ladder.png" TileSize="48 32" Clip="true"/>
        </Shape>
        <Shape ID="2000006" Name="Spring" Type="Polygon" Position="420 596" Points="-22 -12, 22 -12, 22 12, -22 12" Sensor="true">
          <Wire Key="1" When="Enter" Do="Set" OnOther="true" Property="Velocity" Value="0 -1100" Sound="sounds/launch.wav"/>
          <Wire Key="2" When="Enter" Do="PlayClip" Plays="bounce"/>
          <Sprite ID="4000009" Position="0 -12" Size="64 48" Texture="images/spring.png" Frames="2 1">
            <Clip Name="bounce" Cells="1 0" Rate="5" Loop="false"/>
          </Sprite>
        </Shape>
        <Shape ID="2000007" Name="Coin" Type="Circle" Position="420 380" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000010" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000008" Name="Coin" Type="Circle" Position="420 300" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000011" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000009" Name="Coin" Type="Circle" Position="420 220" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000012" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000010" Name="Coin" Type="Circle" Position="860 420" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000013" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000011" Name="Checkpoint" Type="Polygon" Position="1120 208" Points="-16 -48, 16 -48, 16 48, -16 48" Sensor="true">
          <Behaviour Type="Checkpoint"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Position="0 -26" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000014" Size="48 96" Texture="images/checkpoint.png" Frames="2 1" Playing="off">
            <Clip Name="off" Cells="0"/>
            <Clip Name="on" Cells="1"/>
          </Sprite>
        </Shape>
        <Shape ID="2000012" Name="Spikes" Type="Polygon" Position="1700 504" Points="-28 -8, 28 -8, 28 8, -28 8" Sensor="true">
          <Behaviour Type="Hazard"/>
          <Sprite ID="4000015" Position="0 -8" Size="64 32" Texture="images/spikes.png" TileSize="32 32"/>
        </Shape>
        <Shape ID="2000013" Name="Coin" Type="Circle" Position="1700 370" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000016" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000014" Name="Flag" Type="Polygon" Position="2000 448" Points="-20 -64, 20 -64, 20 64, -20 64" Sensor="true">
          <Behaviour Type="Goal" Delay="1"/>
          <Wire Key="1" When="Signal" Signal="Reached" Do="Show" To="4000900"/>
          <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
          <Sprite ID="4000017" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
          <Sprite ID="4000900" Name="Banner" Position="0 -220" Size="440 90" Texture="images/Invisible.png" Text="You made it!" Font="ArialBold48" TextAlign="Center" Visible="false"/>
        </Shape>
      </StaticBody>
      <Body ID="1000001" Name="Lift" Position="860 618" Manual="true">
        <Behaviour Type="Mover" By="0 -352" Easing="InOut" Speed="160" Wait="1"/>
        <Shape ID="2000015" Type="Polygon" Points="-72 -10, 72 -10, 72 10, -72 10" Material="Metal" OneWay="true">
          <Sprite ID="4000018" Texture="images/metal.png" TileSize="64 64" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000002" Name="Enemy" Position="1900 494" Moment="Infinity">
        <Behaviour Type="Patrol"/>
        <Emitter Name="Splat" Rate="0" Burst="14" Life="0.5" Spread="200" Speed="240" Gravity="0 700" EndSize="6" Color="0.66 0.45 0.91 1" EndColor="0.66 0.45 0.91 0.3" Variety="0.5"/>
        <Shape ID="2000016" Type="Polygon" Points="-20 12, -20 -8, -10 -18, 10 -18, 20 -8, 20 12, 14 18, -14 18"/>
        <Sprite ID="4000019" Position="0 -6" Size="50 50" Texture="images/blob.png" Frames="4 1" Playing="idle">
          <Clip Name="idle" Cells="0"/>
          <Clip Name="run" Cells="0 1 2 3" Rate="8"/>
        </Sprite>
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
