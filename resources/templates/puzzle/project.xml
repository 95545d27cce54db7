<?xml version="1.0" encoding="UTF-8"?>
<Project Version="1" Name="Physics Puzzle" Start="worlds/tower.world.xml"/>
