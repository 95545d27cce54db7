#pragma once

#include "editor/core/tools/options.h"

class QSettings;

namespace orb {

/// The options that outlast a run. Values that are missing or unusable are left as they are.
void loadOptions(const QSettings& settings, Options& options);
void saveOptions(QSettings& settings, const Options& options);

} // namespace orb
