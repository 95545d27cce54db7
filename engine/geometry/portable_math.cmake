# The C library's sines, powers and logarithms differ in their last bit from one processor to the next, and a run
# must not. This takes musl's out of its archive, as one object file, which every program and the library link.
# In a program, Box2D and Lua then call these too. For the library, see platform/rebind_math.h.
set(portable_functions
  acos asin atan atan2 atan2f cos cosf cosh exp expf expm1 hypot log log10 log2 pow sin sincos sincosf sinf sinh tan tanh)

# For the web or Windows, the same functions are compiled from musl's source, with their tables and helpers.
if(EMSCRIPTEN OR WIN32)
  if(NOT ORBSMITH_MUSL_SOURCE)
    message(FATAL_ERROR "Set ORBSMITH_MUSL_SOURCE to a folder with the source of musl 1.2, whose math makes runs repeat exactly")
  endif()
  set(parts ${portable_functions} __cos __cosdf __expo2 __math_divzero __math_invalid __math_oflow __math_oflowf __math_uflow __math_uflowf
    __math_xflow __math_xflowf __rem_pio2 __rem_pio2_large __rem_pio2f __sin __sindf __tan atanf exp2f_data exp_data log2_data log_data pow_data)
  list(TRANSFORM parts REPLACE "(.+)" "${ORBSMITH_MUSL_SOURCE}/src/math/\\1.c")
  add_library(orbsmith_portable_math OBJECT ${parts})
  set_target_properties(orbsmith_portable_math PROPERTIES COMPILE_WARNING_AS_ERROR OFF EXPORT_COMPILE_COMMANDS OFF)
  if(WIN32)
    file(CONFIGURE OUTPUT musl/endian.h CONTENT "#define __LITTLE_ENDIAN 1234\n#define __BYTE_ORDER 1234\n")
    file(CONFIGURE OUTPUT musl/features.h CONTENT "")
    target_include_directories(orbsmith_portable_math PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/musl)
  endif()
  target_compile_options(orbsmith_portable_math PRIVATE -w -O2 -fno-builtin -Dhidden= -D_USE_MATH_DEFINES
    -iquote${ORBSMITH_MUSL_SOURCE}/src/internal -iquote${ORBSMITH_MUSL_SOURCE}/arch/generic)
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
