<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orbsmith-world+xml">
    <comment>Orbsmith world</comment>
    <sub-class-of type="application/xml"/>
    <icon name="orbsmith"/>
    <glob pattern="*.world.xml"/>
  </mime-type>
</mime-info>
