cmake_minimum_required(VERSION 3.21)
project(MyGame LANGUAGES CXX)

add_subdirectory(orbsmith)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image)
add_executable(my-game main.cpp)
target_link_libraries(my-game PRIVATE orbsmith_flat PkgConfig::sdl)
