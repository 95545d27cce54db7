# Loads Orbsmith's flat JSON levels into Box2D 2.4.
find_package(box2d 2.4 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(orbsmith_flat STATIC actor.cpp contact_rules.cpp layer.cpp level.cpp link.cpp thing.cpp zones.cpp)
set_target_properties(orbsmith_flat PROPERTIES UNITY_BUILD ON)
target_compile_features(orbsmith_flat PUBLIC cxx_std_20)
target_include_directories(orbsmith_flat PUBLIC ..)
target_link_libraries(orbsmith_flat PUBLIC box2d::box2d nlohmann_json::nlohmann_json)
