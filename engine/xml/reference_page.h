#pragma once

#include <string>

namespace orb {

/// Every property of a world file, as a Markdown page made from the property tables.
std::string referencePage();

} // namespace orb
