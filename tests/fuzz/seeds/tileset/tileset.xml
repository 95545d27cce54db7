<Tileset Version="1" Image="images/meadow.png" TileSize="48 48" Margin="1" Spacing="2">
  <Terrain Name="Grass" Over="Sand"/>
  <Terrain Name="Sand"/>
  <Tile Number="1" Terrain="Grass" Joins="E S" Slope="Up" Material="Ice"><Outline Points="0 48, 48 0, 48 48"/></Tile>
  <Tile Number="2" Terrain="Sand" Class="Gem" Sensor="true" Chance="0.5">
    <Outline Points="0 0, 48 0" Open="true"/>
    <Frame Tile="3" Seconds="0.1"/>
    <Property Name="Worth" Type="Number" Value="5"/>
  </Tile>
  <Tile Number="90" Image="images/crate.png" Offset="3 4"/>
</Tileset>
