<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Crate" Mass="0.6">
    <Shape ID="2000000" Type="Polygon" Points="-25 -25, 25 -25, 25 25, -25 25" Material="Wood">
      <Sprite ID="4000000" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
</Prefab>
