<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Driving" Start="worlds/hills.world.xml"/>
