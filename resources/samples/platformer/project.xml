<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Platformer" Start="worlds/meadow.world.xml">
  <Exclude Path="tests"/>
</Project>
