#pragma once

#include "editor/core/operations/elements/joints.h"

namespace orb {

enum class RopeKind { Rope, Chain, Bridge };

inline constexpr std::array<std::string_view, 3> ropeKindNames{"Rope", "Chain", "Bridge"};

/// Adds a line of links between two ends, and returns the links and their Joints. If `to` has no Body, that
/// end hangs free.
Ids addRope(Transaction& edit, RopeKind kind, JointEnd from, JointEnd to);

} // namespace orb
