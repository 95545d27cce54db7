<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Tower" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg">
  <Layer File="layers/sky.layer.xml"/>
  <Layer File="layers/mountains.layer.xml"/>
  <Layer File="layers/hills.layer.xml"/>
  <Layer Name="Play">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Tree" Position="70 626" Size="128 192" Pivot="0.5 1" Depth="-2" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000001" Name="Hint" Position="640 240" Size="500 70" Texture="images/Invisible.png" Text="Pull the slingshot back with the mouse&#10;R: start again" Font="ArialBold18" TextAlign="Center"/>
        <Sprite ID="4000002" Name="Banner" Position="640 130" Size="800 90" Texture="images/Invisible.png" Text="All down!" Font="ArialBold48" TextAlign="Center" Visible="false">
          <Wire Key="1" When="Counter" Watches="hits" Reaches="2" Do="Show" Sound="sounds/goal.wav"/>
          <Wire Key="2" When="Counter" Watches="hits" Reaches="2" Do="Emit"/>
          <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
        </Sprite>
        <Shape ID="2000000" Name="Land" Type="Polygon" Position="640 760" Points="-1040 -140, 1040 -140, 1040 140, -1040 140" Material="Ground">
          <Wire Key="1" When="Press" Input="restart" Do="LoadWorld"/>
          <Sprite ID="4000003" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000004" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true" EdgeAngle="55"/>
        </Shape>
        <Shape ID="2000001" Name="Slingshot" Type="Circle" Position="240 485" Size="24 0" Sensor="true">
          <Behaviour Type="Launcher" Shots="5" Speed="1100"/>
          <Sprite ID="4000005" Position="0 55" Size="80 160" Texture="images/sling.png"/>
        </Shape>
      </StaticBody>
      <Body ID="1000001" Name="Plank" Position="880 565" Mass="0.5">
        <Shape ID="2000002" Type="Polygon" Points="-9 -55, 9 -55, 9 55, -9 55" Material="Wood">
          <Sprite ID="4000006" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000002" Name="Plank" Position="1020 565" Mass="0.5">
        <Shape ID="2000003" Type="Polygon" Points="-9 -55, 9 -55, 9 55, -9 55" Material="Wood">
          <Sprite ID="4000007" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000003" Name="Plank" Position="950 501" Mass="0.5">
        <Shape ID="2000004" Type="Polygon" Points="-95 -9, 95 -9, 95 9, -95 9" Material="Wood">
          <Sprite ID="4000008" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000004" Name="Plank" Position="905 442" Mass="0.5">
        <Shape ID="2000005" Type="Polygon" Points="-9 -50, 9 -50, 9 50, -9 50" Material="Wood">
          <Sprite ID="4000009" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000005" Name="Plank" Position="995 442" Mass="0.5">
        <Shape ID="2000006" Type="Polygon" Points="-9 -50, 9 -50, 9 50, -9 50" Material="Wood">
          <Sprite ID="4000010" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000006" Name="Plank" Position="950 383" Mass="0.5">
        <Shape ID="2000007" Type="Polygon" Points="-70 -9, 70 -9, 70 9, -70 9" Material="Wood">
          <Sprite ID="4000011" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000007" Name="Target" Position="950 472" Mass="0.4">
        <Wire Key="1" When="Hit" Above="70" Do="Count" Counter="hits" Sound="sounds/stomp.wav" Once="true"/>
        <Wire Key="2" When="Hit" Above="70" Do="Emit"/>
        <Wire Key="3" When="Hit" Above="70" Do="Release"/>
        <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
        <Shape ID="2000008" Type="Circle" Size="20 0" Material="Rubber">
          <Sprite ID="4000012" Size="46 46" Texture="images/slime.png"/>
        </Shape>
      </Body>
      <Body ID="1000008" Name="Target" Position="950 354" Mass="0.4">
        <Wire Key="1" When="Hit" Above="70" Do="Count" Counter="hits" Sound="sounds/stomp.wav" Once="true"/>
        <Wire Key="2" When="Hit" Above="70" Do="Emit"/>
        <Wire Key="3" When="Hit" Above="70" Do="Release"/>
        <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
        <Shape ID="2000009" Type="Circle" Size="20 0" Material="Rubber">
          <Sprite ID="4000013" Size="46 46" Texture="images/slime.png"/>
        </Shape>
      </Body>
      <Body ID="1000009" Name="Crate" Position="1130 595" Mass="0.6">
        <Shape ID="2000010" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000014" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer File="layers/hud.layer.xml"/>
</World>
