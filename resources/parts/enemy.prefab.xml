<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Enemy" Moment="Infinity">
    <Behaviour Type="Patrol"/>
    <Emitter Name="Splat" Rate="0" Burst="14" Life="0.5" Spread="200" Speed="240" Gravity="0 700" EndSize="6" Color="0.66 0.45 0.91 1" EndColor="0.66 0.45 0.91 0.3" Variety="0.5"/>
    <Shape ID="2000000" Type="Polygon" Points="-20 12, -20 -8, -10 -18, 10 -18, 20 -8, 20 12, 14 18, -14 18"/>
    <Sprite ID="4000000" Position="0 -6" Size="50 50" Texture="images/blob.png" Frames="4 1" Playing="idle">
      <Clip Name="idle" Cells="0"/>
      <Clip Name="run" Cells="0 1 2 3" Rate="8"/>
    </Sprite>
  </Body>
</Prefab>
