#pragma once

#include "editor/ui/shell/shell.h"

class QWidget;

namespace orb {

/// A dock's content. The widget's own actions become buttons in the dock's title.
struct Panel {
    const char* title;
    Qt::DockWidgetArea area; ///< Bottom panels start folded to their tabs.
    int extent;              ///< The initial width of a panel at the right, or height of any other.
    QWidget* (*make)(const Shell& shell);
    bool startsClosed = false; ///< The panel starts closed, and its title has a close button.
};

QWidget* makeLayersPanel(const Shell& shell);
QWidget* makeOutlinePanel(const Shell& shell);
QWidget* makeTilesPanel(const Shell& shell);
QWidget* makeInspectorPanel(const Shell& shell);
QWidget* makePartsPanel(const Shell& shell);
QWidget* makeProjectPanel(const Shell& shell);
QWidget* makePhysicsPanel(const Shell& shell);
QWidget* makeTimelinePanel(const Shell& shell);
QWidget* makeExplorePanel(const Shell& shell);
QWidget* makeScriptPanel(const Shell& shell);
QWidget* makeConsolePanel(const Shell& shell);
QWidget* makeProblemsPanel(const Shell& shell);
QWidget* makeHistoryPanel(const Shell& shell);
QWidget* makeTutorialPanel(const Shell& shell);

inline constexpr std::array<Panel, 14> panels{{
    {"Layers", Qt::LeftDockWidgetArea, 196, makeLayersPanel},
    {"Outline", Qt::LeftDockWidgetArea, 560, makeOutlinePanel},
    {"Tiles", Qt::LeftDockWidgetArea, 760, makeTilesPanel, true},
    {"Inspector", Qt::RightDockWidgetArea, 304, makeInspectorPanel},
    {"Parts", Qt::BottomDockWidgetArea, 108, makePartsPanel},
    {"Project", Qt::BottomDockWidgetArea, 212, makeProjectPanel},
    {"Timeline", Qt::BottomDockWidgetArea, 180, makeTimelinePanel},
    {"Explore", Qt::BottomDockWidgetArea, 160, makeExplorePanel},
    {"Physics", Qt::BottomDockWidgetArea, 268, makePhysicsPanel},
    {"Script", Qt::BottomDockWidgetArea, 300, makeScriptPanel},
    {"Console", Qt::BottomDockWidgetArea, 180, makeConsolePanel},
    {"Problems", Qt::BottomDockWidgetArea, 150, makeProblemsPanel},
    {"History", Qt::BottomDockWidgetArea, 150, makeHistoryPanel},
    {"Tutorial", Qt::LeftDockWidgetArea, 1400, makeTutorialPanel, true},
}};

} // namespace orb
