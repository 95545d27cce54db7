# One standalone player, for the system that the compiler targets. It is put into ORBSMITH_PLAYER_FOLDER with what an
# export needs beside it.
enable_language(C)
set(out ${ORBSMITH_PLAYER_FOLDER})

add_compile_options(-ffunction-sections -fdata-sections)
if(EMSCRIPTEN)
  set(ORBSMITH_PLATFORM_VARIANTS web posix)
  # Clang would turn some powers into other functions, whose last bit differs.
  add_compile_options(-Os -fwasm-exceptions -fno-builtin-pow $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
  add_compile_definitions(_GNU_SOURCE _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION _LIBCPP_DISABLE_DEPRECATION_WARNINGS)
  add_link_options(-Os -fwasm-exceptions --no-entry -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sENVIRONMENT=web
    -sMODULARIZE -sEXPORT_NAME=createOrbsmithEngine -sEXPORTED_RUNTIME_METHODS=FS,ccall -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0
    -Wno-version-check -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS)
elseif(WIN32)
  set(ORBSMITH_PLATFORM_VARIANTS windows threaded)
  add_compile_options(-O2)
  add_link_options(-static -s LINKER:--gc-sections)
else()
  set(ORBSMITH_PLATFORM_VARIANTS linux posix threaded)
  add_compile_options(-O2 -fno-pie)
  add_compile_definitions(_GNU_SOURCE)
  # Some file managers take a position-independent program for a library, and will not start it.
  add_link_options(-static-libstdc++ -static-libgcc -no-pie -s LINKER:--gc-sections)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
add_subdirectory(engine)
add_subdirectory(app/player)
include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
orbsmith_list_player_sources(${PROJECT_BINARY_DIR}/sources.sha256)

if(EMSCRIPTEN)
  target_compile_options(orbsmith_physics PRIVATE -O2)
  foreach(cold orbsmith_project orbsmith_xml orbsmith_text)
    target_compile_options(${cold} PRIVATE -Oz)
  endforeach()
  set(page ${PROJECT_SOURCE_DIR}/app/player/web/page)
  add_subdirectory(app/player/web/module)
  set(module ${PROJECT_SOURCE_DIR}/app/player/web/module)
  set(gather
    COMMAND ${CMAKE_COMMAND} -E make_directory ${out}/module
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:orbsmith-engine> $<TARGET_FILE_DIR:orbsmith-engine>/orbsmith-engine.wasm
      ${module}/orbsmith.js ${module}/orbsmith.d.ts ${out}/module
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:orbsmith-player> ${out}/engine.js
    COMMAND zopfli --i1 -c $<TARGET_FILE_DIR:orbsmith-player>/orbsmith-player.wasm > ${out}/engine.wasm.gz
    COMMAND ${CMAKE_COMMAND} -E cat ${page}/files.js ${page}/areas.js ${page}/touch_keys.js ${page}/main.js > ${out}/page.js
    COMMAND ${CMAKE_COMMAND} -E copy ${page}/index.html ${out})
else()
  set(gather COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:orbsmith-player> ${out}/player${CMAKE_EXECUTABLE_SUFFIX})
endif()
# The list of sources comes last, since it says that the player is whole.
add_custom_target(orbsmith_standalone ALL
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${out}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
  ${gather}
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_BINARY_DIR}/LICENCES.txt ${PROJECT_BINARY_DIR}/sources.sha256 ${out})
add_dependencies(orbsmith_standalone orbsmith-player orbsmith_player_sources)
