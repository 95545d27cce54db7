# The C library's sines, powers and logarithms differ in their last bit from one processor to the next, and a run
# must not. This takes musl's out of its archive, as one object file, which every program and the library link.
# In a program, Box2D and Lua then call these too. For the library, see platform/rebind_math.h.
set(portable_functions
  acos asin atan atan2 atan2f cos cosf cosh exp expf expm1 hypot log log10 log2 pow sin sincos sincosf sinf sinh tan tanh)

# A player for the web or Windows compiles the same functions from musl's source.
if(CMAKE_CROSSCOMPILING)
  orbsmith_compile_musl(orbsmith_portable_math ${portable_functions})
  target_link_libraries(orbsmith_geometry INTERFACE $<TARGET_OBJECTS:orbsmith_portable_math>)
  add_dependencies(orbsmith_geometry orbsmith_portable_math)
  return()
endif()

find_file(MUSL_ARCHIVE libc.a REQUIRED NO_DEFAULT_PATH DOC "musl's static C library"
  PATHS /usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-musl /usr/lib/musl/lib /usr/${CMAKE_SYSTEM_PROCESSOR}-linux-musl/lib64)
set(portable_math ${CMAKE_CURRENT_BINARY_DIR}/portable_math.o)
list(TRANSFORM portable_functions PREPEND --undefined= OUTPUT_VARIABLE wanted)
list(TRANSFORM portable_functions PREPEND --keep-global-symbol= OUTPUT_VARIABLE shown)
# It is GNU's linker whatever the compiler, since LLVM's takes no input that is only an archive.
execute_process(COMMAND ld --relocatable -z noexecstack ${wanted} ${MUSL_ARCHIVE} -o ${portable_math}
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_OBJCOPY} ${shown} ${portable_math} COMMAND_ERROR_IS_FATAL ANY)
target_link_options(orbsmith_geometry INTERFACE ${portable_math})
