<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Ball" Mass="1.2">
    <Shape ID="2000000" Type="Circle" Size="18 0" Material="Stone">
      <Sprite ID="4000000" Texture="images/cannonball.png" Clip="true"/>
    </Shape>
  </Body>
</Prefab>
