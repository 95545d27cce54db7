<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Name="Cavern" Background="0.09 0.08 0.16 1" GridSize="16" Zoom="3" CameraTarget="1000010" CameraBounds="0 0 1152 240">
  <Physics Gravity="0 700"/>
  <Layer Name="Far" Locked="true" Parallax="0.25 0.25" Repeat="192 0">
    <WorldSpace ID="1" Position="213.5 120">
      <StaticBody ID="1000001">
        <Sprite ID="4000001" Position="96 120" Size="192 272" Texture="images/far.png"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Near" Locked="true" Parallax="0.55 0.55" Repeat="192 0">
    <WorldSpace ID="2" Position="213.5 120">
      <StaticBody ID="1000002">
        <Sprite ID="4000002" Position="96 120" Size="192 272" Texture="images/near.png"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
  <Layer Name="Play">
    <WorldSpace ID="3" Position="213.5 120">
      <StaticBody ID="1000003">
        <TileMap ID="6000000" Name="Cave" Tileset="tilesets/cavern.tileset.xml">
          <Row Y="0">10 10 10 10 10 10 16 10 10 18 10 10 10 18 18 18 18 18 18 10 10 10 10 10 10 10 10 10 18 18 18 18 10 10 10 10 16 10 18 18 18 18 18 18 10 10 10 10 10 18 18 18 18 18 18 18 18 10 10 10 10 10 10 10 10 18 10 10 10 10 10 10</Row>
          <Row Y="1">10 10 10 18 18 18 18 18 19 32 17 18 19 . . . . 32 . 17 18 18 18 18 18 18 18 19 . 32 . . 17 18 18 18 18 19 32 . . . . 32 17 18 18 18 19 . . . . 32 . . . 17 18 18 18 18 18 18 19 32 17 18 18 10 10 10</Row>
          <Row Y="2">10 10 19 32 . . 32 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 32 . . . . . . . . . . . . . . . . . . . 32 . . . 17 10 10</Row>
          <Row Y="3">10 11 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 9 10</Row>
          <Row Y="4">10 11 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 9 10</Row>
          <Row Y="5">10 11 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 9 10</Row>
          <Row Y="6">10 11 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 21 . . . 21 . . . 9 10</Row>
          <Row Y="7">10 11 . . . . . . . . . . . . . . . . . 13 . 13 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 29 . . . . . 9 10</Row>
          <Row Y="8">10 11 . . . 21 . . . . . 13 . 13 . . . . 23 23 23 23 23 . . . . 21 . . . . . . . . . . . . . . . . . 13 . . 13 . . . . . . . . . . . . 5 2 2 2 2 2 2 2 2 10 10</Row>
          <Row Y="9">10 11 . . . . . . . . . 31 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 31 . . . . . . 5 7 10 10 10 10 10 16 10 16 10 10</Row>
          <Row Y="10">10 11 . . . . . . . . 5 2 2 2 6 . . . . . . . . . . . . . . . . . . . . . . . 21 . . . 5 3 30 30 30 30 30 30 1 2 2 2 2 2 2 2 2 2 7 10 10 10 10 10 10 16 10 10 10 10</Row>
          <Row Y="11">16 11 . . . . . . . 5 7 10 10 10 8 6 . . . 31 . . . . . . 13 . . . . 13 . . . . . . . . . 5 7 11 . . . . . . 9 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 16 10 10 16</Row>
          <Row Y="12">10 10 2 2 2 2 2 2 2 7 10 10 10 10 10 8 2 2 2 2 2 2 2 2 2 2 2 6 24 24 5 2 2 2 2 2 2 2 2 2 2 7 10 11 24 24 24 24 24 24 9 10 16 10 10 10 10 10 10 10 10 10 10 10 10 10 10 16 10 10 10 10</Row>
          <Row Y="13">10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 8 2 2 7 10 10 10 10 10 10 10 10 10 10 10 16 10 2 2 2 2 2 2 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 16 10 10 10 10</Row>
          <Row Y="14">10 10 16 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 16 10 10 16 10 10 10 10 10 10 16 16 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10</Row>
        </TileMap>
      </StaticBody>
      <Body ID="1000010" Name="Miner" Position="72 184" Moment="Infinity">
        <Event Name="OnUpdate" File="scripts/miner.lua"/>
        <Shape ID="2000000" Type="Polygon" Points="-4 -4, -2 -6, 2 -6, 4 -4, 4 5, 2 7, -2 7, -4 5" Elasticity="0">
          <Event Name="OnCollide" File="scripts/touch.lua"/>
        </Shape>
        <Sprite ID="4000003" Name="Look" Size="16 16" Texture="images/miner.png" Frames="3 1"/>
      </Body>
    </WorldSpace>
  </Layer>
  <Layer Name="HUD" Fixed="true">
    <WorldSpace ID="4" Position="640 360">
      <StaticBody ID="1000004">
        <Sprite ID="4000004" Position="44 40" Size="48 48" Texture="images/cavern.png" TextureRegion="64 16 16 16"/>
        <Sprite ID="4000005" Name="Score" Position="372 42" Size="600 40" Texture="images/Invisible.png" Text="0" Font="ArialBold24" TextAlign="Left"/>
      </StaticBody>
    </WorldSpace>
  </Layer>
</World>
