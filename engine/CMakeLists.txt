orbsmith_layer(geometry geometry PRIVATE Boost::headers)
orbsmith_layer(model model PUBLIC orbsmith_geometry fmt::fmt tl::expected)
orbsmith_layer(xml xml PUBLIC orbsmith_model PRIVATE pugixml::pugixml)
orbsmith_layer(project project PUBLIC orbsmith_xml PRIVATE PkgConfig::stb)
orbsmith_layer(check check PUBLIC orbsmith_project PRIVATE orbsmith_script)
orbsmith_layer(pack pack PUBLIC orbsmith_project PRIVATE PkgConfig::xxhash)
orbsmith_layer(physics physics PUBLIC orbsmith_model PRIVATE box2d::box2d Boost::headers)
orbsmith_layer(stage stage PUBLIC orbsmith_physics orbsmith_xml)
orbsmith_layer(script script PUBLIC orbsmith_project orbsmith_stage PRIVATE PkgConfig::lua)
orbsmith_layer(runtime runtime PUBLIC orbsmith_script PRIVATE orbsmith_pack)
orbsmith_layer(render render PUBLIC orbsmith_project Qt6::Gui PRIVATE PkgConfig::epoxy PkgConfig::stb)
qt_add_resources(orbsmith_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${PROJECT_SOURCE_DIR}/shaders/canvas.vert ${PROJECT_SOURCE_DIR}/shaders/canvas.frag
    ${PROJECT_SOURCE_DIR}/shaders/sampling.glsl ${PROJECT_SOURCE_DIR}/shaders/sprite_prelude.glsl)
