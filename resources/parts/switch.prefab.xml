<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Switch" Type="Polygon" Points="-22 -10, 22 -10, 22 10, -22 10" Sensor="true">
      <Behaviour Type="Trigger" Mode="Once"/>
      <Sprite ID="4000000" Position="0 -6" Size="64 32" Texture="images/switch.png" Frames="2 1" Playing="off">
        <Clip Name="off" Cells="0"/>
        <Clip Name="on" Cells="1"/>
      </Sprite>
    </Shape>
  </StaticBody>
</Prefab>
