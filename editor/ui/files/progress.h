#pragma once

#include "engine/pack/shipment.h"

class QString;
class QWidget;

namespace orb {

/// Runs a job on another thread, and returns when it ends. If it takes a while, a dialog shows its progress
/// and can cancel it. Meanwhile the window repaints, but takes no input.
void runWithProgress(QWidget& window, const QString& title, const std::function<void(const Progress&)>& job);

} // namespace orb
