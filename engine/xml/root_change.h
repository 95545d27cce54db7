#pragma once

#include <pugixml.hpp>

#include <functional>
#include <string>
#include <string_view>

/// Adds to or takes from a small file that people also type, such as a project file or a registry.
namespace orb {

void removeChildren(pugi::xml_node parent, const std::function<bool(pugi::xml_node)>& isUnwanted);

/// Returns the file after `change`, indented afresh, with its comments and unknown tags kept. `bytes` must be
/// well-formed.
std::string withRootChanged(std::string_view bytes, const std::function<void(pugi::xml_node)>& change);

} // namespace orb
