set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

orbsmith_layer(core core
  PUBLIC orbsmith_devices orbsmith_import orbsmith_offscreen orbsmith_pack orbsmith_robot Qt6::Gui
  PRIVATE orbsmith_check)
target_precompile_headers(orbsmith_core PRIVATE
  <QObject> <QTimer> <filesystem> <fmt/format.h> <functional> <map> <random> <ranges> <set> <tl/expected.hpp> <unordered_set>)

# QScintilla has no CMake package. It is GPL-3, so only the window links it.
get_target_property(qt_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_includes} REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

orbsmith_layer(ui ui PUBLIC orbsmith_core Qt6::Widgets PRIVATE Qt6::Svg ${QSCINTILLA_LIBRARY})
target_include_directories(orbsmith_ui SYSTEM PRIVATE ${QSCINTILLA_INCLUDE_DIR})
target_precompile_headers(orbsmith_ui PRIVATE
  <QAction> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QTimer> <QWidget>
  <filesystem> <fmt/format.h> <functional> <map> <random> <ranges> <set> <tl/expected.hpp> <unordered_set>)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/themes/*)
qt_add_resources(orbsmith_ui interface PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${resources} ${PROJECT_SOURCE_DIR}/fonts/interface.txt ${PROJECT_SOURCE_DIR}/docs/tutorial.md)
