#pragma once

#include <QToolButton>

namespace orb {

/// Puts widgets side by side, `spacing` pixels apart.
QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing);

/// Makes a button for `action` that does not take the keyboard focus from the canvas.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace orb
