#pragma once

#include "engine/model/values/markup.h"

#include <pugixml.hpp>

#include <optional>

/// Keeps XML that the model has no field for.
namespace orb {

/// A comment, a processing instruction or a document type, with its delimiters. Blank for other nodes.
std::string commentText(pugi::xml_node node);

/// Returns an element or some text as lines of XML, or nothing if it nests past the limit. An element that
/// holds text is kept exactly, as one entry.
std::optional<std::vector<std::string>> foreignLines(pugi::xml_node node);

} // namespace orb
