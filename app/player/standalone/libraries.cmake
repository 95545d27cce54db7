# Compiles the libraries of a player from their sources, under the names that the system's have.
set(from ${ORBSMITH_LIBRARY_SOURCES})

# Libraries that are only headers come from the system. Links keep its other headers out of a cross build.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers}/polyclipping)
foreach(name boost CLI fast_float fmt GLES3 KHR stb tl xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ${from}/libpolyclipping/cpp/clipper.hpp ${headers}/polyclipping/clipper.hpp SYMBOLIC)
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY)
foreach(name Boost::headers CLI11::CLI11 fmt::fmt tl::expected)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

# SOURCES are patterns. They and INCLUDE are relative to FOLDER.
function(orbsmith_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "ALIAS" "SOURCES;INCLUDE;PUBLIC;PRIVATE;OPTIONS")
  list(TRANSFORM library_SOURCES PREPEND ${folder}/)
  list(TRANSFORM library_INCLUDE PREPEND ${folder}/)
  file(GLOB sources ${library_SOURCES})
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES COMPILE_WARNING_AS_ERROR OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${library_INCLUDE})
  target_compile_definitions(${name} PUBLIC ${library_PUBLIC} PRIVATE NDEBUG ${library_PRIVATE})
  target_compile_options(${name} PRIVATE -w ${library_OPTIONS})
  if(library_ALIAS)
    add_library(${library_ALIAS} ALIAS ${name})
  endif()
endfunction()

orbsmith_library(box2d ${from}/box2d ALIAS box2d::box2d SOURCES src/*/*.cpp INCLUDE include src OPTIONS -O2)
orbsmith_library(polyclipping ${from}/libpolyclipping SOURCES cpp/clipper.cpp)

# On the web, engine/platform/web/threads.cpp stops a late query from a call at the start of each function.
orbsmith_library(pugixml ${from}/pugixml ALIAS pugixml::pugixml SOURCES src/pugixml.cpp INCLUDE src
  OPTIONS $<$<PLATFORM_ID:Emscripten>:-finstrument-function-entry-bare>)

# It is compiled as C++, so that its errors run destructors. The sandbox has no io, os, debug or package library.
file(CONFIGURE OUTPUT ${headers}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"none\"\n")
set(lua_parts api auxlib baselib code corolib ctype debug do dump func gc lex mathlib mem object opcodes parser state string
  strlib table tablib tm undump utf8lib vm zio)
list(TRANSFORM lua_parts REPLACE "(.+)" "#include \"l\\1.c\"\n")
# On Windows, Lua would do without log2, and would print no sign for a NaN.
if(WIN32)
  set(lua_corrections [[
#include <math.h>
#include "luaconf.h"
#undef LUA_USE_C89
#undef lua_number2str
#define lua_number2str(text, size, number) snprintf(text, size, isnan(number) && signbit(number) ? "-nan" : LUA_NUMBER_FMT, number)
]])
endif()
string(JOIN "" lua_whole "#define LUA_CORE\n#define LUA_LIB\n" "${lua_corrections}" ${lua_parts})
file(CONFIGURE OUTPUT lua.cpp CONTENT "${lua_whole}")
orbsmith_library(lua ${PROJECT_BINARY_DIR} ALIAS PkgConfig::lua SOURCES lua.cpp PRIVATE LUA_COMPAT_5_3 OPTIONS -O2)
target_include_directories(lua SYSTEM PUBLIC ${from}/lua5.4/src)

file(CONFIGURE OUTPUT stb_image.c CONTENT "#include <stb_image.h>\n")
orbsmith_library(stb ${PROJECT_BINARY_DIR} ALIAS PkgConfig::stb SOURCES stb_image.c INCLUDE headers/stb
  PRIVATE STB_IMAGE_IMPLEMENTATION STBI_NO_HDR STBI_NO_LINEAR STBI_NO_STDIO)

# Only the editor unpacks WOFF files, cuts fonts down, and shapes text on several threads.
if(ORBSMITH_PLAYER_FOLDER)
  set(freetype_packing "#undef FT_CONFIG_OPTION_USE_ZLIB")
  set(harfbuzz_sources src/harfbuzz.cc)
  set(harfbuzz_omissions HB_NO_DRAW HB_NO_MATH HB_NO_MT HB_NO_OT_FONT_GLYPH_NAMES)
else()
  set(freetype_packing "#define FT_CONFIG_OPTION_SYSTEM_ZLIB\n#define FT_CONFIG_OPTION_USE_BROTLI")
  set(harfbuzz_sources src/harfbuzz-subset.cc src/hb-ft.cc)
endif()

# Only what fills TrueType and OpenType outlines. Nothing is hinted.
file(CONFIGURE OUTPUT ${headers}/freetype_modules.h CONTENT "
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
")
file(CONFIGURE OUTPUT ${headers}/freetype_options.h CONTENT "#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
${freetype_packing}
#undef TT_CONFIG_OPTION_BYTECODE_INTERPRETER
#undef TT_CONFIG_OPTION_SUBPIXEL_HINTING
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
#undef TT_USE_BYTECODE_INTERPRETER
")
orbsmith_library(freetype ${from}/freetype ALIAS PkgConfig::freetype INCLUDE include
  SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c src/base/ftsystem.c
    src/cff/cff.c src/psaux/psaux.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
  PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h> FT_CONFIG_OPTIONS_H=<freetype_options.h>)

# Nothing that changes how text is shaped is left out.
orbsmith_library(harfbuzz ${from}/harfbuzz ALIAS PkgConfig::harfbuzz SOURCES ${harfbuzz_sources} INCLUDE src
  PRIVATE HAVE_FREETYPE HB_NO_BUFFER_MESSAGE HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_GETENV
    HB_NO_OPEN HB_NO_PRAGMA_GCC_DIAGNOSTIC HB_NO_SETLOCALE ${harfbuzz_omissions}
  OPTIONS -Os -fno-rtti)
target_link_libraries(harfbuzz PRIVATE freetype)

# Only the bidirectional algorithm, whose tables are in its sources.
orbsmith_library(icu ${from}/icu/source/common ALIAS PkgConfig::icu INCLUDE .
  SOURCES cmemory.cpp ubidi.cpp ubidi_props.cpp ubidiln.cpp
  PUBLIC U_STATIC_IMPLEMENTATION PRIVATE U_COMMON_IMPLEMENTATION)
# It names three more functions, for modes that we never ask for. They would bring in most of ICU.
file(CONFIGURE OUTPUT icu_unused.cpp CONTENT [[
#include <stdlib.h>
#include <unicode/ubidi.h>
#include <unicode/ustring.h>
#include <utrie2.h>
int32_t u_strlen(const UChar* text) { abort(); }
int32_t ubidi_writeReordered(UBiDi* bidi, UChar* to, int32_t size, uint16_t options, UErrorCode* error) { abort(); }
void utrie2_enum(const UTrie2* trie, UTrie2EnumValue* value, UTrie2EnumRange* range, const void* context) { abort(); }
]])
target_sources(icu PRIVATE ${PROJECT_BINARY_DIR}/icu_unused.cpp)

include(${CMAKE_CURRENT_LIST_DIR}/sdl.cmake)

set(ORBSMITH_MUSL_SOURCE ${from}/musl)
