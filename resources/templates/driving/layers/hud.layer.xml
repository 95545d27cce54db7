<?xml version="1.0" encoding="UTF-8"?>
<Layer Version="1" Name="HUD" Fixed="true">
  <WorldSpace ID="900003" Position="640 360">
    <StaticBody ID="1900003">
      <Sprite ID="4900300" Name="Coin icon" Position="48 46" Size="40 40" Texture="images/coin.png" Frames="8 1">
        <Wire Key="1" When="Press" Input="restart" Do="LoadWorld"/>
      </Sprite>
      <Sprite ID="4900301" Name="Score" Position="136 46" Size="120 40" Texture="images/Invisible.png" Text="× {coins}" Font="ArialBold24" TextAlign="Left"/>
    </StaticBody>
  </WorldSpace>
</Layer>
