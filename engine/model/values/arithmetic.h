#pragma once

#include "engine/base/result.h"

#include <string_view>

namespace orb {

/// Evaluates what is typed into a number field: `1.5`, `1,5`, `64*3`, `(2+3)/4`, `inf` or `∞`, in any locale.
Result<double> evaluate(std::string_view text);

} // namespace orb
