#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

namespace orb {

/// Runs XPath 1.0 over a world, default values included. Gives a line for each match, in document
/// order, that starts with its ID or else its path; or the value of a result that is no set of nodes.
/// A query cannot be cancelled, and some queries are quadratic.
Result<std::vector<std::string>> query(const World& world, const std::string& xpath);

} // namespace orb
