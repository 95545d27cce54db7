<World><Layer><WorldSpace><StaticBody ID="1000000"/>
<Body ID="1000001" Position="40 30" Mass="1" Moment="90"><Shape Type="Circle" Size="20 0"/></Body>
<Body ID="1000002" Position="70 30" Angle="9"/>
<Joint Type="Spring" BodyA="1000000" BodyB="1000002" Position="90 30"/>
<Joint Type="Weld" BodyA="1000001" BodyB="1000002" Position="4 4" MaxForce="10"/>
<Joint Type="Piston" BodyA="1000000" BodyB="1000002" Position="10 50"/>
<Joint Type="Wheel" BodyA="1000001" BodyB="1000002" Position="0 90"/>
<Joint Type="Motor" BodyA="1000000" BodyB="1000002"/>
<Joint Type="Pin" BodyA="1000000" BodyB="1000001" Position="40 10"/>
<Joint Type="Slide" BodyA="1000000" BodyB="1000001" Min="0" Max="30"/>
<Joint Type="Pivot" BodyA="1000000" BodyB="1000001"/>
<Joint Type="Groove" BodyA="1000000" BodyB="1000001" Position="20 30" Groove="60 30"/>
</WorldSpace></Layer></World>
