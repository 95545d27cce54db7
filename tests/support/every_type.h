#pragma once

#include "tests/support/worlds.h"

namespace orb::test {

/// One Element of each type, named by its type; one of each entry of the physics block; and a Body named
/// "spare".
inline World worldOfEveryType() {
    return worldFrom(
        R"(<World><Physics><Material Name="Felt"/><CollisionLayer Index="2" Name="Foes"/>
        <Pair A="Felt" B="Wood"/><Constraint Type="Hinge" A="spare" B="whole"/>
        <Fracture Body="whole" Toughness="900"><Piece Body="left"/><Piece Body="right"/></Fracture>
        </Physics><Layer><WorldSpace Name="WorldSpace" Position="640 360">
        <StaticBody ID="1000000" Name="StaticBody">
          <Shape Name="Segment" Type="Segment" Position="0 700" Size="1280 700"/>
          <Shape Name="Chain" Type="Chain" Position="100 500" Points="0 0, 100 50, 200 0"/>
          <Sprite Name="Sprite" Position="900 200" Size="80 40"/>
        <TileMap Name="TileMap" Tileset="tilesets/meadow.tileset.xml" Position="1100 100">
          <Row Y="0">49 56h</Row><Row Y="1" X="1">54</Row>
        </TileMap>
        </StaticBody>
        <Body ID="1000001" Name="Body" Position="400 300" AutoMoment="false">
          <Shape Name="Circle" Type="Circle" Size="20 0"/>
          <Shape Name="Polygon" Type="Polygon" Position="60 0" Points="0 0, 50 0, 60 40, 0 30"/>
          <Property Name="Friend" Type="Element" Value="1000002"/>
        </Body>
        <Body ID="1000002" Name="spare" Position="700 300"/>
        <Body Name="left" Position="890 400"><Sprite Size="20 40"/></Body>
        <Body Name="right" Position="910 400"><Sprite Size="20 40"/></Body>
        <Body ID="1000009" Name="whole" Position="900 400"><Shape Type="Circle" Size="20 0"/></Body>
        <Joint Name="Spring" Type="Spring" BodyA="1000000" BodyB="1000009" Position="900 300"/>
        <Joint Name="Weld" Type="Weld" BodyA="1000001" BodyB="1000009" Position="40 40"/>
        <Joint Name="Piston" Type="Piston" BodyA="1000000" BodyB="1000009" Position="1000 500"/>
        <Joint Name="Wheel" Type="Wheel" BodyA="1000001" BodyB="1000009" Position="0 90"/>
        <Joint Name="Motor" Type="Motor" BodyA="1000000" BodyB="1000009"/>
        <Joint Name="Pulley" Type="Pulley" BodyA="1000001" BodyB="1000009" OverA="400 50" OverB="900 50"/>
        <Joint Name="Gear" Type="Gear" BodyA="1000001" BodyB="1000009" Ratio="2"/>
        <Joint Name="Pin" Type="Pin" BodyA="1000000" BodyB="1000001" Position="400 100"/>
        <Joint Name="Slide" Type="Slide" BodyA="1000000" BodyB="1000001" Position="300 100" Min="0" Max="300"/>
        <Joint Name="Pivot" Type="Pivot" BodyA="1000000" BodyB="1000001"/>
        <Joint Name="Groove" Type="Groove" BodyA="1000000" BodyB="1000001" Position="200 300" Groove="600 300"/>
      </WorldSpace></Layer></World>)");
}

/// Raises a vector that is below the property's range.
inline Value fitting(const PropertyInfo& property, const Value& value) {
    return property.kind == ValueKind::Vector && property.range.least >= 1 ? Value(Vec2{320, 200}) : value;
}

} // namespace orb::test
