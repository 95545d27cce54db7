# What `cmake --install` installs, and the package that holds the same.

# Not CMAKE_INSTALL_DATADIR: see builtInFolder().
install(DIRECTORY ${ORBSMITH_DATA_FOLDERS} DESTINATION share/orbsmith PATTERN sources EXCLUDE PATTERN *.gif EXCLUDE)
file(REAL_PATH ${ORBSMITH_DATA_DIR}/players players) # In a cross build it is a link, which would be installed as one.
install(DIRECTORY ${players}/ DESTINATION share/orbsmith/players)
install(FILES ../world.xsd ../orbsmith.d.lua DESTINATION share/orbsmith)

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/orbsmith)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md copyright DESTINATION ${doc_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})

if(WIN32)
  include(windows/zip.cmake)
elseif(ORBSMITH_EDITOR)
  include(debian.cmake)
endif()

set(CPACK_PACKAGE_NAME orbsmith)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
