#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/transform.h"

/// Moving, turning, resizing and mirroring.
namespace orb {

struct Motion {
    Transform map;
    double turn = 0; ///< The degrees by which `map` turns. Stored because `map` loses whole turns.

    static Motion shift(Vec2 offset) { return {Transform::translation(offset)}; }

    static Motion rotation(double degrees, Vec2 centre) {
        return {Transform::pose({}, degrees).about(centre), degrees};
    }
};

/// Applies a motion in world coordinates to `roots`, none of which may lie below another. Pieces move with
/// their whole Body, and anchors stay on their Bodies. A Pivot's hinge moves if the Joint is in `roots`, both
/// its Bodies move, or it holds one that moves to the StaticBody.
void transformElements(Transaction& edit, const Ids& roots, const Motion& motion);

/// Applies a map to a Shape, a Sprite or a TileMap, in the coordinates of its parent.
void transformPart(Transaction& edit, Id part, const Transform& map);

/// Mirrors `roots` about the middle of their bounds. `factors` is (-1, 1) or (1, -1).
void flipElements(Transaction& edit, const Ids& roots, Vec2 factors);

/// Brings the Joints of a Body up to date after its pose was set. `before` is the Body in its old pose.
void followBody(Transaction& edit, const Element& before);

/// Moves the origin of a Body or the pivot of a Sprite to a world point. Children and anchors stay in place.
void moveOrigin(Transaction& edit, Id id, Vec2 point);

Rect boundsOf(const World& world, const Ids& ids, const Transform& view = {});

} // namespace orb
