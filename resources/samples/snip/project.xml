<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Snip" Start="worlds/snip.world.xml">
  <Exclude Path="tests"/>
</Project>
