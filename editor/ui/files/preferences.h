#pragma once

#include "editor/core/tools/options.h"

class QSettings;

namespace orb {

/// Loads the options that persist between launches. A missing or unusable value leaves its option unchanged.
void loadOptions(const QSettings& settings, Options& options);
void saveOptions(QSettings& settings, const Options& options);

} // namespace orb
