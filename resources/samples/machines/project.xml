<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Machines" Start="worlds/yard.world.xml">
  <Exclude Path="tests"/>
</Project>
