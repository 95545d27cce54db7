<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Player" Moment="Infinity">
    <Behaviour Type="Character"/>
    <Emitter Name="Dust" Rate="0" Burst="9" Life="0.5" Position="0 25" Area="22 0" Spread="170" Speed="110" Drag="5" Size="13" EndSize="26" Color="0.96 0.92 0.82 0.85" EndColor="0.96 0.92 0.82 0" Variety="0.5"/>
    <Shape ID="2000000" Type="Polygon" Points="14.8 16.1, 6.1 24.8, -6.1 24.8, -14.8 16.1, -14.8 -16.1, -6.1 -24.8, 6.1 -24.8, 14.8 -16.1"/>
    <Sprite ID="4000000" Name="Hero" Position="0 -2" Size="56 56" Texture="images/hero.png" Frames="4 1" Playing="idle">
      <Clip Name="idle" Cells="0"/>
      <Clip Name="run" Cells="0 1 2 3" Rate="12"/>
      <Clip Name="jump" Cells="2"/>
      <Clip Name="fall" Cells="1"/>
    </Sprite>
  </Body>
</Prefab>
