<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Lift" Manual="true">
    <Behaviour Type="Mover" Easing="InOut" Wait="1"/>
    <Shape ID="2000000" Type="Polygon" Points="-72 -10, 72 -10, 72 10, -72 10" Material="Metal" OneWay="true">
      <Sprite ID="4000000" Texture="images/metal.png" TileSize="64 64" Clip="true"/>
    </Shape>
  </Body>
</Prefab>
