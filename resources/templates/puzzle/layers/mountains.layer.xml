<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="Mountains" Locked="true" Parallax="0.15 0" Repeat="2048 0">
  <WorldSpace ID="900001" Position="640 360">
    <StaticBody ID="1900001">
      <Sprite ID="4900100" Name="Cloud" Position="300 150" Size="160 70" Texture="images/cloud.png"/>
      <Sprite ID="4900101" Name="Cloud" Position="1000 110" Size="192 84" Texture="images/cloud.png"/>
      <Sprite ID="4900102" Name="Mountains" Position="1024 420" Size="2048 400" Texture="images/mountains.png" TileSize="1024 400"/>
    </StaticBody>
  </WorldSpace>
</Layer>
