<?xml version="1.0" encoding="UTF-8"?>
<!-- These add to the built-in shaders. A File is relative to this folder. -->
<Shaders>
  <Shader Name="Pulse" File="pulse.glsl" Help="An example to copy: it brightens and dims"/>
</Shaders>
