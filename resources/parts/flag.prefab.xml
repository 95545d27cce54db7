<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Flag" Type="Polygon" Position="-18 0" Points="-20 -64, 20 -64, 20 64, -20 64" Sensor="true">
      <Behaviour Type="Goal" Delay="1"/>
      <Emitter Name="Confetti" Rate="0" Burst="90" Life="2.4" Spread="90" Speed="760" Gravity="0 480" Drag="2.6" Size="10" EndSize="8" Spin="600" Color="1 0.3 0.3 1" EndColor="1 0.3 0.3 0.5" HueSpread="1" Variety="0.55" Texture=""/>
      <Sprite ID="4000000" Position="24 0" Size="64 128" Texture="images/flag.png" Shader="Sway"/>
    </Shape>
  </StaticBody>
</Prefab>
