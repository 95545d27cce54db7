<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Valley" Background="0.55 0.76 0.92 1" CameraTarget="1000500" CameraLag="0.3" CameraBounds="0 0 3600 770">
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
        <Sprite ID="4000001" Name="Cloud" Position="300 150" Size="150 65.6" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000002" Name="Cloud" Position="720 90" Size="190 83.1" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000003" Name="Cloud" Position="1080 190" Size="120 52.5" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000004" Name="Cloud" Position="1420 120" Size="170 74.4" Color="1 1 1 0.9" Texture="images/cloud.png"/>
        <Sprite ID="4000005" Name="Mountains" Position="1024 400" Size="2048 400" Texture="images/mountains.png" TileSize="1024 400"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills" Locked="true" Parallax="0.45 0.45">
    <WorldSpace ID="3" Position="640 360">
      <StaticBody ID="1000002">
        <Sprite ID="4000006" Name="Hills" Position="1280 530" Size="2560 360" Texture="images/hills.png" TileSize="1280 360"/>
        <Sprite ID="4000007" Name="Plain" Position="1280 768" Size="2560 120" Color="0.576 0.765 0.69 1"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="4" Position="640 360">
      <StaticBody ID="1000003">
        <Sprite ID="4000008" Name="Tree" Position="90 317" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000009" Name="Tree" Position="640 551.8" Size="160 240" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000010" Name="Tree" Position="900 555.4" Size="108.8 163.2" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000011" Name="Tree" Position="1480 556.2" Size="166.4 249.6" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000012" Name="Tree" Position="1640 588.8" Size="115.2 172.8" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000013" Name="Tree" Position="2200 578.9" Size="147.2 220.8" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000014" Name="Tree" Position="2950 708" Size="166.4 249.6" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000015" Name="Tree" Position="3480 708" Size="128 192" Pivot="0.5 1" Texture="images/tree.png" Shader="Sway"/>
        <Sprite ID="4000016" Name="Bush" Position="760 566" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000017" Name="Bush" Position="1560 569.3" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000018" Name="Bush" Position="1900 602.4" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000019" Name="Bush" Position="2450 614.3" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000020" Name="Bush" Position="3050 706" Size="96 48" Pivot="0.5 1" Texture="images/bush.png"/>
        <Sprite ID="4000021" Name="River" Position="1190 740" Size="380 240" Color="0.3 0.68 1 0.92" Shader="Water"/>
        <Sprite ID="4000022" Name="Goal" Position="3420 698" Size="64 128" Pivot="0.5 1" Texture="images/flag.png" Shader="Sway"/>
        <Shape ID="2000000" Name="Hill" Type="Polygon" Points="0 300, 45 302.2, 89 308.8, 134 319.5, 179 333.9, 224 351.7, 268 372.1, 313 394.4, 358 418, 402 442, 447 465.6, 492 487.9, 536 508.3, 581 526.1, 626 540.5, 671 551.2, 715 557.8, 760 560, 808 558.1, 856 553.1, 904 546.9, 952 541.9, 1000 540, 1030 620, 1060 860, 0 860" Material="Ground">
          <Sprite ID="4000023" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000001" Name="Hill grass" Type="Chain" Points="0 300, 45 302.2, 89 308.8, 134 319.5, 179 333.9, 224 351.7, 268 372.1, 313 394.4, 358 418, 402 442, 447 465.6, 492 487.9, 536 508.3, 581 526.1, 626 540.5, 671 551.2, 715 557.8, 760 560, 808 558.1, 856 553.1, 904 546.9, 952 541.9, 1000 540" Material="Ground">
          <Sprite ID="4000024" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true"/>
        </Shape>
        <Shape ID="2000002" Name="Meadow" Type="Polygon" Points="1380 540, 1427 541.8, 1473 547, 1520 555, 1567 564.8, 1613 575.2, 1660 585, 1707 593, 1753 598.2, 1800 600, 1845 599.3, 1890 597.1, 1935 593.8, 1980 589.6, 2025 585, 2070 580.4, 2115 576.2, 2160 572.9, 2205 570.7, 2250 570, 2296 572.2, 2342 578.7, 2388 589, 2433 602.5, 2479 618.2, 2525 635, 2571 651.8, 2617 667.5, 2662 681, 2708 691.3, 2754 697.8, 2800 700, 3600 700, 3600 860, 1320 860, 1350 620" Material="Ground">
          <Sprite ID="4000025" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000003" Name="Meadow grass" Type="Chain" Points="1380 540, 1427 541.8, 1473 547, 1520 555, 1567 564.8, 1613 575.2, 1660 585, 1707 593, 1753 598.2, 1800 600, 1845 599.3, 1890 597.1, 1935 593.8, 1980 589.6, 2025 585, 2070 580.4, 2115 576.2, 2160 572.9, 2205 570.7, 2250 570, 2296 572.2, 2342 578.7, 2388 589, 2433 602.5, 2479 618.2, 2525 635, 2571 651.8, 2617 667.5, 2662 681, 2708 691.3, 2754 697.8, 2800 700, 3600 700" Material="Ground">
          <Sprite ID="4000026" Size="0 22" Texture="images/grass.png" TileSize="88 22" Clip="true"/>
        </Shape>
        <Shape ID="2000004" Name="Wall" Type="Polygon" Position="3568 604" Points="-32 -96, 32 -96, 32 96, -32 96" Material="Stone">
          <Sprite ID="4000027" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Shape ID="2000005" Name="Bridge" Type="Polygon" Position="1190 548" Points="-200 -9, 200 -9, 200 9, -200 9" Material="Wood">
          <Sprite ID="4000028" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
        </Shape>
        <Sprite ID="4000029" Name="Post" Position="1000 520" Size="9 44" Color="0.54 0.37 0.18 1"/>
        <Sprite ID="4000030" Name="Post" Position="1076 520" Size="9 44" Color="0.54 0.37 0.18 1"/>
        <Sprite ID="4000031" Name="Post" Position="1152 520" Size="9 44" Color="0.54 0.37 0.18 1"/>
        <Sprite ID="4000032" Name="Post" Position="1228 520" Size="9 44" Color="0.54 0.37 0.18 1"/>
        <Sprite ID="4000033" Name="Post" Position="1304 520" Size="9 44" Color="0.54 0.37 0.18 1"/>
        <Sprite ID="4000034" Name="Post" Position="1380 520" Size="9 44" Color="0.54 0.37 0.18 1"/>
        <Sprite ID="4000035" Name="Rail" Position="1190 504" Size="400 6" Color="0.65 0.46 0.24 1"/>
        <Sprite ID="4000036" Name="Coin" Position="1070 430" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10">
          <Sprite ID="4000037" Name="Halo" Size="110 110" Depth="-1" Color="1 0.85 0.4 0.55" BlendingMode="Add" Shader="Glow"/>
        </Sprite>
        <Sprite ID="4000038" Name="Coin" Position="1130 403.1" Size="40 40" Texture="images/coin.png" Frames="8 1" Frame="1" FrameRate="10">
          <Sprite ID="4000039" Name="Halo" Size="110 110" Depth="-1" Color="1 0.85 0.4 0.55" BlendingMode="Add" Shader="Glow"/>
        </Sprite>
        <Sprite ID="4000040" Name="Coin" Position="1190 392" Size="40 40" Texture="images/coin.png" Frames="8 1" Frame="2" FrameRate="10">
          <Sprite ID="4000041" Name="Halo" Size="110 110" Depth="-1" Color="1 0.85 0.4 0.55" BlendingMode="Add" Shader="Glow"/>
        </Sprite>
        <Sprite ID="4000042" Name="Coin" Position="1250 403.1" Size="40 40" Texture="images/coin.png" Frames="8 1" Frame="7" FrameRate="10">
          <Sprite ID="4000043" Name="Halo" Size="110 110" Depth="-1" Color="1 0.85 0.4 0.55" BlendingMode="Add" Shader="Glow"/>
        </Sprite>
        <Sprite ID="4000044" Name="Coin" Position="1310 430" Size="40 40" Texture="images/coin.png" Frames="8 1" FrameRate="10">
          <Sprite ID="4000045" Name="Halo" Size="110 110" Depth="-1" Color="1 0.85 0.4 0.55" BlendingMode="Add" Shader="Glow"/>
        </Sprite>
        <Sprite ID="4000046" Name="Sign post" Position="1730 567.6" Size="8 56" Color="0.54 0.37 0.18 1">
          <Sprite ID="4000047" Name="Sign" Position="0 -40" Size="124 42" Rotation="-3" Texture="images/wood.png" TileSize="128 128" Text="Crates ahead" Font="Sign" TextAlign="Center"/>
        </Sprite>
      </StaticBody>
      <Body ID="1000500" Name="Car" Position="301.9 333.1" Angle="26" Mass="8">
        <Shape ID="2000006" Type="Polygon" Points="-78 -16, -24 -42, 26 -42, 78 -16, 78 14, -78 14" Material="Metal"/>
        <Sprite ID="4000048" Position="0 -12" Size="160 64" Texture="images/car.png"/>
      </Body>
      <Body ID="1000501" Name="Back wheel" Position="249.2 331.8" Mass="1.5">
        <Shape ID="2000007" Type="Circle" Size="24 0" Friction="1" Elasticity="0.1">
          <Sprite ID="4000049" Texture="images/wheel.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000502" Name="Front wheel" Position="335.4 373.9" Mass="1.5">
        <Shape ID="2000008" Type="Circle" Size="24 0" Friction="1" Elasticity="0.1">
          <Sprite ID="4000050" Texture="images/wheel.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000004" Name="Crate" Position="3094 674.3" Mass="0.6">
        <Shape ID="2000009" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000051" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000005" Name="Crate" Position="3150 674.3" Mass="0.6">
        <Shape ID="2000010" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000052" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000006" Name="Crate" Position="3206 674.3" Mass="0.6">
        <Shape ID="2000011" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000053" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000007" Name="Crate" Position="3122 623.5" Mass="0.6">
        <Shape ID="2000012" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000054" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000008" Name="Crate" Position="3178 623.5" Mass="0.6">
        <Shape ID="2000013" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000055" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Body ID="1000009" Name="Crate" Position="3150 572.7" Mass="0.6">
        <Shape ID="2000014" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
          <Sprite ID="4000056" Texture="images/crate.png" Clip="true"/>
        </Shape>
      </Body>
      <Joint ID="3000000" Name="Back wheel axle" Type="Pivot" BodyA="1000500" BodyB="1000501" Pivot="249.2 331.8" Collide="false"/>
      <Joint ID="3000001" Name="Front wheel axle" Type="Pivot" BodyA="1000500" BodyB="1000502" Pivot="335.4 373.9" Collide="false"/>
    </WorldSpace>
  </Layer>
  <Layer File="layers/hud.layer.xml"/>
</World>
