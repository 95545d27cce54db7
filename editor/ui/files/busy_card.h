#pragma once

#include <functional>
#include <string>

class QWidget;

namespace orb {

/// Runs a job on another thread, and returns when it ends. After 0.4 s a card says what it is doing.
/// Meanwhile the window repaints. Keys, clicks, timers and a loss of focus wait their turn.
void runWhileBusy(QWidget& window, const std::string& doing, const std::function<void()>& job);

} // namespace orb
