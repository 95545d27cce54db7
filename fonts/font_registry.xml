<?xml version="1.0" encoding="UTF-8"?>
<!-- Sizes are points at 96 dpi. Liberation's fonts have the metrics of Arial, Times and Courier. -->
<Fonts>
  <Font Name="Arial12" Family="Liberation Sans" Size="12"/>
  <Font Name="Arial18" Family="Liberation Sans" Size="18"/>
  <Font Name="Arial24" Family="Liberation Sans" Size="24"/>
  <Font Name="ArialBold18" Family="Liberation Sans" Size="18" Bold="true"/>
  <Font Name="ArialBold24" Family="Liberation Sans" Size="24" Bold="true"/>
  <Font Name="ArialBold48" Family="Liberation Sans" Size="48" Bold="true"/>
  <Font Name="Serif18" Family="Liberation Serif" Size="18"/>
  <Font Name="Mono12" Family="Liberation Mono" Size="12"/>
</Fonts>
