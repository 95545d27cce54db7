set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

orbsmith_layer(core core
  PUBLIC orbsmith_devices orbsmith_import orbsmith_offscreen orbsmith_pack orbsmith_robot Qt6::Gui
  PRIVATE orbsmith_check)
target_precompile_headers(orbsmith_core PRIVATE
  <QObject> <QTimer> <filesystem> <fmt/format.h> <functional> <map> <random> <ranges> <set> <tl/expected.hpp> <unordered_set>)

# QScintilla is GPL-3, so only the window links it.
orbsmith_layer(ui ui PUBLIC orbsmith_core Qt6::Widgets PRIVATE qscintilla)
target_precompile_headers(orbsmith_ui PRIVATE
  <QAction> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QTimer> <QWidget>
  <filesystem> <fmt/format.h> <functional> <map> <random> <ranges> <set> <tl/expected.hpp> <unordered_set>)
qt_add_resources(orbsmith_ui interface PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${PROJECT_SOURCE_DIR}/resources/themes/style.qss ${PROJECT_SOURCE_DIR}/fonts/interface.txt)
include(ui/theme/drawings.cmake)
