# orbsmith-player, which plays any Game version with the system's libraries, or else a standalone player.
if(EMSCRIPTEN)
  set(entry web/main.cpp)
else()
  set(entry desktop/main.cpp)
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(orbsmith-player ${sources} ${entry})
orbsmith_compile_by_folder(orbsmith-player)
target_compile_definitions(orbsmith-player PRIVATE
  ORBSMITH_VERSION="${PROJECT_VERSION}" ORBSMITH_IS_STANDALONE=$<BOOL:${ORBSMITH_LIBRARY_SOURCES}>)
target_link_libraries(orbsmith-player PRIVATE orbsmith_devices orbsmith_render CLI11::CLI11 PkgConfig::sdl)
