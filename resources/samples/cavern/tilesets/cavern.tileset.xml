<?xml version="1.0" encoding="UTF-8"?>
<Tileset Version="1" Image="images/cavern.png" TileSize="16 16" Columns="8">
  <Terrain Name="Rock"/>
  <Tile Number="1" Terrain="Rock" Joins="E SE S">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="2" Terrain="Rock" Joins="E SE S SW W">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="3" Terrain="Rock" Joins="S SW W">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="4" Terrain="Rock" Joins="S">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="5" Terrain="Rock" Joins="E SE S" Slope="Up">
    <Outline Points="0 16, 16 0, 16 16"/>
  </Tile>
  <Tile Number="6" Terrain="Rock" Joins="S SW W" Slope="Down">
    <Outline Points="0 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="7" Terrain="Rock" Joins="N NE E SE S SW W" Slope="UnderUp">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="8" Terrain="Rock" Joins="N E SE S SW W NW" Slope="UnderDown">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="9" Terrain="Rock" Joins="N NE E SE S">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="10" Terrain="Rock" Joins="N NE E SE S SW W NW">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="11" Terrain="Rock" Joins="N S SW W NW">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="12" Terrain="Rock" Joins="N S">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="13" Class="Gem" Sensor="true">
    <Outline Points="3 4, 13 4, 13 13, 3 13"/>
    <Frame Tile="13" Seconds="0.7"/>
    <Frame Tile="14" Seconds="0.1"/>
    <Frame Tile="15" Seconds="0.1"/>
    <Property Name="Worth" Type="Number" Value="1"/>
  </Tile>
  <Tile Number="16" Terrain="Rock" Joins="N NE E SE S SW W NW" Chance="0.06">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="17" Terrain="Rock" Joins="N NE E">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="18" Terrain="Rock" Joins="N NE E W NW">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="19" Terrain="Rock" Joins="N W NW">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="20" Terrain="Rock" Joins="N">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="21">
    <Frame Tile="21" Seconds="0.15"/>
    <Frame Tile="22" Seconds="0.2"/>
  </Tile>
  <Tile Number="23" Material="Wood" OneWay="true">
    <Outline Points="0 0, 16 0, 16 5, 0 5"/>
  </Tile>
  <Tile Number="24" Class="Spikes" Sensor="true">
    <Outline Points="1 11, 15 11, 15 16, 1 16"/>
  </Tile>
  <Tile Number="25" Terrain="Rock" Joins="E">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="26" Terrain="Rock" Joins="E W">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="27" Terrain="Rock" Joins="W">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="28" Terrain="Rock">
    <Outline Points="0 0, 16 0, 16 16, 0 16"/>
  </Tile>
  <Tile Number="29" Class="Door" Sensor="true">
    <Outline Points="5 4, 11 4, 11 16, 5 16"/>
  </Tile>
  <Tile Number="30" Class="Crumbly">
    <Outline Points="0 0, 16 0, 16 9, 0 9"/>
  </Tile>
</Tileset>
