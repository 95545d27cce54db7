# The sanitizers bring an allocator of their own. On Windows, Qt's libraries would not share ours.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=" OR WIN32)
  add_library(orbsmith_allocator INTERFACE)
else()
  find_package(mimalloc REQUIRED)
  add_library(orbsmith_allocator OBJECT allocator/allocator.cpp)
  target_link_libraries(orbsmith_allocator PUBLIC mimalloc)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(orbsmith ${sources})
orbsmith_compile_by_folder(orbsmith)
target_compile_definitions(orbsmith PRIVATE ORBSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(orbsmith PRIVATE
  orbsmith_allocator orbsmith_check orbsmith_import orbsmith_merge orbsmith_offscreen orbsmith_pack orbsmith_runtime orbsmith_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(orbsmith orbsmith_player_sources)

if(WIN32)
  set_target_properties(orbsmith PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
  target_sources(orbsmith PRIVATE ${PROJECT_SOURCE_DIR}/resources/packaging/windows/program.rc)
  add_dependencies(orbsmith orbsmith_console)
endif()

add_subdirectory(player)
