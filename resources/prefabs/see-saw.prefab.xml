<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Fulcrum" Type="Polygon" Points="0 -8, 32 48, -32 48" Material="Stone">
      <Sprite ID="4000000" Texture="images/stone.png" TileSize="128 128" Clip="true"/>
    </Shape>
  </StaticBody>
  <Body ID="1000001" Name="Plank" Position="0 -18" Mass="1.2" AngularDamping="0.3">
    <Shape ID="2000001" Type="Polygon" Points="-160 -8, 160 -8, 160 8, -160 8" Material="Wood">
      <Sprite ID="4000001" Texture="images/wood.png" TileSize="128 128" Clip="true"/>
    </Shape>
  </Body>
  <Joint ID="3000000" Name="Hinge" Type="Pivot" BodyA="1000000" BodyB="1000001" Pivot="0 -18" Lower="-25" Upper="25"/>
</Prefab>
