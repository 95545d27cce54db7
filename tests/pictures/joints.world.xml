<?xml version="1.0" encoding="UTF-8"?>
<World Version="1" Background="0.11 0.11 0.13 1">
  <Layer Name="Joints">
    <WorldSpace Position="640 360">
      <StaticBody ID="1000000">
        <Sprite Position="370 267" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Pin" TextAlign="Center"/>
        <Sprite Position="550 267" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Slide" TextAlign="Center"/>
        <Sprite Position="730 267" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Pivot" TextAlign="Center"/>
        <Sprite Position="910 267" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Groove" TextAlign="Center"/>
        <Sprite Position="370 417" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Spring" TextAlign="Center"/>
        <Sprite Position="550 417" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Weld" TextAlign="Center"/>
        <Sprite Position="730 417" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Piston" TextAlign="Center"/>
        <Sprite Position="910 417" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Wheel" TextAlign="Center"/>
        <Sprite Position="370 567" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Motor" TextAlign="Center"/>
        <Sprite Position="550 567" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Pulley" TextAlign="Center"/>
        <Sprite Position="730 567" Size="100 20" Locked="true" Texture="images/Invisible.png" Text="Gear" TextAlign="Center"/>
      </StaticBody>
      <Body ID="1000001" Position="370 230">
        <Shape Type="Polygon" Points="-30 -14, 30 -14, 30 14, -30 14"/>
      </Body>
      <Body ID="1000002" Position="550 230">
        <Shape Type="Polygon" Points="-30 -14, 30 -14, 30 14, -30 14"/>
      </Body>
      <Body ID="1000003" Position="730 205">
        <Shape Type="Polygon" Points="-55 -11, 55 -11, 55 11, -55 11"/>
      </Body>
      <Body ID="1000004" Position="910 205">
        <Shape Type="Polygon" Points="-30 -16, 30 -16, 30 16, -30 16"/>
      </Body>
      <Body ID="1000005" Position="370 380">
        <Shape Type="Polygon" Points="-30 -14, 30 -14, 30 14, -30 14"/>
      </Body>
      <Body ID="1000006" Position="520 353">
        <Shape Type="Polygon" Points="-13 -42, 13 -42, 13 42, -13 42"/>
      </Body>
      <Body ID="1000007" Position="555 382">
        <Shape Type="Polygon" Points="-48 -13, 48 -13, 48 13, -48 13"/>
      </Body>
      <Body ID="1000008" Position="730 355">
        <Shape Type="Polygon" Points="-28 -22, 28 -22, 28 22, -28 22"/>
      </Body>
      <Body ID="1000009" Position="910 329">
        <Shape Type="Polygon" Points="-55 -16, 55 -16, 55 16, -55 16"/>
      </Body>
      <Body ID="1000010" Position="910 367">
        <Shape Type="Circle" Size="29 0"/>
      </Body>
      <Body ID="1000011" Position="345 530">
        <Shape Type="Polygon" Points="-30 -14, 30 -14, 30 14, -30 14"/>
      </Body>
      <Body ID="1000012" Position="510 530">
        <Shape Type="Polygon" Points="-20 -14, 20 -14, 20 14, -20 14"/>
      </Body>
      <Body ID="1000013" Position="590 510">
        <Shape Type="Polygon" Points="-20 -14, 20 -14, 20 14, -20 14"/>
      </Body>
      <Body ID="1000014" Position="705 505">
        <Shape Type="Circle" Size="38 0"/>
      </Body>
      <Body ID="1000015" Position="765 505">
        <Shape Type="Circle" Size="22 0"/>
      </Body>
      <Joint Type="Pin" BodyA="1000000" BodyB="1000001" Position="370 155"/>
      <Joint Type="Slide" BodyA="1000000" BodyB="1000002" Position="550 155" Min="30" Max="82"/>
      <Joint Type="Pivot" BodyA="1000000" BodyB="1000003" Pivot="688 205" Lower="-70" Upper="45"/>
      <Joint Type="Groove" BodyA="1000000" BodyB="1000004" Position="850 205" Groove="970 205"/>
      <Joint Type="Spring" BodyA="1000000" BodyB="1000005" Position="370 305"/>
      <Joint Type="Weld" BodyA="1000006" BodyB="1000007" Position="0 29" Collide="false"/>
      <Joint Type="Piston" BodyA="1000000" BodyB="1000008" Position="730 355" Lower="-58" Upper="58"/>
      <Joint Type="Wheel" BodyA="1000009" BodyB="1000010" Position="0 38" MotorSpeed="90" MotorForce="1000" Collide="false"/>
      <Joint Type="Motor" BodyA="1000000" BodyB="1000011" Offset="405 470"/>
      <Joint Type="Pulley" BodyA="1000012" BodyB="1000013" OverA="510 460" OverB="590 460"/>
      <Joint Type="Gear" BodyA="1000014" BodyB="1000015" Ratio="1.7"/>
    </WorldSpace>
  </Layer>
</World>
