<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Slingshot" Type="Circle" Position="0 -55" Size="24 0" Sensor="true">
      <Behaviour Type="Launcher"/>
      <Sprite ID="4000000" Position="0 55" Size="80 160" Texture="images/sling.png"/>
    </Shape>
  </StaticBody>
</Prefab>
