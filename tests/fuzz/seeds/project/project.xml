<?xml version="1.0" encoding="UTF-8"?>
<!-- a comment -->
<Project Version="1" Name="A &amp; B" Start="worlds/a.world.xml" Odd="1">
  <Include Path="sounds"/>
  <Class Name="Enemy" Color="1 0 0 1">
    <Property Name="Health" Type="Int" Value="3"/>
    <Property Name="Says" Type="String" Value="hi"/>
  </Class>
  <Other>text</Other>
</Project>
