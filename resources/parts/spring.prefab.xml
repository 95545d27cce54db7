<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Shape ID="2000000" Name="Spring" Type="Polygon" Position="0 12" Points="-22 -12, 22 -12, 22 12, -22 12" Sensor="true">
      <Wire Key="1" When="Enter" Do="Set" OnOther="true" Property="Velocity" Value="0 -1100" Sound="sounds/launch.wav"/>
      <Wire Key="2" When="Enter" Do="PlayClip" Plays="bounce"/>
      <Sprite ID="4000000" Position="0 -12" Size="64 48" Texture="images/spring.png" Frames="2 1">
        <Clip Name="bounce" Cells="1 0" Rate="5" Loop="false"/>
      </Sprite>
    </Shape>
  </StaticBody>
</Prefab>
