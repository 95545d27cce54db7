#pragma once

#include "editor/ui/shell.h"

class QWidget;

namespace orb {

/// A dock's content. The widget's own actions become buttons in the dock's title.
struct Panel {
    const char* title;
    Qt::DockWidgetArea area; ///< Those at the bottom start folded to their tabs.
    int extent;              ///< Its height at first; at the right, its width.
    QWidget* (*make)(const Shell& shell);
};

QWidget* makeLayersPanel(const Shell& shell);
QWidget* makeOutlinePanel(const Shell& shell);
QWidget* makeInspectorPanel(const Shell& shell);
QWidget* makeProblemsPanel(const Shell& shell);
QWidget* makeHistoryPanel(const Shell& shell);

inline constexpr std::array<Panel, 5> panels{{
    {"Layers", Qt::LeftDockWidgetArea, 152, makeLayersPanel},
    {"Outline", Qt::LeftDockWidgetArea, 640, makeOutlinePanel},
    {"Inspector", Qt::RightDockWidgetArea, 304, makeInspectorPanel},
    {"Problems", Qt::BottomDockWidgetArea, 150, makeProblemsPanel},
    {"History", Qt::BottomDockWidgetArea, 150, makeHistoryPanel},
}};

} // namespace orb
