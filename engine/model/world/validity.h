#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

/// The rules without which a file does not open, and which therefore no edit may break.
namespace orb {

/// A rule that an Element breaks.
struct Violation {
    std::string_view property; ///< Blank if it is no one property's fault.
    std::string message;
};

/// That its Bodies exist, and that Min is not above Max.
std::vector<Violation> jointViolations(const World& world, const Element& joint);

/// Every rule, for an Element of `world`.
Result<> validate(const World& world, const Element& element);

Result<> validate(const WorldSettings& settings);

/// Lower may not be above Upper.
Result<> validateLimits(double lower, double upper);

} // namespace orb
