#pragma once

#include <string>
#include <string_view>

namespace orb {

/// Appends ` name="value"`, so that any XML reader gets the same value back.
void appendAttribute(std::string& xml, std::string_view name, std::string_view value);

/// Appends the text of an element.
void appendText(std::string& xml, std::string_view text);

} // namespace orb
