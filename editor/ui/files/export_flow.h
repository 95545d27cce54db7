#pragma once

#include "editor/ui/shell/shell.h"

namespace orb {

/// Repeats the current world's last export; the first time, asks where its Game version should go.
void exportAgain(const Shell& shell);

/// Asks for a folder, and exports there.
void exportAs(const Shell& shell, const Exporter& exporter, bool isWholeProject);

} // namespace orb
