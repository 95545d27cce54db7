<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Playground" Background="0.55 0.76 0.92 1">
  <Layer Name="Sky" Locked="true">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000900">
        <Sprite ID="4000000" Name="Sky" Position="640 360" Size="1280 720" Texture="images/sky.png"/>
        <Sprite ID="4000001" Name="Cloud" Position="760 90" Size="160 70" Color="1 1 1 0.85" Texture="images/cloud.png"/>
        <Sprite ID="4000002" Name="Cloud" Position="300 250" Size="112 49" Color="1 1 1 0.7" Texture="images/cloud.png"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills" Locked="true">
    <WorldSpace ID="2" Position="640 360">
      <StaticBody ID="1000901">
        <Sprite ID="4000003" Name="Hills" Position="640 540" Size="1280 360" Texture="images/hills.png"/>
        <Sprite ID="4000900" Name="River" Position="570 680" Size="300 80" Color="0.33 0.62 0.8 1"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="3" Position="640 360">
      <StaticBody ID="1000000">
        <Sprite ID="4000004" Name="Cable" Position="400 130" Size="730 4" Rotation="9.46" Color="0.25 0.29 0.35 1" Locked="true"/>
        <Sprite ID="4000005" Name="Crane arm" Position="1090 160" Size="380 12" Color="0.25 0.29 0.35 1" Locked="true"/>
        <Sprite ID="4000006" Name="Crane mast" Position="1268 380" Size="440 12" Rotation="90" Color="0.25 0.29 0.35 1" Locked="true"/>
        <Sprite ID="4000007" Name="Near post" Position="40 265" Size="410 8" Rotation="90" Color="0.25 0.29 0.35 1" Locked="true"/>
        <Sprite ID="4000008" Name="Far post" Position="760 388" Size="416 8" Rotation="90" Color="0.25 0.29 0.35 1" Locked="true"/>
        <Shape ID="2000000" Name="Left bank" Type="Polygon" Points="0 470, 130 480, 330 580, 420 590, 445 720, 0 720" Material="Ground">
          <Sprite ID="4000009" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000001" Name="Left bank grass" Type="Chain" Points="0 470, 130 480, 330 580, 420 590" Material="Ground">
          <Sprite ID="4000010" Size="0 16" Texture="images/grass.png" TileSize="64 16" Clip="true"/>
        </Shape>
        <Shape ID="2000002" Name="Right bank" Type="Polygon" Points="720 590, 1280 590, 1280 720, 695 720" Material="Ground">
          <Sprite ID="4000011" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000003" Name="Right bank grass" Type="Chain" Points="720 590, 1280 590" Material="Ground">
          <Sprite ID="4000012" Size="0 16" Texture="images/grass.png" TileSize="64 16" Clip="true"/>
        </Shape>
        <Shape ID="2000900" Name="River bed" Type="Segment" Position="440 720" Size="700 720" Material="Ground"/>
        <Shape ID="2000005" Name="Left wall" Type="Segment" Size="0 470" Material="Ground"/>
        <Shape ID="2000006" Name="Right wall" Type="Segment" Position="1280 0" Size="1280 590" Material="Ground"/>
      </StaticBody>
      <Body ID="1000001" Name="Plank 1" Position="445 595.5" Size="14 14" Angle="7.97" Mass="0.6" Damping="0.5">
        <Shape ID="2000007" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000014" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000002" Name="Plank 2" Position="495 601.56" Size="14 14" Angle="5.85" Mass="0.6" Damping="0.5">
        <Shape ID="2000008" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000015" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000003" Name="Plank 3" Position="545 605.06" Size="14 14" Angle="2.15" Mass="0.6" Damping="0.5">
        <Shape ID="2000009" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000016" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000004" Name="Plank 4" Position="595 605.06" Size="14 14" Angle="-2.15" Mass="0.6" Damping="0.5">
        <Shape ID="2000010" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000017" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000005" Name="Plank 5" Position="645 601.56" Size="14 14" Angle="-5.85" Mass="0.6" Damping="0.5">
        <Shape ID="2000011" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000018" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000006" Name="Plank 6" Position="695 595.5" Size="14 14" Angle="-7.97" Mass="0.6" Damping="0.5">
        <Shape ID="2000012" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000019" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000007" Name="Log" Position="170 462" Mass="0.68" AngularDamping="0.2">
        <Shape ID="2000013" Type="Circle" Size="30 0" Material="Wood">
          <Sprite ID="4000020" Texture="images/log.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000008" Name="Rubber ball" Position="560 330" Mass="0.8">
        <Shape ID="2000014" Type="Circle" Size="24 0" Material="Rubber">
          <Sprite ID="4000021" Texture="images/ball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000009" Name="Crate 1" Position="832 563" Mass="0.7">
        <Shape ID="2000015" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000022" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000010" Name="Crate 2" Position="890 563" Mass="0.7">
        <Shape ID="2000016" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000023" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000011" Name="Crate 3" Position="948 563" Mass="0.7">
        <Shape ID="2000017" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000024" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000012" Name="Crate 4" Position="861 508.5" Mass="0.7">
        <Shape ID="2000018" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000025" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000013" Name="Crate 5" Position="919 508.5" Mass="0.7">
        <Shape ID="2000019" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000026" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000014" Name="Crate 6" Position="890 454" Mass="0.7">
        <Shape ID="2000020" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000027" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000015" Name="Crate 7" Position="890 399.5" Mass="0.7">
        <Shape ID="2000021" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000028" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000016" Name="Wrecking ball" Position="1228.88 268.64" Angle="-68" Mass="12.7">
        <Sprite ID="4000029" Name="Rod" Position="0 -145" Size="4 290" Color="0.25 0.29 0.35 1" Locked="true"/>
        <Shape ID="2000022" Type="Circle" Size="36 0" Material="Metal">
          <Sprite ID="4000030" Texture="images/cannonball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000017" Name="Trolley" Position="94 79" Mass="1.5" Damping="0.15">
        <Shape ID="2000023" Type="Circle" Size="13 0" Material="Metal">
          <Sprite ID="4000031" Texture="images/cannonball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000018" Name="Cargo" Position="94 170" Mass="0.46" AngularDamping="1">
        <Shape ID="2000024" Type="Polygon" Points="-22 -22, 22 -22, 22 22, -22 22" Material="Wood">
          <Sprite ID="4000032" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Joint ID="3000000" Type="Pivot" BodyA="1000000" BodyB="1000001" Pivot="420 592" Collide="false"/>
      <Joint ID="3000001" Type="Pivot" BodyA="1000001" BodyB="1000002" Pivot="470 599" Collide="false"/>
      <Joint ID="3000002" Type="Pivot" BodyA="1000002" BodyB="1000003" Pivot="520 604.12" Collide="false"/>
      <Joint ID="3000003" Type="Pivot" BodyA="1000003" BodyB="1000004" Pivot="570 606" Collide="false"/>
      <Joint ID="3000004" Type="Pivot" BodyA="1000004" BodyB="1000005" Pivot="620 604.12" Collide="false"/>
      <Joint ID="3000005" Type="Pivot" BodyA="1000005" BodyB="1000006" Pivot="670 599" Collide="false"/>
      <Joint ID="3000006" Type="Pivot" BodyA="1000006" BodyB="1000000" Pivot="720 592" Collide="false"/>
      <Joint ID="3000007" Name="Left rod" Type="Pin" BodyA="1000000" BodyB="1000016" Position="960 160" Size="-24 0"/>
      <Joint ID="3000008" Name="Right rod" Type="Pin" BodyA="1000000" BodyB="1000016" Position="960 160" Size="24 0"/>
      <Joint ID="3000009" Name="Cable" Type="Groove" BodyA="1000000" BodyB="1000017" Position="40 70" Groove="700 180"/>
      <Joint ID="3000010" Name="Rope" Type="Slide" BodyA="1000017" BodyB="1000018" Size="0 -22" Min="20" Max="110"/>
    </WorldSpace>
  </Layer>
</World>
