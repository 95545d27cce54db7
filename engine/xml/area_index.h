#pragma once

#include "engine/model/streaming/level.h"

namespace pugi {
class xml_node;
}

/// The `<AreaIndex>` of a Game version. It is lists of numbers, since a run reads all of it at its start.
namespace orb {

std::string writeAreaIndex(const AreaIndex& index);
Result<AreaIndex> readAreaIndex(const pugi::xml_node& node);

} // namespace orb
