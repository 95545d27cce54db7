<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Sprite ID="4000000" Name="Score" Size="220 40" Texture="images/Invisible.png" Text="Coins: {coins}" Font="ArialBold24" TextAlign="Left"/>
  </StaticBody>
</Prefab>
