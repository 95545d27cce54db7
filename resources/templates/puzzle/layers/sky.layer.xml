<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="Sky" Locked="true" Fixed="true">
  <WorldSpace ID="900000" Position="640 360">
    <StaticBody ID="1900000">
      <Sprite ID="4900000" Name="Sky" Position="640 360" Size="1280 720" Texture="images/sky.png"/>
    </StaticBody>
  </WorldSpace>
</Layer>
