<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Hill Climb" Start="worlds/hills.world.xml">
  <Exclude Path="tests"/>
</Project>
