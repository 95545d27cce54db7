#pragma once

#include "engine/model/problem.h"

#include <tl/expected.hpp>

namespace orb {

/// The text of an XML file as UTF-8 with no byte order mark, going by its mark, its first
/// characters and its declaration.
tl::expected<std::string, Problem> decodeToUtf8(std::string bytes);

} // namespace orb
