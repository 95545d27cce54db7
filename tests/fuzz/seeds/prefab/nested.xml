<Prefab>
  <Material Name="Felt"/>
  <Constraint Type="Hinge" A="a" B="b"/>
  <Fracture Body="a" Toughness="9"><Piece Body="c"/></Fracture>
  <StaticBody ID="1000000"><Shape Type="Segment" Size="90 0"/></StaticBody>
  <Body ID="1000001" Name="a"><Shape Type="Circle" Size="9 0" Material="Felt"><Sprite Clip="true"/></Shape></Body>
  <Body ID="1000002" Name="b" Position="30 0"><Property Name="p" Type="Element" Value="1000001"/></Body>
  <Body Name="c"/>
  <Joint Type="Pivot" BodyA="1000000" BodyB="1000002"/>
  <Instance File="prefabs/see-saw.prefab.xml" Position="9 9"><Member Of="1000001" Mass="3"/></Instance>
  <Instance File="gone.prefab.xml"/>
</Prefab>
