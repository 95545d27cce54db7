#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/world/world.h"

#include <unordered_set>

/// Which Sprites show, where, and in what order: all of drawing that needs no graphics.
namespace orb {

struct PlacedSprite {
    const Element* element;
    const Element* parent;
    Transform parentToPicture;
    double depth;
    double opacity;

    Transform toPicture() const;

    /// For a Sprite whose parent is a Shape.
    Transform bodyToPicture() const { return parentToPicture * Transform::translation(-parent->position); }
};

/// The frames of Bodies, by their IDs.
using Poses = std::unordered_map<Id, Transform>;

/// How Bodies are to be shown, where that is not as their world has them.
struct Showing {
    std::unordered_set<Id> waitingPieces; ///< They count as disabled.
    Poses poses;
    bool showsDisabled = false; ///< Faintly.
};

/// The Sprites of some items of a Layer, from the back to the front. `items` are in document order.
std::vector<PlacedSprite> placeSprites(const World& world, const std::vector<const Element*>& items,
                                       const Transform& toPicture, double opacity, const Showing& showing);

/// A Sprite that `isStrip`. The picture runs as if the line were pulled straight.
struct Strip {
    struct Piece {
        std::array<Vec2, 4> corners; ///< Clockwise, on the Body.
        Transform toBody;            ///< From the frame that `area` is in.
    };

    Rect area;
    std::vector<Piece> pieces;
};

Strip stripOf(const Element& sprite, const Element& shape);

/// How often the texture fits across and down a Sprite's picture of this extent.
Vec2 repeatsOf(const Sprite& sprite, const Rect& area);
/// -1 on each axis on which the texture is flipped, and else 1.
Vec2 flipsOf(const Sprite& sprite);
/// From the unit square of the Sprite's picture to repeats of its texture.
Transform unitToRepeats(const Sprite& sprite, const Rect& area);
/// From that unit square to the frame that `area` is in.
Transform unitTo(const Rect& area);

/// The texels that show at a time, of an image of this size.
Region shownRegion(const Sprite& sprite, Vec2 imageSize, double seconds);

} // namespace orb
