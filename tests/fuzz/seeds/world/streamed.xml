<?xml version="1.0" encoding="UTF-8"?>
<World AreaSize="1000" ActionRange="1500"><Area X="0" Y="0"><Property Name="n" Type="Int" Value="3"/></Area>
<Layer File="sky.layer.xml"/>
<Layer><WorldSpace><Instance File="prefabs/see-saw.prefab.xml" Position="900 0" Angle="9"/>
<Body Position="9000 9" Group="g/h"><Shape Type="Circle" Size="9 0" Sensor="true"/></Body>
<Body Name="it"><Event Name="OnUpdate">self:clone():move(9, 1) orb.find("it").Mass = 3</Event></Body>
</WorldSpace></Layer></World>
