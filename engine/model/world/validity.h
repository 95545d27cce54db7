#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

/// The rules without which a file does not open, and which therefore no edit may break.
namespace orb {

/// A rule that an Element breaks.
struct Violation {
    std::string_view property; ///< Blank if no single property is at fault.
    std::string message;
};

/// Checks that the Joint's Bodies exist, and that Min is not above Max.
std::vector<Violation> jointViolations(const World& world, const Element& joint);

/// Checks the box round a TileMap's tiles against the limits.
Result<> validateCells(const CellBox& bounds);

/// Checks an Element of `world` against every rule.
Result<> validate(const World& world, const Element& element);

Result<> validate(const WorldSettings& settings);

/// Fails if `lower` is above `upper`.
Result<> validateLimits(double lower, double upper);

} // namespace orb
