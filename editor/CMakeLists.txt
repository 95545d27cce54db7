set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

orbsmith_layer(core core
  PUBLIC orbsmith_render orbsmith_runtime
  PRIVATE orbsmith_check orbsmith_pack Qt6::Concurrent)
target_precompile_headers(orbsmith_core PRIVATE
  <QObject> <QUndoStack> <filesystem> <fmt/format.h> <functional> <map> <random> <ranges> <set> <tl/expected.hpp> <unordered_set>)

orbsmith_layer(ui ui PUBLIC orbsmith_core orbsmith_render Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Svg)
target_precompile_headers(orbsmith_ui PRIVATE
  <QAction> <QBoxLayout> <QFutureWatcher> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QTimer> <QUndoStack> <QWidget>
  <filesystem> <fmt/format.h> <functional> <map> <random> <ranges> <set> <tl/expected.hpp> <unordered_set>)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/themes/*)
qt_add_resources(orbsmith_ui interface PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${resources} ${PROJECT_SOURCE_DIR}/fonts/interface.txt)
