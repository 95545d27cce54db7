<?xml version="1.0" encoding="UTF-8"?>
<Shaders>
  <Shader Name="Water" File="water.glsl" Help="Waves along the top edge, with foam and glints below"/>
  <Shader Name="Glow" File="glow.glsl" Help="A soft round light that breathes. Best with Add blending"/>
</Shaders>
