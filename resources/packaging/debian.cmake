# What is installed on Linux alone, and the .deb.
include(CMakePackageConfigHelpers)

install(TARGETS orbsmith orbsmith-player)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Orbsmith)
write_basic_package_version_file(OrbsmithConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS orbsmith_library EXPORT Orbsmith)
install(EXPORT Orbsmith NAMESPACE Orbsmith:: FILE OrbsmithConfig.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/OrbsmithConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine/library/include/ TYPE INCLUDE)

install(FILES orbsmith.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES orbsmith.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../icons/orbsmith.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES orbsmith.1 orbsmith-player.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The notices of what is linked, as Debian has them for the very builds that were used.
file(GLOB notices /usr/share/doc/libboost[0-9]*-dev/copyright)
foreach(package libbox2d-dev libcli11-dev libdtl-dev libexpected-dev libfast-float-dev libfreetype-dev libharfbuzz-dev libicu-dev libsdl2-dev libsdl2-mixer-dev libzip-dev
    libfmt-dev libfontconfig-dev liblua5.4-dev libpolyclipping-dev libpugixml-dev
    libmimalloc-dev libqscintilla2-qt6-dev libstb-dev libxxhash-dev libzstd-dev musl-dev nlohmann-json3-dev qt6-base-dev qt6-svg-dev zlib1g-dev)
  list(APPEND notices /usr/share/doc/${package}/copyright)
endforeach()
foreach(notice ${notices})
  cmake_path(GET notice PARENT_PATH folder)
  cmake_path(GET folder FILENAME package)
  string(REGEX REPLACE "-dev$" "" package ${package})
  file(REAL_PATH ${notice} notice)
  install(FILES ${notice} DESTINATION ${doc_folder}/licences RENAME ${package}.txt OPTIONAL)
endforeach()

set(CPACK_PACKAGE_CONTACT "The Orbsmith maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for 2D physics levels")
set(CPACK_PACKAGE_DESCRIPTION "Lay out bodies, shapes, joints and sprites by mouse, play-test them, and
export XML to ship. With a stand-alone player and a C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# These are loaded at run time, so the linker does not tell of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, libegl1, libgl1, libgl1-mesa-dri, fonts-inter, fonts-liberation2, glslang-tools, spirv-cross")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libbox2d-dev")
