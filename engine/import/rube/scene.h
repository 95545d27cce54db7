#pragma once

#include "engine/import/common/builder.h"
#include "engine/import/rube/node.h"

namespace orb::importing {

void readRubeScene(const std::string& bytes, const fs::path& file, Builder& builder);

/// A body of the scene, once it is in the world.
struct RubeBody {
    Id id = Id::None;
    Vec2 centre; ///< The centre of mass, relative to the R.U.B.E body's origin. It becomes the Body's origin.
};

/// Returns an Element with the node's name and custom properties.
Element elementFor(const Node& node, Builder& builder);
/// Returns the body at `index`. A bad index aborts the import with a message that names `holder`.
const RubeBody& bodyAt(const std::vector<RubeBody>& bodies, const Node& index, const Node& holder);

RubeBody addRubeBody(const Node& node, Id space, double stepSeconds, Builder& builder);
void addRubeJoint(const Node& node, const std::vector<RubeBody>& bodies, Id space, Builder& builder);

} // namespace orb::importing
