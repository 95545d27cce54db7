#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/transform.h"

/// Moving, turning, resizing and mirroring.
namespace orb {

struct Motion {
    Transform map;
    double turn = 0; ///< The degrees by which `map` turns. Angles never wrap, so it is not derived.

    static Motion shift(Vec2 offset) { return {Transform::translation(offset)}; }

    static Motion rotation(double degrees, Vec2 centre) {
        return {Transform::pose({}, degrees).about(centre), degrees};
    }
};

/// Applies a motion of the world to Elements of which none lies below another. Pieces go with their whole.
/// Anchors stay on their Bodies, and a Pivot's hinge goes along if it or both its Bodies move.
void transformElements(Transaction& edit, const Ids& roots, const Motion& motion);

/// Applies a map to a Shape or Sprite, in the coordinates of its parent.
void transformPart(Transaction& edit, Id part, const Transform& map);

/// Mirrors about the middle of their bounds. `factors` is (-1, 1) or (1, -1).
void flipElements(Transaction& edit, const Ids& roots, Vec2 factors);

/// Clears what the Joints of a Body recorded of an earlier pose.
void forgetStretch(Transaction& edit, Id body);

/// Moves the origin of a Body or the pivot of a Sprite to a world point, and nothing else.
void moveOrigin(Transaction& edit, Id id, Vec2 point);

Rect boundsOf(const World& world, const Ids& ids, const Transform& view = {});

} // namespace orb
