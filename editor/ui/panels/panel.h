#pragma once

#include "editor/ui/shell/shell.h"

class QWidget;

namespace orb {

/// A dock's content. The widget's own actions become buttons in the dock's title.
struct Panel {
    const char* title;
    const char* page;        ///< Where the manual tells of it.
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
    {"Layers", "sprites.md#layers-and-the-camera", Qt::LeftDockWidgetArea, 196, makeLayersPanel},
    {"Outline", "manual.md#the-outline", Qt::LeftDockWidgetArea, 560, makeOutlinePanel},
    {"Tiles", "tiles.md#painting", Qt::LeftDockWidgetArea, 760, makeTilesPanel, true},
    {"Inspector", "manual.md#the-inspector", Qt::RightDockWidgetArea, 304, makeInspectorPanel},
    {"Parts", "behaviours.md#ready-parts", Qt::BottomDockWidgetArea, 108, makePartsPanel},
    {"Project", "sprites.md#projects", Qt::BottomDockWidgetArea, 212, makeProjectPanel},
    {"Timeline", "timeline.md", Qt::BottomDockWidgetArea, 180, makeTimelinePanel},
    {"Explore", "explore.md", Qt::BottomDockWidgetArea, 160, makeExplorePanel},
    {"Physics", "physics.md#the-physics-block", Qt::BottomDockWidgetArea, 268, makePhysicsPanel},
    {"Script", "scripting.md#handlers", Qt::BottomDockWidgetArea, 300, makeScriptPanel},
    {"Console", "scripting.md#the-console", Qt::BottomDockWidgetArea, 180, makeConsolePanel},
    {"Problems", "manual.md#panels", Qt::BottomDockWidgetArea, 150, makeProblemsPanel},
    {"History", "manual.md#panels", Qt::BottomDockWidgetArea, 150, makeHistoryPanel},
    {"Tutorial", "tutorial.md", Qt::LeftDockWidgetArea, 1400, makeTutorialPanel, true},
}};

} // namespace orb
