<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Hills" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg" CameraTarget="1000500" CameraBounds="0 -10000 100000 760">
  <Physics>
    <Material Name="Tyre" Friction="1.4" Elasticity="0.1" Density="1.1"/>
  </Physics>
  <Layer File="layers/sky.layer.xml"/>
  <Layer File="layers/mountains.layer.xml"/>
  <Layer File="layers/hills.layer.xml"/>
  <Layer Name="Play">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Tree" Position="90 586" Size="128 192" Pivot="0.5 1" Depth="-2" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000001" Name="Tree" Position="2300 506" Size="128 192" Pivot="0.5 1" Depth="-2" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000002" Name="Hint" Position="640 240" Size="500 70" Texture="images/Invisible.png" Text="Right or D: drive&#10;Left or A: back · R: start again" Font="ArialBold18" TextAlign="Center"/>
        <Shape ID="2000000" Name="Hills" Type="Polygon" Curve="-40 200, 0 580, 420 580 smooth, 800 510 smooth, 1120 560 smooth, 1560 450 smooth, 1950 520 smooth, 2300 500 smooth, 2750 430 smooth, 3200 570 smooth, 3500 580, 5000 580, 5000 1000, -40 1000" Material="Ground">
          <Sprite ID="4000003" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000004" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000001" Name="Coin" Type="Circle" Position="800 460" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000005" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000002" Name="Coin" Type="Circle" Position="1120 510" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000006" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000003" Name="Coin" Type="Circle" Position="1560 400" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000007" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000004" Name="Coin" Type="Circle" Position="2750 380" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000008" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000005" Name="Coin" Type="Circle" Position="3200 520" Size="16 0" Sensor="true">
          <Behaviour Type="Collectible"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000009" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10"/>
        </Shape>
        <Shape ID="2000006" Name="Checkpoint" Type="Polygon" Position="2200 460" Points="-16 -48, 16 -48, 16 48, -16 48" Sensor="true">
          <Behaviour Type="Checkpoint"/>
          <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Position="0 -26" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
          <Sprite ID="4000010" Size="48 96" Texture="images/checkpoint.png" Frames="2 1" Playing="off">
            <Clip Name="off" Cells="0"/>
            <Clip Name="on" Cells="1"/>
          </Sprite>
        </Shape>
        <Shape ID="2000007" Name="Flag" Type="Polygon" Position="3900 516" Points="-20 -64, 20 -64, 20 64, -20 64" Sensor="true">
          <Behaviour Type="Goal" Delay="1"/>
          <Wire Key="1" When="Signal" Signal="Reached" Do="Show" To="4000900"/>
          <Wire Key="2" When="Signal" Signal="Reached" Do="Stop" OnOther="true"/>
          <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
          <Sprite ID="4000011" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
          <Sprite ID="4000900" Name="Banner" Position="0 -220" Size="280 90" Texture="images/Invisible.png" Text="Finish!" Font="ArialBold48" TextAlign="Center" Visible="false"/>
        </Shape>
      </StaticBody>
      <Body ID="1000001" Name="Crate" Position="3560 555" Mass="0.6">
        <Shape ID="2000008" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000012" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000002" Name="Crate" Position="3560 505" Mass="0.6">
        <Shape ID="2000009" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000013" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000500" Name="Car" Position="240 530" Mass="4">
        <Behaviour Type="Driver" Speed="1100"/>
        <Emitter Name="Smoke" Rate="10" Life="1.8" Position="-80 6" Area="6 2" Direction="190" Spread="24" Speed="50" Gravity="14 -8" Size="12" EndSize="52" Color="0.42 0.43 0.46 0.45" EndColor="0.7 0.7 0.72 0"/>
        <Shape ID="2000010" Type="Polygon" Points="-78 -12, -45 -14, -30 -42, 20 -42, 38 -14, 78 -8, 78 14, -78 14" Material="Metal"/>
        <Sprite ID="4000014" Position="0 -12" Size="160 64" Texture="images/car.png"/>
      </Body>
      <Body ID="1000501" Name="Back wheel" Position="190 552" Mass="0.8">
        <Shape ID="2000011" Type="Circle" Size="26 0" Material="Tyre">
          <Sprite ID="4000015" Texture="images/wheel.png" Clip="true"/>
        </Shape>
      </Body>
      <Joint ID="3000000" Name="Back axle" Type="Wheel" BodyA="1000500" BodyB="1000501" Position="-50 22" Size="0 0" MotorSpeed="1100" MotorForce="36000" Collide="false"/>
      <Body ID="1000502" Name="Front wheel" Position="290 552" Mass="0.8">
        <Shape ID="2000012" Type="Circle" Size="26 0" Material="Tyre">
          <Sprite ID="4000016" Texture="images/wheel.png" Clip="true"/>
        </Shape>
      </Body>
      <Joint ID="3000001" Name="Front axle" Type="Wheel" BodyA="1000500" BodyB="1000502" Position="50 22" Size="0 0" MotorSpeed="1100" MotorForce="36000" Collide="false"/>
    </WorldSpace>
  </Layer>
  <Layer File="layers/hud.layer.xml"/>
</World>
