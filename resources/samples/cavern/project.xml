<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Cavern" Start="worlds/cavern.world.xml" PixelArt="true">
  <Exclude Path="tests"/>
</Project>
