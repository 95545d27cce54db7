<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000">
    <Sprite ID="4000000" Name="Torch" Size="32 80" Texture="images/torch.png">
      <Emitter Name="Smoke" Rate="10" Life="1.8" Position="0 -70" Area="6 2" Spread="24" Speed="50" Gravity="14 -8" Size="12" EndSize="52" Color="0.42 0.43 0.46 0.45" EndColor="0.7 0.7 0.72 0"/>
      <Emitter Name="Fire" Rate="50" Life="0.6" Position="0 -42" Area="12 4" Spread="24" Speed="40" Gravity="0 -130" Size="28" EndSize="6" Color="1 0.8 0.2 0.95" EndColor="0.9 0.15 0.05 0.25" Variety="0.45"/>
    </Sprite>
  </StaticBody>
</Prefab>
