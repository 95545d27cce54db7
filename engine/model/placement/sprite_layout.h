#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/placement/camera.h"
#include "engine/model/world/world.h"

#include <unordered_set>

/// Which Sprites show, where, and in what order: all of drawing that needs no graphics.
namespace orb {

/// A Sprite or a TileMap.
struct PlacedSprite {
    const Element* element;
    const Element* parent;
    Transform parentToPicture;
    double depth;
    double opacity;

    Transform toPicture() const;

    /// Valid only for a Sprite whose parent is a Shape.
    Transform bodyToPicture() const { return parentToPicture * Transform::translation(-parent->position); }
};

/// The frames of Bodies, by their IDs.
using Poses = std::unordered_map<Id, Transform>;

/// Overrides for drawing Bodies differently from how the world stores them.
struct Showing {
    std::unordered_set<Id> waitingPieces; ///< Pieces that are drawn as disabled Bodies.
    Poses poses;
    bool showsDisabled = false; ///< Whether disabled Bodies are drawn, faintly.
};

/// The Sprites and TileMaps of some items of a Layer, from the back to the front. `items` are in document
/// order.
std::vector<PlacedSprite> placeSprites(const World& world, const std::vector<const Element*>& items,
                                       const Transform& toPicture, double opacity, const Showing& showing);

/// The maps from a Layer to a picture at which its pictures are drawn: `view` alone, unless the Layer
/// repeats. In a pixel art project, each is moved to whole pixels, so that art does not shimmer as the camera
/// moves.
std::vector<Transform> copiesOfLayer(const World& world, Id space, const LayerView& view);

/// The geometry of a Sprite for which `isStrip` holds. The picture runs as if the line were pulled straight.
struct Strip {
    struct Piece {
        std::array<Vec2, 4> corners; ///< Clockwise, in the Body's coordinates.
        Transform toBody;            ///< Maps the frame of `area` to the Body's frame.
    };

    Rect area;
    std::vector<Piece> pieces;
};

Strip stripOf(const Element& sprite, const Element& shape);

/// How often the texture fits across and down a Sprite's picture of this extent.
Vec2 repeatsOf(const Sprite& sprite, const Rect& area);
/// Returns -1 on each axis on which the texture is flipped, and 1 on the others.
Vec2 flipsOf(const Sprite& sprite);
/// From the unit square of the Sprite's picture to repeats of its texture.
Transform unitToRepeats(const Sprite& sprite, const Rect& area);
/// Maps the unit square onto `area`.
Transform unitTo(const Rect& area);

/// The texels that the Sprite shows at time `seconds`, for an image of `imageSize`.
Region shownRegion(const Sprite& sprite, Vec2 imageSize, double seconds);

} // namespace orb
