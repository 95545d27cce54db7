<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Platformer" Start="worlds/level-1.world.xml"/>
