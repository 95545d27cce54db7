<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Yard" Background="0.55 0.76 0.92 1" Music="sounds/tune.ogg" CameraTarget="1000500" CameraBounds="0 0 2900 720">
  <Physics Burst="160" Substeps="2">
    <Material Name="Tyre" Friction="1.4" Elasticity="0.1" Density="1.1"/>
    <Fracture Body="Wall">
      <Piece Body="Wall piece 1"/>
      <Piece Body="Wall piece 2"/>
      <Piece Body="Wall piece 3"/>
      <Piece Body="Wall piece 4"/>
      <Piece Body="Wall piece 5"/>
      <Piece Body="Wall piece 6"/>
      <Piece Body="Wall piece 7"/>
      <Piece Body="Wall piece 8"/>
      <Piece Body="Wall piece 9"/>
      <Piece Body="Wall piece 10"/>
      <Piece Body="Wall piece 11"/>
      <Piece Body="Wall piece 12"/>
      <Piece Body="Wall piece 13"/>
      <Piece Body="Wall piece 14"/>
      <Piece Body="Wall piece 15"/>
      <Piece Body="Wall piece 16"/>
      <Piece Body="Wall piece 17"/>
      <Piece Body="Wall piece 18"/>
    </Fracture>
  </Physics>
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
      <StaticBody ID="1000400">
        <Sprite ID="4000007" Name="Tree" Position="70 526" Size="140.8 211.2" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000008" Name="Tree" Position="440 526" Size="102.4 153.6" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000009" Name="Tree" Position="2060 526" Size="153.6 230.4" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000010" Name="Tree" Position="2760 526" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000011" Name="Bush" Position="1080 526" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000012" Name="Bush" Position="2220 526" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000013" Name="Crane tower" Position="1240 290" Size="26 470" Texture="images/metal.png" TileSize="64 64"/>
        <Sprite ID="4000014" Name="Crane arm" Position="1430 52" Size="470 20" Texture="images/metal.png" TileSize="64 64"/>
        <Sprite ID="4000015" Name="Boulder cord" Position="760 -32" Size="336 6" Rotation="90" Texture="images/rope.png" TileSize="22 6"/>
        <Shape ID="2000000" Name="Water" Type="Polygon" Position="760 770" Points="-240 -130, 240 -130, 240 130, -240 130" Sensor="true" ZoneDensity="1" ZoneDrag="2">
          <Sprite ID="4000016" Depth="1" Color="0.3 0.68 1 0.7" Clip="true" Shader="Water"/>
        </Shape>
        <Shape ID="2000001" Name="Water" Type="Polygon" Position="2490 735" Points="-150 -165, 150 -165, 150 165, -150 165" Sensor="true" ZoneDensity="1" ZoneDrag="2">
          <Sprite ID="4000017" Depth="1" Color="0.3 0.68 1 0.7" Clip="true" Shader="Water"/>
        </Shape>
        <Shape ID="2000002" Name="Land" Type="Polygon" Position="260 710" Points="-260 -190, 260 -190, 260 190, -260 190" Material="Ground">
          <Sprite ID="4000018" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000019" Position="0 -183" Size="526 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000003" Name="Land" Type="Polygon" Position="1670 710" Points="-670 -190, 670 -190, 670 190, -670 190" Material="Ground">
          <Sprite ID="4000020" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000021" Position="0 -183" Size="1346 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000004" Name="Land" Type="Polygon" Position="2770 710" Points="-130 -190, 130 -190, 130 190, -130 190" Material="Ground">
          <Sprite ID="4000022" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
          <Sprite ID="4000023" Position="0 -183" Size="266 22" Texture="images/grass.png" TileSize="88 22"/>
        </Shape>
        <Shape ID="2000005" Name="Bed" Type="Polygon" Position="1450 880" Points="-1450 -20, 1450 -20, 1450 20, -1450 20" Material="Ground"/>
        <Shape ID="2000006" Name="Left edge" Type="Segment" Position="0 -400" Size="0 520" Elasticity="0.2"/>
        <Shape ID="2000007" Name="Trip wire" Type="Polygon" Position="1150 370" Points="-10 -150, 10 -150, 10 150, -10 150" Sensor="true">
          <Wire Key="1" When="Enter" By="Car" Do="Release" To="3000023" Sound="sounds/switch.wav" Once="true"/>
        </Shape>
      </StaticBody>
      <Body ID="1000501" Name="Plank" Position="544 530.6" Size="8 8" Angle="8.531" Moment="2356" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000008" Type="Polygon" Points="-24.27 -6, 24.27 -6, 24.27 6, -24.27 6" Material="Wood">
          <Sprite ID="4000024" Size="48.54 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000502" Name="Plank" Position="592 537" Size="8 8" Angle="6.654" Moment="2336" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000009" Type="Polygon" Points="-24.165 -6, 24.165 -6, 24.165 6, -24.165 6" Material="Wood">
          <Sprite ID="4000025" Size="48.33 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000503" Name="Plank" Position="640 541.8" Size="8 8" Angle="4.764" Moment="2320" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000010" Type="Polygon" Points="-24.085 -6, 24.085 -6, 24.085 6, -24.085 6" Material="Wood">
          <Sprite ID="4000026" Size="48.17 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000504" Name="Plank" Position="688 545" Size="8 8" Angle="2.862" Moment="2310" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000011" Type="Polygon" Points="-24.03 -6, 24.03 -6, 24.03 6, -24.03 6" Material="Wood">
          <Sprite ID="4000027" Size="48.06 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000505" Name="Plank" Position="736 546.6" Size="8 8" Angle="0.955" Moment="2305" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000012" Type="Polygon" Points="-24.005 -6, 24.005 -6, 24.005 6, -24.005 6" Material="Wood">
          <Sprite ID="4000028" Size="48.01 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000506" Name="Plank" Position="784 546.6" Size="8 8" Angle="-0.955" Moment="2305" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000013" Type="Polygon" Points="-24.005 -6, 24.005 -6, 24.005 6, -24.005 6" Material="Wood">
          <Sprite ID="4000029" Size="48.01 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000507" Name="Plank" Position="832 545" Size="8 8" Angle="-2.862" Moment="2310" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000014" Type="Polygon" Points="-24.03 -6, 24.03 -6, 24.03 6, -24.03 6" Material="Wood">
          <Sprite ID="4000030" Size="48.06 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000508" Name="Plank" Position="880 541.8" Size="8 8" Angle="-4.764" Moment="2320" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000015" Type="Polygon" Points="-24.085 -6, 24.085 -6, 24.085 6, -24.085 6" Material="Wood">
          <Sprite ID="4000031" Size="48.17 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000509" Name="Plank" Position="928 537" Size="8 8" Angle="-6.654" Moment="2336" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000016" Type="Polygon" Points="-24.165 -6, 24.165 -6, 24.165 6, -24.165 6" Material="Wood">
          <Sprite ID="4000032" Size="48.33 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000510" Name="Plank" Position="976 530.6" Size="8 8" Angle="-8.531" Moment="2356" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000017" Type="Polygon" Points="-24.27 -6, 24.27 -6, 24.27 6, -24.27 6" Material="Wood">
          <Sprite ID="4000033" Size="48.54 12" Texture="images/plank.png"/>
        </Shape>
      </Body>
      <Body ID="1000003" Name="Crate" Position="600 640" Angle="10" Mass="0.6" Flags="crate">
        <Shape ID="2000018" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000034" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000004" Name="Crate" Position="740 630" Angle="-25" Mass="0.6" Flags="crate">
        <Shape ID="2000019" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000035" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000005" Name="Crate" Position="900 645" Angle="40" Mass="0.6" Flags="crate">
        <Shape ID="2000020" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000036" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000490" Name="Boulder" Position="760 170" Mass="16">
        <Wire Key="1" When="Press" Input="jump" Do="Release" To="3000011" Once="true"/>
        <Wire Key="2" When="Press" Input="jump" Do="Release" To="4000015" Once="true"/>
        <Shape ID="2000021" Type="Circle" Size="34 0" Material="Stone">
          <Sprite ID="4000037" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000511" Name="Link" Position="1627.186 62.724" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000022" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000038" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000512" Name="Link" Position="1601.559 68.171" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000023" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000039" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000513" Name="Link" Position="1575.931 73.618" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000024" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000040" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000514" Name="Link" Position="1550.304 79.066" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000025" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000041" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000515" Name="Link" Position="1524.676 84.513" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000026" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000042" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000516" Name="Link" Position="1499.049 89.96" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000027" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000043" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000517" Name="Link" Position="1473.421 95.407" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000028" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000044" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000518" Name="Link" Position="1447.794 100.855" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000029" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000045" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000519" Name="Link" Position="1422.167 106.302" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000030" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000046" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000520" Name="Link" Position="1396.539 111.749" Size="8 8" Angle="168" Mass="1.5" Moment="1030" AutoMoment="false" AngularDamping="1">
        <Shape ID="2000031" Type="Polygon" Points="-13.1 -5, 13.1 -5, 13.1 5, -13.1 5" Material="Metal">
          <Sprite ID="4000047" Size="26.2 10" Texture="images/link.png"/>
        </Shape>
      </Body>
      <Body ID="1000480" Name="Wrecking ball" Position="1346.556 122.374" Mass="30" Damping="0.1">
        <Wire Key="1" When="Hit" Above="1000" Do="Emit"/>
        <Emitter Name="Sparks" Rate="0" Burst="30" Life="0.5" Spread="360" Speed="460" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
        <Shape ID="2000032" Type="Circle" Size="38 0" Material="Metal">
          <Sprite ID="4000048" Texture="images/cannonball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000006" Name="Wall piece 1" Position="1739.3 268.1" Mass="0.2" Locked="true">
        <Shape ID="2000033" Type="Polygon" Points="-19.5 -8.8, 12.7 -8.8, 12.7 11.4, -5.3 10.2" Material="Stone">
          <Sprite ID="4000049" Position="-9.3 121.2" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000007" Name="Wall piece 2" Position="1717.6 277.5" Mass="0.27" Locked="true">
        <Shape ID="2000034" Type="Polygon" Points="-9.6 -18.2, 2.2 -18.2, 16.4 0.8, 0 18.3, -9.6 20" Material="Stone">
          <Sprite ID="4000050" Position="12.4 111.8" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000008" Name="Wall piece 3" Position="1738.3 293" Mass="0.29" Locked="true">
        <Shape ID="2000035" Type="Polygon" Points="13.7 -13.5, 13.7 11.3, -0.5 15.7, -20.7 2.8, -4.3 -14.7" Material="Stone">
          <Sprite ID="4000051" Position="-8.3 96.3" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000009" Name="Wall piece 4" Position="1720.7 311.4" Mass="0.26" Locked="true">
        <Shape ID="2000036" Type="Polygon" Points="-12.7 10.6, -12.7 -13.9, -3.1 -15.6, 17.1 -2.7, 9.5 14.9" Material="Stone">
          <Sprite ID="4000052" Position="9.3 77.9" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000010" Name="Wall piece 5" Position="1743.2 322" Mass="0.21" Locked="true">
        <Shape ID="2000037" Type="Polygon" Points="8.8 -17.7, 8.8 16.3, -8.4 11.9, -13 4.3, -5.4 -13.3" Material="Stone">
          <Sprite ID="4000053" Position="-13.2 67.3" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000011" Name="Wall piece 6" Position="1718.6 337.6" Mass="0.25" Locked="true">
        <Shape ID="2000038" Type="Polygon" Points="-10.6 15.6, -10.6 -15.6, 11.6 -11.3, 16.2 -3.7, 1.3 16.9" Material="Stone">
          <Sprite ID="4000054" Position="11.4 51.7" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000012" Name="Wall piece 7" Position="1738.7 351.7" Mass="0.31" Locked="true">
        <Shape ID="2000039" Type="Polygon" Points="13.3 -13.4, 13.3 13.1, -4 16.9, -18.8 2.8, -3.9 -17.8" Material="Stone">
          <Sprite ID="4000055" Position="-8.7 37.6" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000013" Name="Wall piece 8" Position="1718.6 369.5" Mass="0.25" Locked="true">
        <Shape ID="2000040" Type="Polygon" Points="-10.6 16.8, -10.6 -16.3, 1.3 -15, 16.1 -0.9, 11.4 9.6" Material="Stone">
          <Sprite ID="4000056" Position="11.4 19.8" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000014" Name="Wall piece 9" Position="1742.8 382.5" Mass="0.24" Locked="true">
        <Shape ID="2000041" Type="Polygon" Points="9.2 -17.7, 9.2 18.5, -6 15, -12.8 -3.4, -8.1 -13.9" Material="Stone">
          <Sprite ID="4000057" Position="-12.8 6.8" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000015" Name="Wall piece 10" Position="1720.7 395.8" Mass="0.27" Locked="true">
        <Shape ID="2000042" Type="Polygon" Points="-12.7 15.1, -12.7 -9.5, 9.3 -16.7, 16.1 1.7, 0.3 15.4" Material="Stone">
          <Sprite ID="4000058" Position="9.3 -6.5" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000016" Name="Wall piece 11" Position="1739.1 411.6" Mass="0.24" Locked="true">
        <Shape ID="2000043" Type="Polygon" Points="12.9 -10.6, 12.9 9.5, -3.6 14.3, -18.1 -0.4, -2.3 -14.1" Material="Stone">
          <Sprite ID="4000059" Position="-9.1 -22.3" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000017" Name="Wall piece 12" Position="1719.8 427.8" Mass="0.29" Locked="true">
        <Shape ID="2000044" Type="Polygon" Points="-11.8 14, -11.8 -16.9, 1.2 -16.6, 15.7 -1.9, 10.8 15.2" Material="Stone">
          <Sprite ID="4000060" Position="10.2 -38.5" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000018" Name="Wall piece 13" Position="1743 437.3" Mass="0.2" Locked="true">
        <Shape ID="2000045" Type="Polygon" Points="9 -16.2, 9 14.6, -7.2 12.2, -12.4 5.7, -7.5 -11.4" Material="Stone">
          <Sprite ID="4000061" Position="-13 -48" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000019" Name="Wall piece 14" Position="1720.1 454.5" Mass="0.24" Locked="true">
        <Shape ID="2000046" Type="Polygon" Points="-12.1 12.3, -12.1 -12.7, 10.5 -11.5, 15.7 -5, 7.2 13.6" Material="Stone">
          <Sprite ID="4000062" Position="9.9 -65.2" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000020" Name="Wall piece 15" Position="1741.5 466.9" Mass="0.27" Locked="true">
        <Shape ID="2000047" Type="Polygon" Points="10.5 -15, 10.5 15.3, -4.3 17.4, -14.2 1.2, -5.7 -17.4" Material="Stone">
          <Sprite ID="4000063" Position="-11.5 -77.6" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000021" Name="Wall piece 16" Position="1720.3 481.4" Mass="0.27" Locked="true">
        <Shape ID="2000048" Type="Polygon" Points="-12.3 13.5, -12.3 -14.6, 7 -13.3, 16.9 2.9, 8.8 12.9" Material="Stone">
          <Sprite ID="4000064" Position="9.7 -92.1" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000022" Name="Wall piece 17" Position="1742.6 500.8" Mass="0.27" Locked="true">
        <Shape ID="2000049" Type="Polygon" Points="9.4 -18.6, 9.4 18.5, -5.2 18.5, -13.5 -6.5, -5.4 -16.5" Material="Stone">
          <Sprite ID="4000065" Position="-12.6 -111.5" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000023" Name="Wall piece 18" Position="1720.8 507.6" Mass="0.25" Locked="true">
        <Shape ID="2000050" Type="Polygon" Points="16.6 11.7, -12.8 11.7, -12.8 -12.7, 8.3 -13.3" Material="Stone">
          <Sprite ID="4000066" Position="9.2 -118.3" Size="44 260" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000024" Name="Wall" Position="1730 389.3" Mass="4.6" Toughness="900">
        <Wire Key="1" When="Break" Do="Shake" Sound="sounds/crash.wav"/>
        <Shape ID="2000051" Type="Polygon" Points="-22 -130, 22 -130, 22 130, -22 130" Material="Stone">
          <Sprite ID="4000067" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000025" Name="Crate" Position="2420 560" Angle="5" Mass="0.6" Flags="crate">
        <Shape ID="2000052" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000068" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000026" Name="Crate" Position="2500 550" Angle="30" Mass="0.6" Flags="crate">
        <Shape ID="2000053" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000069" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000500" Name="Car" Position="220 471" Mass="4">
        <Behaviour Type="Driver"/>
        <Emitter Name="Smoke" Rate="10" Life="1.8" Position="-80 6" Area="6 2" Direction="190" Spread="24" Speed="50" Gravity="14 -8" Size="12" EndSize="52" Color="0.42 0.43 0.46 0.45" EndColor="0.7 0.7 0.72 0"/>
        <Wire Key="1" When="Press" Input="restart" Do="LoadWorld"/>
        <Shape ID="2000054" Type="Polygon" Points="-78 -12, -45 -14, -30 -42, 20 -42, 38 -14, 78 -8, 78 14, -78 14" Material="Metal"/>
        <Sprite ID="4000070" Position="0 -12" Size="160 64" Texture="images/car.png"/>
      </Body>
      <Body ID="1000521" Name="Back wheel" Position="170 493.5" Mass="0.8">
        <Shape ID="2000055" Type="Circle" Size="26 0" Material="Tyre">
          <Sprite ID="4000071" Texture="images/wheel.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000522" Name="Front wheel" Position="270 493.5" Mass="0.8">
        <Shape ID="2000056" Type="Circle" Size="26 0" Material="Tyre">
          <Sprite ID="4000072" Texture="images/wheel.png" Clip="true"/>
        </Shape>
      </Body>
      <Joint ID="3000000" Name="Plank hinge" Type="Pivot" BodyA="1000400" BodyB="1000501" Pivot="520 527" Collide="false" MaxForce="60000"/>
      <Joint ID="3000001" Name="Plank hinge" Type="Pivot" BodyA="1000501" BodyB="1000502" Pivot="568 534.2" Collide="false" MaxForce="60000"/>
      <Joint ID="3000002" Name="Plank hinge" Type="Pivot" BodyA="1000502" BodyB="1000503" Pivot="616 539.8" Collide="false" MaxForce="60000"/>
      <Joint ID="3000003" Name="Plank hinge" Type="Pivot" BodyA="1000503" BodyB="1000504" Pivot="664 543.8" Collide="false" MaxForce="60000"/>
      <Joint ID="3000004" Name="Plank hinge" Type="Pivot" BodyA="1000504" BodyB="1000505" Pivot="712 546.2" Collide="false" MaxForce="60000"/>
      <Joint ID="3000005" Name="Plank hinge" Type="Pivot" BodyA="1000505" BodyB="1000506" Pivot="760 547" Collide="false" MaxForce="60000"/>
      <Joint ID="3000006" Name="Plank hinge" Type="Pivot" BodyA="1000506" BodyB="1000507" Pivot="808 546.2" Collide="false" MaxForce="60000"/>
      <Joint ID="3000007" Name="Plank hinge" Type="Pivot" BodyA="1000507" BodyB="1000508" Pivot="856 543.8" Collide="false" MaxForce="60000"/>
      <Joint ID="3000008" Name="Plank hinge" Type="Pivot" BodyA="1000508" BodyB="1000509" Pivot="904 539.8" Collide="false" MaxForce="60000"/>
      <Joint ID="3000009" Name="Plank hinge" Type="Pivot" BodyA="1000509" BodyB="1000510" Pivot="952 534.2" Collide="false" MaxForce="60000"/>
      <Joint ID="3000010" Name="Plank hinge" Type="Pivot" BodyA="1000510" BodyB="1000400" Pivot="1000 527" Collide="false" MaxForce="60000"/>
      <Joint ID="3000011" Name="Boulder rope" Type="Slide" BodyA="1000400" BodyB="1000490" Position="760 -200" Size="0 -34" Min="0" Max="336"/>
      <Joint ID="3000012" Name="Link hinge" Type="Pivot" BodyA="1000400" BodyB="1000511" Pivot="1640 60" Collide="false"/>
      <Joint ID="3000013" Name="Link hinge" Type="Pivot" BodyA="1000511" BodyB="1000512" Pivot="1614.373 65.447" Collide="false"/>
      <Joint ID="3000014" Name="Link hinge" Type="Pivot" BodyA="1000512" BodyB="1000513" Pivot="1588.745 70.895" Collide="false"/>
      <Joint ID="3000015" Name="Link hinge" Type="Pivot" BodyA="1000513" BodyB="1000514" Pivot="1563.118 76.342" Collide="false"/>
      <Joint ID="3000016" Name="Link hinge" Type="Pivot" BodyA="1000514" BodyB="1000515" Pivot="1537.49 81.789" Collide="false"/>
      <Joint ID="3000017" Name="Link hinge" Type="Pivot" BodyA="1000515" BodyB="1000516" Pivot="1511.863 87.236" Collide="false"/>
      <Joint ID="3000018" Name="Link hinge" Type="Pivot" BodyA="1000516" BodyB="1000517" Pivot="1486.235 92.684" Collide="false"/>
      <Joint ID="3000019" Name="Link hinge" Type="Pivot" BodyA="1000517" BodyB="1000518" Pivot="1460.608 98.131" Collide="false"/>
      <Joint ID="3000020" Name="Link hinge" Type="Pivot" BodyA="1000518" BodyB="1000519" Pivot="1434.98 103.578" Collide="false"/>
      <Joint ID="3000021" Name="Link hinge" Type="Pivot" BodyA="1000519" BodyB="1000520" Pivot="1409.353 109.026" Collide="false"/>
      <Joint ID="3000022" Name="Link hinge" Type="Pivot" BodyA="1000520" BodyB="1000480" Pivot="1383.725 114.473" Collide="false"/>
      <Joint ID="3000023" Name="Latch" Type="Pin" BodyA="1000400" BodyB="1000480" Position="1306.556 60"/>
      <Joint ID="3000024" Name="Back axle" Type="Wheel" BodyA="1000500" BodyB="1000521" Position="-50 22.5" Size="0 0" MotorSpeed="700" MotorForce="36000" Collide="false"/>
      <Joint ID="3000025" Name="Front axle" Type="Wheel" BodyA="1000500" BodyB="1000522" Position="50 22.5" Size="0 0" MotorSpeed="700" MotorForce="36000" Collide="false"/>
    </WorldSpace>
  </Layer>
  <Layer Name="HUD" Fixed="true">
    <WorldSpace ID="5" Position="640 360">
      <StaticBody ID="1000027">
        <Sprite ID="4000073" Name="Hint" Position="640 690" Size="1000 40" Texture="images/Invisible.png" Text="Left and Right: drive     Space: drop the boulder     R: start again" Font="ArialBold18" TextAlign="Center"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
</World>
