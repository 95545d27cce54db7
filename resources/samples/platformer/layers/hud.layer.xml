<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="HUD" Fixed="true">
  <WorldSpace ID="900000" Position="640 360">
    <StaticBody ID="1900000">
      <Sprite ID="4900000" Name="Coin icon" Position="48 46" Size="40 40" Texture="images/coin.png" Frames="8 1" Shader="Shine"/>
      <Sprite ID="4900001" Name="Score" Position="136 46" Size="120 40" Texture="images/Invisible.png" Text="× {coins}" Font="ArialBold24" TextAlign="Left"/>
    </StaticBody>
  </WorldSpace>
</Layer>
