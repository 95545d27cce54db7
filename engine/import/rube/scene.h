#pragma once

#include "engine/import/common/builder.h"
#include "engine/import/rube/node.h"

namespace orb::importing {

/// `folder` is the one that the scene is in.
void readRubeScene(const std::string& bytes, const fs::path& folder, Builder& builder);

/// A body of the scene, once it is in the world.
struct RubeBody {
    Id id = Id::None;
    Vec2 centre; ///< Of mass, from R.U.B.E's origin for it. The Body's own origin is there.
};

/// With the node's name and custom properties.
Element elementFor(const Node& node, Builder& builder);
/// The one at the position that the node gives.
const RubeBody& bodyAt(const std::vector<RubeBody>& bodies, const Node& index, const Node& holder);

RubeBody addRubeBody(const Node& node, Id space, double stepSeconds, Builder& builder);
void addRubeJoint(const Node& node, const std::vector<RubeBody>& bodies, Id space, Builder& builder);

} // namespace orb::importing
