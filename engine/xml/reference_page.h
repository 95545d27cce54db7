#pragma once

#include "engine/model/elements/behaviour.h"

#include <string>

namespace orb {

/// Every property of a world file, as a Markdown page made from the property tables.
std::string referencePage(const BehaviourTypes& behaviours);

} // namespace orb
