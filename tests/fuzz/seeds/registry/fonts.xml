<?xml version="1.0" encoding="UTF-8"?>
<Fonts>
  <Font Name="Sign" Family="Liberation Sans" Size="13" Bold="true"/>
</Fonts>
