<?xml version="1.0" encoding="UTF-8"?>
<Prefab Version="1">
  <StaticBody ID="1000000"/>
  <Body ID="1000001" Name="Torso" Position="0 -22" Mass="0.9" AngularDamping="1">
    <Shape ID="2000000" Type="Polygon" Points="-15 -11.8, -11.1 -21.1, -1.8 -25, 1.8 -25, 11.1 -21.1, 15 -11.8, 15 11.8, 11.1 21.1, 1.8 25, -1.8 25, -11.1 21.1, -15 11.8" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000000" Color="0.25 0.55 0.85 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000002" Name="Head" Position="0 -62" Mass="0.3" AngularDamping="1">
    <Shape ID="2000001" Type="Circle" Size="14 0" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000001" Color="0.96 0.78 0.62 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000003" Name="Left upper arm" Position="-21 -30" Mass="0.2" AngularDamping="1">
    <Shape ID="2000002" Type="Polygon" Points="-5.5 -11.2, -4.1 -14.6, -0.7 -16, 0.7 -16, 4.1 -14.6, 5.5 -11.2, 5.5 11.2, 4.1 14.6, 0.7 16, -0.7 16, -4.1 14.6, -5.5 11.2" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000002" Color="0.25 0.55 0.85 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000004" Name="Left forearm" Position="-21 -4" Mass="0.17" AngularDamping="1">
    <Shape ID="2000003" Type="Polygon" Points="-5 -10.6, -3.7 -13.7, -0.6 -15, 0.6 -15, 3.7 -13.7, 5 -10.6, 5 10.6, 3.7 13.7, 0.6 15, -0.6 15, -3.7 13.7, -5 10.6" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000003" Color="0.96 0.78 0.62 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000005" Name="Left thigh" Position="-8 17" Mass="0.35" AngularDamping="1">
    <Shape ID="2000004" Type="Polygon" Points="-7 -12.8, -5.2 -17.2, -0.8 -19, 0.8 -19, 5.2 -17.2, 7 -12.8, 7 12.8, 5.2 17.2, 0.8 19, -0.8 19, -5.2 17.2, -7 12.8" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000004" Color="0.24 0.28 0.42 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000006" Name="Left shin" Position="-8 49" Mass="0.28" AngularDamping="1">
    <Shape ID="2000005" Type="Polygon" Points="-6 -13.7, -4.5 -17.5, -0.7 -19, 0.7 -19, 4.5 -17.5, 6 -13.7, 6 13.7, 4.5 17.5, 0.7 19, -0.7 19, -4.5 17.5, -6 13.7" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000005" Color="0.24 0.28 0.42 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000007" Name="Right upper arm" Position="21 -30" Mass="0.2" AngularDamping="1">
    <Shape ID="2000006" Type="Polygon" Points="-5.5 -11.2, -4.1 -14.6, -0.7 -16, 0.7 -16, 4.1 -14.6, 5.5 -11.2, 5.5 11.2, 4.1 14.6, 0.7 16, -0.7 16, -4.1 14.6, -5.5 11.2" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000006" Color="0.25 0.55 0.85 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000008" Name="Right forearm" Position="21 -4" Mass="0.17" AngularDamping="1">
    <Shape ID="2000007" Type="Polygon" Points="-5 -10.6, -3.7 -13.7, -0.6 -15, 0.6 -15, 3.7 -13.7, 5 -10.6, 5 10.6, 3.7 13.7, 0.6 15, -0.6 15, -3.7 13.7, -5 10.6" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000007" Color="0.96 0.78 0.62 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000009" Name="Right thigh" Position="8 17" Mass="0.35" AngularDamping="1">
    <Shape ID="2000008" Type="Polygon" Points="-7 -12.8, -5.2 -17.2, -0.8 -19, 0.8 -19, 5.2 -17.2, 7 -12.8, 7 12.8, 5.2 17.2, 0.8 19, -0.8 19, -5.2 17.2, -7 12.8" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000008" Color="0.24 0.28 0.42 1" Clip="true"/>
    </Shape>
  </Body>
  <Body ID="1000010" Name="Right shin" Position="8 49" Mass="0.28" AngularDamping="1">
    <Shape ID="2000009" Type="Polygon" Points="-6 -13.7, -4.5 -17.5, -0.7 -19, 0.7 -19, 4.5 -17.5, 6 -13.7, 6 13.7, 4.5 17.5, 0.7 19, -0.7 19, -4.5 17.5, -6 13.7" Friction="0.7" Elasticity="0.05">
      <Sprite ID="4000009" Color="0.24 0.28 0.42 1" Clip="true"/>
    </Shape>
  </Body>
  <Joint ID="3000000" Name="Neck" Type="Pivot" BodyA="1000001" BodyB="1000002" Pivot="0 -48" Lower="-35" Upper="35" Collide="false"/>
  <Joint ID="3000001" Name="Left shoulder" Type="Pivot" BodyA="1000001" BodyB="1000003" Pivot="-21 -41" Lower="-20" Upper="160" Collide="false"/>
  <Joint ID="3000002" Name="Left elbow" Type="Pivot" BodyA="1000003" BodyB="1000004" Pivot="-21 -16" Lower="-20" Upper="120" Collide="false"/>
  <Joint ID="3000003" Name="Left hip" Type="Pivot" BodyA="1000001" BodyB="1000005" Pivot="-8 2" Lower="-20" Upper="80" Collide="false"/>
  <Joint ID="3000004" Name="Left knee" Type="Pivot" BodyA="1000005" BodyB="1000006" Pivot="-8 33" Lower="-100" Upper="10" Collide="false"/>
  <Joint ID="3000005" Name="Right shoulder" Type="Pivot" BodyA="1000001" BodyB="1000007" Pivot="21 -41" Lower="-160" Upper="20" Collide="false"/>
  <Joint ID="3000006" Name="Right elbow" Type="Pivot" BodyA="1000007" BodyB="1000008" Pivot="21 -16" Lower="-120" Upper="20" Collide="false"/>
  <Joint ID="3000007" Name="Right hip" Type="Pivot" BodyA="1000001" BodyB="1000009" Pivot="8 2" Lower="-80" Upper="20" Collide="false"/>
  <Joint ID="3000008" Name="Right knee" Type="Pivot" BodyA="1000009" BodyB="1000010" Pivot="8 33" Lower="-10" Upper="100" Collide="false"/>
</Prefab>
