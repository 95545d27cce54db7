<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Playground" Background="0.55 0.76 0.92 1">
  <Layer Name="Sky">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000900">
        <Sprite ID="4000000" Name="Sky" Position="640 360" Size="1280 720" Texture="images/sky.png"/>
        <Sprite ID="4000001" Name="Cloud" Position="760 90" Size="160 70" Color="1 1 1 0.85" Texture="images/cloud.png"/>
        <Sprite ID="4000002" Name="Cloud" Position="300 250" Size="112 49" Color="1 1 1 0.7" Texture="images/cloud.png"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills">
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
        <Sprite ID="4000004" Name="Cable" Position="400 130" Size="730 4" Rotation="9.46" Color="0.25 0.29 0.35 1"/>
        <Sprite ID="4000005" Name="Crane arm" Position="1090 160" Size="380 12" Color="0.25 0.29 0.35 1"/>
        <Sprite ID="4000006" Name="Crane mast" Position="1268 380" Size="440 12" Rotation="90" Color="0.25 0.29 0.35 1"/>
        <Sprite ID="4000007" Name="Near post" Position="40 265" Size="410 8" Rotation="90" Color="0.25 0.29 0.35 1"/>
        <Sprite ID="4000008" Name="Far post" Position="760 388" Size="416 8" Rotation="90" Color="0.25 0.29 0.35 1"/>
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
      <Body ID="1000001" Name="Plank 1" Position="444.93810653686523 595.9165649414062" Angle="8.925849115850141" Mass="0.6" Velocity="-1.5289914794266224 10.167691111564636" AngularVelocity="23.337042016451896" Damping="0.5">
        <Shape ID="2000007" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000014" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000002" Name="Plank 2" Position="495.0077247619629 601.4206204986572" Angle="3.6201904034614265" Mass="0.6" Velocity="-3.117864951491356 13.917413353919983" AngularVelocity="-14.556376215726115" Damping="0.5">
        <Shape ID="2000008" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000015" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000003" Name="Plank 3" Position="545.1070976257324 604.5727201080322" Angle="3.5811843917495434" Mass="0.6" Velocity="-3.313293680548668 8.851094543933868" AngularVelocity="2.8464416361282634" Damping="0.5">
        <Shape ID="2000009" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000016" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000004" Name="Plank 4" Position="595.1890659332275 605.8842607116699" Angle="-0.5878293886382726" Mass="0.6" Velocity="-3.9626646786928177 -5.065196752548218" AngularVelocity="-34.720518740045705" Damping="0.5">
        <Shape ID="2000010" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000017" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000005" Name="Plank 5" Position="645.299072265625 603.5115991210937" Angle="-4.836116901206375" Mass="0.6" Velocity="-4.176359251141548 -21.243710815906525" AngularVelocity="-2.310277976141198" Damping="0.5">
        <Shape ID="2000011" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000018" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000006" Name="Plank 6" Position="695.1964092254639 596.6938571929932" Angle="-10.716348202049488" Mass="0.6" Velocity="-2.192024514079094 -11.118452250957489" AngularVelocity="25.72127322550117" Damping="0.5">
        <Shape ID="2000012" Type="Polygon" Points="-23 -6, 23 -6, 23 6, -23 6" Material="Wood">
          <Sprite ID="4000019" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000007" Name="Log" Position="423.79183292388916 555.75319480896" Angle="520.5287712881851" Mass="0.68" Velocity="198.29171895980835 -51.91502571105957" AngularVelocity="401.06865342163536" AngularDamping="0.2">
        <Shape ID="2000013" Type="Circle" Size="30 0" Material="Wood">
          <Sprite ID="4000020" Texture="images/log.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000008" Name="Rubber ball" Position="566.6747188568115 575.9018468856812" Angle="17.493729804141363" Mass="0.8" Velocity="2.246546931564808 10.172978788614273" AngularVelocity="12.734858679184802">
        <Shape ID="2000014" Type="Circle" Size="24 0" Material="Rubber">
          <Sprite ID="4000021" Texture="images/ball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000009" Name="Crate 1" Position="807.2691268920898 552.0474796295166" Angle="-40.209637832566884" Mass="0.7" Velocity="-29.68321144580841 -2.8142137452960014" AngularVelocity="-44.98951349676853">
        <Shape ID="2000015" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000022" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000010" Name="Crate 2" Position="874.5046043395996 556.1987762451172" Angle="-17.904734729899587" Mass="0.7" Velocity="-19.842620193958282 -10.165966302156448" AngularVelocity="-33.80027710788613">
        <Shape ID="2000016" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000023" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000011" Name="Crate 3" Position="948.0899314880371 562.7810363769531" Angle="-0.03731097555825247" Mass="0.7" Velocity="-0.0000000000014210854715202004 0.0000000000028421709430404007" AngularVelocity="-0.000000000006513775987637282">
        <Shape ID="2000017" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000024" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000012" Name="Crate 4" Position="707.4335441589355 554.3807945251465" Angle="-72.88656738803935" Mass="0.7" Velocity="-219.6312665939331 211.14144325256348" AngularVelocity="-144.6721902441427">
        <Shape ID="2000018" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000025" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000013" Name="Crate 5" Position="850.350040435791 507.1400604248047" Angle="-17.76256263477848" Mass="0.7" Velocity="-59.40861701965332 12.290797382593155" AngularVelocity="-45.001428761775614">
        <Shape ID="2000019" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000026" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000014" Name="Crate 6" Position="659.9677467346191 483.2025089263916" Angle="-48.621046531288854" Mass="0.7" Velocity="-340.6575918197632 177.1457314491272" AngularVelocity="-96.82052012662618">
        <Shape ID="2000020" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000027" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000015" Name="Crate 7" Position="766.3051509857178 418.85315132141113" Angle="92.37051527857948" Mass="0.7" Velocity="-192.43385791778564 186.29682064056396" AngularVelocity="148.98000421404808">
        <Shape ID="2000021" Type="Polygon" Points="-27 -27, 27 -27, 27 27, -27 27" Material="Wood">
          <Sprite ID="4000028" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000016" Name="Wrecking ball" Position="874.3336437988282 437.05659545898436" Angle="17.180523695921494" Mass="12.7" Velocity="-69.08811926841736 -21.04838937520981" AngularVelocity="14.269328978119866">
        <Sprite ID="4000029" Name="Rod" Position="0 -145" Size="4 290" Color="0.25 0.29 0.35 1"/>
        <Shape ID="2000022" Type="Circle" Size="36 0" Material="Metal">
          <Sprite ID="4000030" Texture="images/cannonball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000017" Name="Trolley" Position="249.03931641578674 104.83988308906555" Mass="1.5" Velocity="135.53084135055542 22.588475048542023" Damping="0.15">
        <Shape ID="2000023" Type="Circle" Size="13 0" Material="Metal">
          <Sprite ID="4000031" Texture="images/cannonball.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000018" Name="Cargo" Position="223.5202076435089 234.3496036529541" Angle="10.769972910643983" Mass="0.46" Velocity="172.83555269241333 30.110326409339905" AngularVelocity="-31.923641652290108" AngularDamping="1">
        <Shape ID="2000024" Type="Polygon" Points="-22 -22, 22 -22, 22 22, -22 22" Material="Wood">
          <Sprite ID="4000032" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Joint ID="3000000" Type="Pivot" BodyA="1000000" BodyB="1000001" Pivot="420 592" Gap="-0.000027840500479214825 0.0000034678116662689717" RestAngle="7.97" Collide="false"/>
      <Joint ID="3000001" Type="Pivot" BodyA="1000001" BodyB="1000002" Pivot="469.87624091423123 599.8331264150007" Gap="0.050809922816597464 0.0021248925581858202" RestAngle="-2.12" Collide="false"/>
      <Joint ID="3000002" Type="Pivot" BodyA="1000002" BodyB="1000003" Pivot="520.0883986868779 603.0059896897558" Gap="0.049975544217545576 0.0026165982141037603" RestAngle="-3.6999999999999997" Collide="false"/>
      <Joint ID="3000003" Type="Pivot" BodyA="1000003" BodyB="1000004" Pivot="570.0758210203694 606.1368339280945" Gap="0.0969106599591214 0.005536347974270939" RestAngle="-4.3" Collide="false"/>
      <Joint ID="3000004" Type="Pivot" BodyA="1000004" BodyB="1000005" Pivot="620.2054001861266 605.6261511472711" Gap="0.052287787358295645 0.00268030244228612" RestAngle="-3.6999999999999997" Collide="false"/>
      <Joint ID="3000005" Type="Pivot" BodyA="1000005" BodyB="1000006" Pivot="670.3404565577652 601.3943667924741" Gap="0.05236723880568661 -0.006667903002494313" RestAngle="-2.12" Collide="false"/>
      <Joint ID="3000006" Type="Pivot" BodyA="1000006" BodyB="1000000" Pivot="719.999994654357 592.0000154965147" Gap="0.0000053456429895959445 -0.00001549651472032565" RestAngle="7.97" Collide="false"/>
      <Joint ID="3000007" Name="Left rod" Type="Pin" BodyA="1000000" BodyB="1000016" Position="960 160" Size="-24 0" Length="290.9902843565028"/>
      <Joint ID="3000008" Name="Right rod" Type="Pin" BodyA="1000000" BodyB="1000016" Position="960 160" Size="24 0" Length="290.98945412183195"/>
      <Joint ID="3000009" Name="Cable" Type="Groove" BodyA="1000000" BodyB="1000017" Position="40 70" Groove="700 180"/>
      <Joint ID="3000010" Name="Rope" Type="Slide" BodyA="1000017" BodyB="1000018" Size="0 -22" Min="20" Max="110"/>
    </WorldSpace>
  </Layer>
</World>
