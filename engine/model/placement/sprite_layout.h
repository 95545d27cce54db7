#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/particles.h"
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
    /// Set in a run, to its bursts and to the trails of its Bodies. Unset, every Emitter streams where it is.
    std::optional<std::vector<Puff>> puffs;
    std::unordered_set<Id> previewed; ///< The Emitters of these Elements are on, and burst again and again.
};

/// What a Layer draws. Each list runs from the back to the front.
struct Placed {
    std::vector<PlacedSprite> sprites;
    std::vector<Puff> puffs; ///< In the Layer's coordinates. They last as long as the world is unchanged.

    /// Visits both lists in the order of drawing.
    void forEach(const std::function<void(const PlacedSprite&)>& visitSprite,
                 const std::function<void(const Puff&)>& visitPuff) const;
};

/// Places some items of the Layer `space`, which are in document order, as they are at a time.
Placed placeItems(const World& world, Id space, const std::vector<const Element*>& items,
                  const Transform& toPicture, double opacity, const Showing& showing, double seconds);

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
Region shownRegion(const Element& sprite, Vec2 imageSize, double seconds);

/// The part of the Sprite's box that its picture fills at a time. It is less than all for a trimmed frame of
/// a Clip.
Rect shownRect(const Element& sprite, const Element& parent, double seconds);

/// Whether the Sprite looks different at different times.
bool isAnimated(const Element& sprite);

} // namespace orb
