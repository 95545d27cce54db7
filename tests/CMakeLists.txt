find_package(Catch2 REQUIRED) # Version 2.13 or 3.
include(Catch)

# A folder or a tag named after a system holds the tests that run only there.
if(WIN32)
  set(other_system linux)
else()
  set(other_system windows)
endif()
if(CMAKE_CROSSCOMPILING)
  set(drive Z:) # Wine's name for the root.
endif()

# The engine's tests link no editor code. Those that look at pictures use Qt, and are left out without it.
function(orbsmith_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FOLDERS;LINK;PRECOMPILE")
  list(TRANSFORM tests_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${tests_FOLDERS})
  list(FILTER sources EXCLUDE REGEX /${other_system}/)
  if(ORBSMITH_EDITOR)
    list(APPEND sources application.cpp)
    list(APPEND tests_LINK Qt6::Widgets)
  else()
    foreach(source ${sources})
      file(STRINGS ${source} needs_qt REGEX support/pictures.h)
      if(needs_qt)
        list(REMOVE_ITEM sources ${source})
      endif()
    endforeach()
  endif()
  if(WIN32)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/resources/packaging/windows/program.rc)
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE orbsmith_support Catch2::Catch2WithMain ${tests_LINK})
  orbsmith_compile_by_folder(${name})
  target_precompile_headers(${name} PRIVATE support/catch.h <filesystem> <fmt/format.h> <ranges> ${tests_PRECOMPILE})
  # On Windows they open real windows, which would take the keyboard from each other.
  if(WIN32 AND Qt6::Test IN_LIST tests_LINK)
    set(lock RESOURCE_LOCK display)
  endif()
  catch_discover_tests(${name} TEST_SPEC ~[${other_system}]~[.] PROPERTIES TIMEOUT 300 ${lock})
endfunction()

orbsmith_layer(support support PUBLIC orbsmith_project orbsmith_runtime Catch2::Catch2)
target_compile_definitions(orbsmith_support PUBLIC
  ORBSMITH_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" ORBSMITH_PROGRAM="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/orbsmith${CMAKE_EXECUTABLE_SUFFIX}"
  ORBSMITH_HOST="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/orbsmith_host")

add_library(orbsmith_trials STATIC fuzz/readers.cpp)
target_link_libraries(orbsmith_trials PUBLIC orbsmith_check orbsmith_import orbsmith_merge orbsmith_runtime)
# Every build compiles it, for the warnings and the linter. Only Clang can link it.
add_library(orbsmith_fuzz_entry OBJECT fuzz/entry.cpp fuzz/mutator.cpp)
target_link_libraries(orbsmith_fuzz_entry PUBLIC orbsmith_trials)
if(ORBSMITH_FUZZ)
  add_executable(orbsmith_fuzz)
  target_link_libraries(orbsmith_fuzz PRIVATE orbsmith_fuzz_entry -fsanitize=fuzzer)
endif()

if(ORBSMITH_EDITOR)
  find_package(Qt6 REQUIRED COMPONENTS Test)
endif()
if(ORBSMITH_EDITOR AND NOT WIN32)
  include(bench/benches.cmake)
endif()

# Tests do not need to be fast, and at -O2 they take twice as long to compile.
add_compile_options(-O0)
orbsmith_tests(orbsmith_engine_tests FOLDERS engine LINK orbsmith_devices orbsmith_library orbsmith_offscreen orbsmith_pack orbsmith_robot orbsmith_trials box2d::box2d nlohmann_json::nlohmann_json pugixml::pugixml)
if(NOT ORBSMITH_EDITOR)
  return()
endif()

orbsmith_tests(orbsmith_editor_tests FOLDERS app editor LINK orbsmith_merge orbsmith_ui qscintilla Qt6::Test PRECOMPILE <QObject> <QProcess>)
set_source_files_properties(application.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(orbsmith_editor_tests orbsmith orbsmith-player)

foreach(scale 1.5 2)
  add_test(NAME "The window works at display scale ${scale}" COMMAND orbsmith_editor_tests [scale])
  set_tests_properties("The window works at display scale ${scale}" PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

if(WIN32)
  return()
endif()

orbsmith_tests(orbsmith_random_user FOLDERS random_user LINK orbsmith_ui Qt6::Test ${CMAKE_DL_LIBS})
set_target_properties(orbsmith_random_user PROPERTIES ENABLE_EXPORTS ON) # So that a stack has names.
file(GLOB sources CONFIGURE_DEPENDS pictures/*.cpp)
add_executable(orbsmith_pictures ${sources} application.cpp)
target_link_libraries(orbsmith_pictures PRIVATE orbsmith_support orbsmith_ui Catch2::Catch2WithMain Qt6::Test)
add_executable(orbsmith_host host/main.cpp)
target_link_libraries(orbsmith_host PRIVATE Orbsmith::Orbsmith ${CMAKE_DL_LIBS})
add_dependencies(orbsmith_editor_tests orbsmith_host)

add_test(NAME "The example builds and runs against an installed copy"
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/example.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties("The example builds and runs against an installed copy" PROPERTIES TIMEOUT 300)

foreach(target web linux windows)
  add_test(NAME "An exported game plays on ${target}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/players/run.sh ${target} ${PROJECT_BINARY_DIR})
  set_tests_properties("An exported game plays on ${target}" PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()

add_subdirectory(${PROJECT_SOURCE_DIR}/loaders/box2d/orbsmith box2d_loader)
orbsmith_compile_by_folder(orbsmith_flat)
add_executable(orbsmith_run_box2d players/loaders/run_box2d.cpp)
target_link_libraries(orbsmith_run_box2d PRIVATE orbsmith_flat)
pkg_check_modules(sdl_image IMPORTED_TARGET SDL2_image)
if(sdl_image_FOUND)
  add_executable(orbsmith_box2d_example ${PROJECT_SOURCE_DIR}/loaders/box2d/main.cpp)
  target_link_libraries(orbsmith_box2d_example PRIVATE orbsmith_flat PkgConfig::sdl PkgConfig::sdl_image)
endif()
foreach(target box2d love phaser)
  add_test(NAME "The loader for ${target} gives the same levels" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/players/run.sh ${target} ${PROJECT_BINARY_DIR})
  set_tests_properties("The loader for ${target} gives the same levels" PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()

# Compiled here too, for the warnings and the linter. It needs only the headers of SDL.
add_library(orbsmith_example OBJECT ${PROJECT_SOURCE_DIR}/docs/example-game/main.cpp)
target_link_libraries(orbsmith_example PRIVATE Orbsmith::Orbsmith)
