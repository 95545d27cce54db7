<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Checkpoint" Type="Polygon" Points="-16 -48, 16 -48, 16 48, -16 48" Sensor="true">
      <Behaviour Type="Checkpoint"/>
      <Emitter Name="Sparks" Rate="0" Burst="12" Life="0.5" Position="0 -26" Spread="360" Speed="260" Gravity="0 400" Drag="3" Size="8" EndSize="3" Stretch="2" Color="1 0.93 0.5 1" EndColor="1 0.55 0.1 0.2" Variety="0.6"/>
      <Sprite ID="4000000" Size="48 96" Texture="images/checkpoint.png" Frames="2 1" Playing="off">
        <Clip Name="off" Cells="0"/>
        <Clip Name="on" Cells="1"/>
      </Sprite>
    </Shape>
  </StaticBody>
</Prefab>
