<?xml version="1.0" encoding="UTF-8"?>
<Shaders>
  <Shader Name="Water" File="water.glsl" Help="Waves along the top edge, with foam and glints below"/>
  <Shader Name="Glow" File="glow.glsl" Help="A soft round light that breathes. Best with Add blending"/>
  <Shader Name="Dissolve" File="dissolve.glsl" Help="Burns away and comes back"/>
  <Shader Name="Outline" File="outline.glsl" Help="A white rim just inside the picture's edge"/>
  <Shader Name="Sway" File="sway.glsl" Help="Bends in the wind, with its foot fixed"/>
  <Shader Name="Shine" File="shine.glsl" Help="A glint that sweeps across now and then"/>
  <Shader Name="Scroll" File="scroll.glsl" Help="Runs the texture to the right at 60 px/s, for conveyors"/>
  <Shader Name="Grey" File="grey.glsl" Help="Takes the colour out of the texture"/>
  <Shader Name="Vignette" File="vignette.glsl" Help="Clear in the middle and solid at the corners. Put it over the screen in black"/>
</Shaders>
