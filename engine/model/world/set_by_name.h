#pragma once

#include "engine/model/elements/element.h"

namespace orb {

/// The names that `setByName` takes for an Element: its Behaviours' parameters, its custom properties, and
/// its own.
std::vector<std::string> settableNamesOf(const Element& element, const BehaviourTypes* types);

/// Sets the first of those with that name, from text. The error starts with the name.
Result<> setByName(Element& element, const BehaviourTypes* types, const std::string& name,
                   const std::string& text);

} // namespace orb
