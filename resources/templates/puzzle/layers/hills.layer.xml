<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="Hills" Locked="true" Parallax="0.45 0" Repeat="1280 0">
  <WorldSpace ID="900002" Position="640 360">
    <StaticBody ID="1900002">
      <Sprite ID="4900200" Name="Hills" Position="640 580" Size="1280 360" Texture="images/hills.png"/>
    </StaticBody>
  </WorldSpace>
</Layer>
