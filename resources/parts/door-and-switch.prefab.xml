<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Switch" Type="Polygon" Position="-90 86" Points="-22 -10, 22 -10, 22 10, -22 10" Sensor="true">
      <Behaviour Type="Trigger" Mode="Once"/>
      <Wire Key="1" When="Signal" Signal="On" Do="Start" To="1000600"/>
      <Sprite ID="4000000" Position="0 -6" Size="64 32" Texture="images/switch.png" Frames="2 1" Playing="off">
        <Clip Name="off" Cells="0"/>
        <Clip Name="on" Cells="1"/>
      </Sprite>
    </Shape>
  </StaticBody>
  <Body ID="1000600" Name="Door" Position="100 0" Manual="true">
    <Behaviour Type="Mover" Active="false" By="0 192" Easing="InOut" Mode="Once" Speed="200"/>
    <Shape ID="2000001" Type="Polygon" Points="-24 -96, 24 -96, 24 96, -24 96" Material="Wood">
      <Sprite ID="4000001" Depth="-1" Texture="images/door.png" Clip="true"/>
    </Shape>
  </Body>
</Prefab>
