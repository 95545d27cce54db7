#pragma once

#include <Qt>

#include <string>

namespace orb {

/// What scripts call a key of Qt's; blank if they have no name for it.
std::string gameKeyOf(int key);
std::string gameKeyOf(Qt::MouseButton button);

} // namespace orb
