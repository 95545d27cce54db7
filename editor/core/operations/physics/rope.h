#pragma once

#include "editor/core/operations/elements/joints.h"

namespace orb {

enum class RopeKind { Rope, Chain, Bridge };

inline constexpr std::array<std::string_view, 3> ropeKindNames{"Rope", "Chain", "Bridge"};

/// Strings links from one end to the other, and returns them and their Joints. An end that has no
/// Body hangs free.
Ids addRope(Transaction& edit, RopeKind kind, JointEnd from, JointEnd to);

} // namespace orb
