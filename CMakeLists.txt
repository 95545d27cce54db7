cmake_minimum_required(VERSION 3.25)
project(Orbsmith VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)

find_program(CCACHE ccache)
if(CCACHE)
  # The sloppiness lets ccache work with precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# A switch that lacks a case is an error, so that the compiler lists what a new kind or Type lacks.
# Fused multiply-add is off so that a run gives the same bits on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror=switch -Wno-missing-field-initializers -ffp-contract=off)

# Compiles the sources of each folder as one, so that the headers which they share are read once. A private name must
# therefore be unique within its folder.
function(orbsmith_compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# One layer: every source below the calling folder's FOLDER, as the static library orbsmith_NAME. With VARIANTS, only
# those of its subfolders are taken.
function(orbsmith_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "PUBLIC;PRIVATE;VARIANTS")
  if(layer_VARIANTS)
    list(TRANSFORM layer_VARIANTS REPLACE "(.+)" "${folder}/\\1/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${layer_VARIANTS})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  endif()
  add_library(orbsmith_${name} STATIC ${sources})
  orbsmith_compile_by_folder(orbsmith_${name})
  target_include_directories(orbsmith_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(orbsmith_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

include(app/player/standalone/sources.cmake)

if(WIN32)
  include(engine/platform/windows/options.cmake)
endif()

# With this set, the build makes one standalone player and nothing else. ./dev players sets it.
if(ORBSMITH_PLAYER_FOLDER)
  include(app/player/standalone/player.cmake)
  return()
endif()

option(ORBSMITH_EDITOR "Build the editor and the commands, which need Qt, as well as the engine" ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(ORBSMITH_EDITOR)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets OPTIONAL_COMPONENTS Svg)
endif()
find_package(ZLIB REQUIRED)
if(ORBSMITH_LIBRARY_SOURCES)
  include(resources/packaging/windows/libraries.cmake)
else()
  include(resources/packaging/find_libraries.cmake)
endif()

# The program finds its built-in assets here, in the build folder as when installed: see builtInFolder().
if(WIN32)
  set(ORBSMITH_DATA_DIR ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/share/orbsmith)
else()
  set(ORBSMITH_DATA_DIR ${PROJECT_BINARY_DIR}/share/orbsmith)
endif()
file(MAKE_DIRECTORY ${ORBSMITH_DATA_DIR})
set(ORBSMITH_DATA_FOLDERS docs images shaders fonts loaders resources/behaviours resources/parts resources/prefabs resources/samples
  resources/sounds resources/templates resources/tilesets)
list(TRANSFORM ORBSMITH_DATA_FOLDERS PREPEND ${PROJECT_SOURCE_DIR}/)
foreach(folder ${ORBSMITH_DATA_FOLDERS})
  cmake_path(GET folder FILENAME name)
  if(CMAKE_HOST_WIN32)
    file(COPY ${folder} DESTINATION ${ORBSMITH_DATA_DIR})
  else()
    file(CREATE_LINK ${folder} ${ORBSMITH_DATA_DIR}/${name} SYMBOLIC)
  endif()
endforeach()
if(NOT WIN32)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/dev ${ORBSMITH_DATA_DIR}/dev SYMBOLIC) # The Export dialog builds players with it.
endif()
orbsmith_list_player_sources(${ORBSMITH_DATA_DIR}/players/sources.sha256)

add_subdirectory(engine)
if(ORBSMITH_EDITOR)
  add_subdirectory(editor)
  add_subdirectory(app)
endif()
add_subdirectory(resources/packaging)

find_package(Catch2 QUIET)
option(BUILD_TESTING "Build the tests, which need Catch2" ${Catch2_FOUND})
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
