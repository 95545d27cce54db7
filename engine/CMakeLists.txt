if(ORBSMITH_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

# These layers are in every player.
orbsmith_layer(base base PUBLIC Boost::headers fmt::fmt tl::expected)
if(ORBSMITH_LIBRARY_SOURCES)
  orbsmith_layer(platform platform VARIANTS ${ORBSMITH_PLATFORM_VARIANTS} fontless PUBLIC orbsmith_base)
else()
  orbsmith_layer(platform platform VARIANTS linux threaded fontconfig shared_library
    PUBLIC orbsmith_base PRIVATE box2d::box2d PkgConfig::fontconfig PkgConfig::lua ${CMAKE_DL_LIBS})
endif()
orbsmith_layer(geometry geometry PUBLIC orbsmith_base PRIVATE Boost::headers polyclipping)
include(geometry/portable_math.cmake)
orbsmith_layer(model model PUBLIC orbsmith_geometry orbsmith_platform)
orbsmith_layer(xml xml PUBLIC orbsmith_model PRIVATE pugixml::pugixml)
orbsmith_layer(project project PUBLIC orbsmith_xml PRIVATE PkgConfig::lua PkgConfig::stb)
orbsmith_layer(physics physics PUBLIC orbsmith_model PRIVATE box2d::box2d Boost::headers)
orbsmith_layer(stage stage PUBLIC orbsmith_physics orbsmith_xml)
orbsmith_layer(script script PUBLIC orbsmith_project orbsmith_stage PRIVATE PkgConfig::lua)
orbsmith_layer(runtime runtime PUBLIC orbsmith_script)
target_compile_definitions(orbsmith_runtime PRIVATE XXH_INLINE_ALL)
orbsmith_layer(devices devices PUBLIC orbsmith_runtime PRIVATE PkgConfig::sdl PkgConfig::sdl_mixer)
orbsmith_layer(image image PUBLIC orbsmith_project PRIVATE PkgConfig::stb)
orbsmith_layer(text text PUBLIC orbsmith_image PRIVATE PkgConfig::freetype PkgConfig::harfbuzz PkgConfig::icu)
orbsmith_layer(render render PUBLIC orbsmith_text)
foreach(shader canvas.vert canvas.frag sampling.glsl sprite_prelude.glsl)
  string(MAKE_C_IDENTIFIER ${shader} variable)
  file(READ ${PROJECT_SOURCE_DIR}/shaders/${shader} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
configure_file(render/built_in_shaders.h.in generated/built_in_shaders.h @ONLY)
target_include_directories(orbsmith_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
if(ORBSMITH_LIBRARY_SOURCES)
  return()
endif()

orbsmith_layer(offscreen offscreen PUBLIC orbsmith_render PRIVATE PkgConfig::egl)
orbsmith_layer(timeline timeline PUBLIC orbsmith_runtime)
orbsmith_layer(robot robot PUBLIC orbsmith_timeline PRIVATE Boost::headers)
orbsmith_layer(check check PUBLIC orbsmith_project PRIVATE orbsmith_script)
orbsmith_layer(pack pack PUBLIC orbsmith_text PRIVATE orbsmith_render orbsmith_stage box2d::box2d
  nlohmann_json::nlohmann_json PkgConfig::harfbuzz_subset PkgConfig::xxhash PkgConfig::zip ZLIB::ZLIB)
orbsmith_layer(import import PUBLIC orbsmith_image
  PRIVATE Boost::headers nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::stb PkgConfig::zstd ZLIB::ZLIB)
orbsmith_layer(merge merge PUBLIC orbsmith_project PRIVATE orbsmith_check pugixml::pugixml)
# dtl has a member that cannot compile. Nothing calls it, but Clang 19 and later read it unless told to wait.
set_source_files_properties(merge/sequences.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
  "$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")

# The public library: the layers above behind two headers, with no other symbol showing.
file(GLOB sources CONFIGURE_DEPENDS library/*.cpp)
add_library(orbsmith_library SHARED ${sources})
add_library(Orbsmith::Orbsmith ALIAS orbsmith_library)
orbsmith_compile_by_folder(orbsmith_library)
target_compile_features(orbsmith_library PUBLIC cxx_std_20)
target_include_directories(orbsmith_library PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/library/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(orbsmith_library PRIVATE orbsmith_runtime box2d::box2d PkgConfig::lua ${CMAKE_DL_LIBS})
# It is never unloaded, since Box2D and Lua call into it.
target_link_options(orbsmith_library PRIVATE LINKER:-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/library/exports.map)
set_target_properties(orbsmith_library PROPERTIES
  OUTPUT_NAME orbsmith EXPORT_NAME Orbsmith VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
