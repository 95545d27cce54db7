# The libraries of a cross build of the editor: a player's, and these. Those that build.sh has installed are found.
include(${PROJECT_SOURCE_DIR}/app/player/standalone/libraries.cmake)

foreach(name dtl nlohmann)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
add_library(PkgConfig::xxhash INTERFACE IMPORTED)
target_compile_definitions(PkgConfig::xxhash INTERFACE XXH_INLINE_ALL)
add_library(PkgConfig::harfbuzz_subset ALIAS harfbuzz)

find_package(libzip REQUIRED)
add_library(PkgConfig::zip ALIAS libzip::zip)

orbsmith_library(zstd ${from}/libzstd/lib ALIAS PkgConfig::zstd INCLUDE . SOURCES common/*.c decompress/*.c PRIVATE ZSTD_DISABLE_ASM)

orbsmith_library(brotli ${from}/brotli/c INCLUDE include SOURCES common/*.c dec/*.c)
target_sources(freetype PRIVATE ${from}/freetype/src/gzip/ftgzip.c)
target_link_libraries(freetype PRIVATE brotli ZLIB::ZLIB)

file(CONFIGURE OUTPUT stb_image_write.c CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
target_sources(stb PRIVATE ${PROJECT_BINARY_DIR}/stb_image_write.c)

if(ORBSMITH_EDITOR)
  set(scintilla ../scintilla)
  orbsmith_library(qscintilla ${from}/qscintilla2/src INCLUDE . ${scintilla}/include ${scintilla}/lexlib ${scintilla}/src
    SOURCES [ILPS]*.cpp Sci*Qt.h SciClasses.h ${scintilla}/lexlib/*.cpp ${scintilla}/src/*.cpp ${scintilla}/lexers/*.cpp
    PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES OPTIONS -O1)
  foreach(part abstractapis apis command commandset document lexer lexercpp lexerhtml lexerjavascript lexerlua lexerpython lexerxml scintilla
      scintillabase style styledtext)
    target_sources(qscintilla PRIVATE ${from}/qscintilla2/src/qsci${part}.cpp ${from}/qscintilla2/src/Qsci/qsci${part}.h)
  endforeach()
  set_target_properties(qscintilla PROPERTIES AUTOMOC ON CXX_STANDARD 17)
  target_link_libraries(qscintilla PRIVATE Qt6::Widgets)
endif()
