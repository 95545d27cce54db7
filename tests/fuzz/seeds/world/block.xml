<World Name="Block" CameraTarget="1000001" CameraBounds="0 0 900 900">
  <!-- a comment -->
  <Physics Gravity="0 400" Substeps="2">
    <Material Name="Felt" Friction="0.9"/>
    <CollisionLayer Index="2" Name="Foes"/>
    <Pair A="Felt" B="Wood" Friction="0.2"/>
    <Constraint Type="Hinge" A="a" B="b"/>
    <Fracture Body="a" Toughness="1"><Piece Body="left"/><Piece Body="right"/></Fracture>
  </Physics>
  <Layer Parallax="0.5 1">
    <WorldSpace ID="1" Position="64 36" Bounds="-99 -99 900 900">
      <StaticBody ID="1000000">
        <Shape Type="Chain" Points="-90 30, 0 20, 200 30"/>
        <Shape Type="Segment" Position="0 9" Size="90 9" OneWay="true"/>
        <Sprite Size="80 40" Text="Hi" Texture="images/crate.png" Odd="1"><Other a="b">text</Other></Sprite>
      </StaticBody>
      <Body ID="1000001" Name="a" Velocity="0 900" Mass="2">
        <Shape Type="Polygon" Points="0 0, 50 0, 20 10, 0 30" Material="Felt"/>
        <Property Name="Friend" Type="Element" Value="1000002"/>
      </Body>
      <Body ID="1000002" Name="b" Position="70 0"><Shape Type="Circle" Size="20 0"/></Body>
      <Body Name="left"/>
      <Body Name="right"/>
    </WorldSpace>
  </Layer>
</World>
