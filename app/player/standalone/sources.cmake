# Writes the hash of each source of the players to OUTPUT. An export takes a player only if its list is the editor's own,
# since one from other sources might play the game differently.
function(orbsmith_list_player_sources output)
  set(patterns app/player/* shaders/canvas.* shaders/sampling.glsl)
  foreach(layer base devices geometry image library model physics platform project render runtime script stage text xml)
    list(APPEND patterns engine/${layer}/*.cpp engine/${layer}/*.h)
  endforeach()
  list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${output} DEPENDS ${paths} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} -E sha256sum ${sources} > ${output})
  add_custom_target(orbsmith_player_sources DEPENDS ${output})
endfunction()
