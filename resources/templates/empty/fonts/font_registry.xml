<?xml version="1.0" encoding="UTF-8"?>
<!-- These add to the built-in fonts. Give a Family, or a File in this folder. Sizes are in points. -->
<Fonts>
  <Font Name="Title" Family="Liberation Sans" Size="36" Bold="true"/>
</Fonts>
