<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="First" Background="0.55 0.76 0.92 1">
  <Layer Name="Sky" Locked="true" Fixed="true">
    <WorldSpace ID="1" Position="640 360">
      <StaticBody ID="1000000">
        <Sprite ID="4000000" Name="Sky" Position="640 360" Size="1280 720" Texture="images/sky.png"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Hills" Locked="true" Parallax="0.5 0" Repeat="3840 0">
    <WorldSpace ID="2" Position="640 360">
      <StaticBody ID="1000001">
        <Sprite ID="4000001" Name="Hills" Position="640 540" Size="3840 360" Texture="images/hills.png" TileSize="1280 360"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="3" Position="640 360">
      <StaticBody ID="1000002">
        <Shape ID="2000000" Name="Ground" Type="Polygon" Position="640 840" Points="-640 -200, 640 -200, 640 200, -640 200" Material="Ground">
          <Sprite ID="4000002" Texture="images/ground.png" TileSize="128 128" Clip="true"/>
        </Shape>
      </StaticBody>
    </WorldSpace>
  </Layer>
</World>
