#pragma once

#include <string>

namespace orb {

/// The XML Schema of a canonical world file, made from the property tables.
std::string worldSchema();

} // namespace orb
