#pragma once

#include <nlohmann/json_fwd.hpp>
#include <pugixml.hpp>

#include <string_view>

namespace orb::importing {

/// Appends what Tiled would have saved as XML for a map, a tileset, a template or a project in JSON, so that
/// one reader serves both.
void appendAsXml(pugi::xml_node parent, std::string_view tag, const nlohmann::json& object);

} // namespace orb::importing
