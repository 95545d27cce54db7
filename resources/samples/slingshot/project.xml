<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Slingshot" Start="worlds/towers.world.xml">
  <Exclude Path="tests"/>
</Project>
