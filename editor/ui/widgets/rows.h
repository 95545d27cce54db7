#pragma once

#include <QPushButton>
#include <QToolButton>

#include <functional>

namespace orb {

/// Puts widgets side by side, `spacing` pixels apart.
QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing);

/// Makes a button for `action` that does not take the keyboard focus from the canvas.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Makes a button that Enter does not press unless it has the focus.
QPushButton* pushButton(const QString& text, const std::function<void()>& run);

} // namespace orb
