<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <Material Name="Tyre" Friction="1.4" Elasticity="0.1" Density="1.1"/>
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Chassis" Position="0 -10" Mass="4">
    <Shape ID="2000000" Type="Polygon" Points="-78 -12, -45 -14, -30 -42, 20 -42, 38 -14, 78 -8, 78 14, -78 14" Material="Metal"/>
    <Sprite ID="4000000" Position="0 -12" Size="160 64" Texture="images/car.png"/>
  </Body>
  <Body ID="1000002" Name="Back wheel" Position="-50 12" Mass="0.8">
    <Shape ID="2000001" Type="Circle" Size="26 0" Material="Tyre">
      <Sprite ID="4000001" Texture="images/wheel.png" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000003" Name="Front wheel" Position="50 12" Mass="0.8">
    <Shape ID="2000002" Type="Circle" Size="26 0" Material="Tyre">
      <Sprite ID="4000002" Texture="images/wheel.png" Clip="true"/>
    </Shape>
  </Body>
  <Joint ID="3000000" Name="Back axle" Type="Wheel" BodyA="1000001" BodyB="1000002" Position="-50 22" Size="0 0" Collide="false"/>
  <Joint ID="3000001" Name="Front axle" Type="Wheel" BodyA="1000001" BodyB="1000003" Position="50 22" Size="0 0" Collide="false"/>
</Prefab>
