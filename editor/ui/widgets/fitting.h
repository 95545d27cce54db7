#pragma once

#include <QScreen>
#include <QWidget>

namespace orb {

/// Gives a window the size `wanted`, or as much of it as leaves room on the screen for a frame and a task
/// bar.
inline void resizeWithinScreen(QWidget& window, QSize wanted) {
    window.resize(wanted.boundedTo(window.screen()->availableSize() - QSize(80, 90)));
}

} // namespace orb
