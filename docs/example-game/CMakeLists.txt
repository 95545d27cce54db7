cmake_minimum_required(VERSION 3.25)
project(ExampleGame LANGUAGES CXX)

find_package(Orbsmith 0.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image)

add_executable(example-game main.cpp)
target_link_libraries(example-game PRIVATE Orbsmith::Orbsmith PkgConfig::sdl)
