<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Crate 1" Position="-52 48" Mass="0.55">
    <Shape ID="2000000" Type="Polygon" Points="-24 -24, 24 -24, 24 24, -24 24" Material="Wood">
      <Sprite ID="4000000" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000002" Name="Crate 2" Position="0 48" Mass="0.55">
    <Shape ID="2000001" Type="Polygon" Points="-24 -24, 24 -24, 24 24, -24 24" Material="Wood">
      <Sprite ID="4000001" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000003" Name="Crate 3" Position="52 48" Mass="0.55">
    <Shape ID="2000002" Type="Polygon" Points="-24 -24, 24 -24, 24 24, -24 24" Material="Wood">
      <Sprite ID="4000002" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000004" Name="Crate 4" Position="-26 -0.5" Mass="0.55">
    <Shape ID="2000003" Type="Polygon" Points="-24 -24, 24 -24, 24 24, -24 24" Material="Wood">
      <Sprite ID="4000003" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000005" Name="Crate 5" Position="26 -0.5" Mass="0.55">
    <Shape ID="2000004" Type="Polygon" Points="-24 -24, 24 -24, 24 24, -24 24" Material="Wood">
      <Sprite ID="4000004" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000006" Name="Crate 6" Position="0 -49" Mass="0.55">
    <Shape ID="2000005" Type="Polygon" Points="-24 -24, 24 -24, 24 24, -24 24" Material="Wood">
      <Sprite ID="4000005" Texture="images/crate.png" Clip="true"/>
    </Shape>
  </Body>
</Prefab>
