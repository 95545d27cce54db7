# The public library as an ES module.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/library/*.cpp)
add_executable(orbsmith-engine bindings.cpp ${sources})
orbsmith_compile_by_folder(orbsmith-engine)
target_include_directories(orbsmith-engine PRIVATE ${PROJECT_SOURCE_DIR}/engine/library/include)
target_link_libraries(orbsmith-engine PRIVATE orbsmith_runtime embind)
target_link_options(orbsmith-engine PRIVATE -sEXPORT_ES6)
