#pragma once

#include "engine/model/streaming/level.h"

namespace pugi {
class xml_node;
}

/// Writes the `<AreaIndex>` of a Game version as compact lists of numbers, since a run reads all of it first.
namespace orb {

std::string writeAreaIndex(const AreaIndex& index);
Result<AreaIndex> readAreaIndex(const pugi::xml_node& node);

} // namespace orb
