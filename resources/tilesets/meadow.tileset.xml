<?xml version="1.0" encoding="UTF-8"?>
<Tileset Version="1" Image="images/meadow.png" TileSize="48 48" Columns="12">
  <Terrain Name="Grass"/>
  <Tile Number="1" Terrain="Grass" Joins="S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="2" Terrain="Grass" Joins="E S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="3" Terrain="Grass" Joins="E S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="4" Terrain="Grass" Joins="S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="5" Terrain="Grass" Joins="N E S W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="6" Terrain="Grass" Joins="E SE S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="7" Terrain="Grass" Joins="E S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="8" Terrain="Grass" Joins="N NE E S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="9" Terrain="Grass" Joins="E SE S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="10" Terrain="Grass" Joins="N E SE S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="11" Terrain="Grass" Joins="E SE S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="12" Terrain="Grass" Joins="S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="13" Terrain="Grass" Joins="N S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="14" Terrain="Grass" Joins="N E S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="15" Terrain="Grass" Joins="N E S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="16" Terrain="Grass" Joins="N S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="17" Terrain="Grass" Joins="N E SE S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="18" Terrain="Grass" Joins="N NE E SE S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="19" Terrain="Grass" Joins="N E SE S SW W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="20" Terrain="Grass" Joins="N S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="21" Terrain="Grass" Joins="N NE E SE S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="22" Terrain="Grass" Joins="N NE E S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="23" Terrain="Grass" Joins="N NE E SE S SW W NW" Chance="0.12">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="24" Terrain="Grass" Joins="N E S SW W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="25" Terrain="Grass" Joins="N">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="26" Terrain="Grass" Joins="N E">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="27" Terrain="Grass" Joins="N E W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="28" Terrain="Grass" Joins="N W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="29" Terrain="Grass" Joins="N NE E S">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="30" Terrain="Grass" Joins="N NE E SE S W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="31" Terrain="Grass" Joins="N NE E S SW W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="32" Terrain="Grass" Joins="N S W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="33" Terrain="Grass" Joins="N NE E SE S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="34" Terrain="Grass" Joins="N NE E SE S SW W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="35" Terrain="Grass" Joins="N E SE S W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="36" Terrain="Grass" Joins="N S SW W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="37" Terrain="Grass">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="38" Terrain="Grass" Joins="E">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="39" Terrain="Grass" Joins="E W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="40" Terrain="Grass" Joins="W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="41" Terrain="Grass" Joins="N E S SW W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="42" Terrain="Grass" Joins="N NE E W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="43" Terrain="Grass" Joins="N E W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="44" Terrain="Grass" Joins="N E SE S W">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="45" Terrain="Grass" Joins="N NE E">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="46" Terrain="Grass" Joins="N NE E W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="47" Terrain="Grass" Joins="N NE E S W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="48" Terrain="Grass" Joins="N W NW">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="49" Terrain="Grass" Joins="E SE S" Slope="Up">
    <Outline Points="0 48, 48 0, 48 48"/>
  </Tile>
  <Tile Number="50" Terrain="Grass" Joins="S SW W" Slope="Down">
    <Outline Points="0 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="51" Terrain="Grass" Joins="N NE E SE S SW W" Slope="UnderUp">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="52" Terrain="Grass" Joins="N E SE S SW W NW" Slope="UnderDown">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="53" Material="Wood" OneWay="true">
    <Outline Points="0 0, 48 0, 48 14, 0 14"/>
  </Tile>
  <Tile Number="54" Material="Wood" OneWay="true">
    <Outline Points="0 0, 48 0, 48 14, 0 14"/>
  </Tile>
  <Tile Number="55" Material="Wood" OneWay="true">
    <Outline Points="0 0, 48 0, 48 14, 0 14"/>
  </Tile>
  <Tile Number="56">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="57">
    <Outline Points="0 24, 48 24, 48 48, 0 48"/>
  </Tile>
  <Tile Number="58" Material="Ice">
    <Outline Points="0 0, 48 0, 48 48, 0 48"/>
  </Tile>
  <Tile Number="59" Class="Spikes" Sensor="true">
    <Outline Points="3 30, 45 30, 45 48, 3 48"/>
  </Tile>
</Tileset>
