# What every part needs in a build for Windows with MinGW.
enable_language(C RC)

# Without _CRTIMP, no call of a math function goes straight to the system's C library.
add_compile_definitions(_CRTIMP= _USE_MATH_DEFINES __USE_MINGW_ANSI_STDIO=1 NOMINMAX=1)
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-mbig-obj>)

# The stack is as large as on Linux. The wrap is for utf8_paths.cpp, and reaches libstdc++ only if that is linked in.
add_link_options(-static-libstdc++ LINKER:--no-insert-timestamp,--stack,8388608,--undefined=__wrap_mbrtowc,--wrap=mbrtowc)
