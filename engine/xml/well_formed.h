#pragma once

#include "engine/model/world/problem.h"

#include <optional>

namespace orb {

/// The first thing that keeps the text from being XML of any kind.
std::optional<Problem> findMalformedXml(std::string_view bytes);

} // namespace orb
