<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="HUD" Fixed="true">
  <WorldSpace ID="900000" Position="640 360">
    <StaticBody ID="1900000">
      <Sprite ID="4900001" Name="Heart" Position="48 46" Size="40 40" Texture="images/heart.png"/>
      <Sprite ID="4900002" Name="Heart" Position="92 46" Size="40 40" Texture="images/heart.png"/>
      <Sprite ID="4900003" Name="Heart" Position="136 46" Size="40 40" Color="1 1 1 0.6" Texture="images/heart.png" Shader="Grey"/>
      <Sprite ID="4900010" Name="Coin" Position="1150 46" Size="40 40" Texture="images/coin.png" Frames="8 1" Shader="Shine"/>
      <Sprite ID="4900011" Name="Score" Position="1218 46" Size="84 40" Texture="images/Invisible.png" Text="× 12" Font="ArialBold24" TextAlign="Left"/>
    </StaticBody>
  </WorldSpace>
</Layer>
