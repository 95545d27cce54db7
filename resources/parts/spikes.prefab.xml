<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Spikes" Type="Polygon" Position="0 8" Points="-28 -8, 28 -8, 28 8, -28 8" Sensor="true">
      <Behaviour Type="Hazard"/>
      <Sprite ID="4000000" Position="0 -8" Size="64 32" Texture="images/spikes.png" TileSize="32 32"/>
    </Shape>
  </StaticBody>
</Prefab>
