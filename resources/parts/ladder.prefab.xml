<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Ladder" Type="Polygon" Points="-24 -96, 24 -96, 24 96, -24 96" Sensor="true">
      <Behaviour Type="Ladder"/>
      <Sprite ID="4000000" Texture="images/ladder.png" TileSize="48 32" Clip="true"/>
    </Shape>
  </StaticBody>
</Prefab>
