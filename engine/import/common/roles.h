#pragma once

#include "engine/import/common/name_hints.h"
#include "engine/import/common/physique.h"

namespace orb::importing {

/// What is known of a layer before its role is chosen.
struct LayerFacts {
    enum class Content {
        Tiles,
        Values,
        Objects,
        Image
    }; ///< Values are cells that mean something, with no art.

    Content content = Content::Tiles;
    std::vector<std::string> names; ///< Its own name first, then its class, then those of its groups.
    Properties properties;
    bool hasParallax = false;
    bool coversLevel = false;     ///< Nearly every cell has a tile, as a floor that is seen from above does.
    bool hasSolidTiles = false;   ///< Some of its tiles are solid by their own outlines or properties.
    bool hasFlaggedTiles = false; ///< Some of its tiles say by a property whether they are solid.
    bool hasSensorTiles = false;
};

struct RoleDecision {
    /// How firmly the layer speaks for what is in it.
    enum class Basis {
        Nothing,  ///< Each object decides for itself.
        Name,     ///< An object that says otherwise by its class has its way.
        Property, ///< Only an object's own properties can say otherwise.
        Flag,     ///< The user chose, and nothing overrides that.
    };

    LayerRole role = LayerRole::Picture;
    std::string reason;
    Basis basis = Basis::Name;
    bool fillsCells = false; ///< A tile with no outline collides by its whole cell.
    bool isOneWay = false;
};

/// Chooses the role of each layer of one level.
std::vector<RoleDecision> chooseRoles(const std::vector<LayerFacts>& layers, const ImportOptions& options);

/// Gives a TileMap the collision of its layer's role.
void applyRole(TileMap& map, const RoleDecision& decision);

/// Makes a tile solid, one-way or a Sensor, as its properties or else its class say. A tile that must collide
/// and has no outline gets the whole of `size`. Returns whether a property spoke.
bool applyConventions(Tile& tile, Vec2 size);

} // namespace orb::importing
