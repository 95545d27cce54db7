<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="HUD" Fixed="true">
  <WorldSpace ID="900003" Position="640 360">
    <StaticBody ID="1900003">
      <Sprite ID="4900300" Name="Score" Position="150 46" Size="240 40" Texture="images/Invisible.png" Text="Shots: {shots}" Font="ArialBold24" TextAlign="Left"/>
    </StaticBody>
  </WorldSpace>
</Layer>
