#pragma once

#include "engine/import/tiled/contours.h"
#include "engine/import/tiled/grid.h"
#include "engine/import/tiled/tile_data.h"
#include "engine/import/tiled/tilesets.h"

namespace orb::importing {

/// An Element with its children, on its way to a Layer.
struct Item {
    Element element;
    std::vector<Element> parts;
    std::string title; ///< Names the item in messages.
    int object = 0;    ///< The number of the source Tiled object, if any.

    bool collides() const { return !element.is<Sprite>(); }
};

/// A layer of the map, with the values that it inherits from its groups.
struct TiledLayer {
    Layer layer;
    Vec2 offset;
    Color tint;
    Blending blending = Blending::Alpha;
    Properties properties;
    std::vector<Item> items;
    bool feedsGround = false; ///< Whether any of the merged Polygons comes from its tiles.
};

/// Turns tiles and objects into Items.
class ItemReader {
public:
    ItemReader(const Tag& map, const TileGrid& grid, TiledFiles& files, Builder& builder);

    void addTiles(const Tag& tag, TiledLayer& layer);
    void addObjects(const Tag& tag, TiledLayer& layer);
    /// Adds an image layer. A repeating image is extended to cover `reach`.
    void addImage(const Tag& tag, TiledLayer& layer, const Rect& reach);

    /// The Polygons that the tiles of all layers collide with, merged.
    std::vector<Item> takeGround();

private:
    class Object;

    Item tileItem(const TileKind& kind, Flips flips, const Rect& cell, TiledLayer& layer);
    void addObject(const Object& object, TiledLayer& layer);
    void addTileObject(const Object& object, const TileKind& kind, Item item, TiledLayer& layer);
    Element textSprite(const Object& object, Element element, const Transform& pose);
    static void addColliders(Item item, std::vector<Element> shapes, std::optional<Element> sprite,
                             TiledLayer& layer);
    void count(std::size_t elements);

    const TileGrid& grid_;
    TiledFiles& files_;
    Builder& builder_;
    Tilesets tilesets_;
    std::map<std::string, Tilesets> templateTilesets_;
    std::map<Physique, Polygons> ground_;
    std::size_t cellsLeft_ = mostCells;
    std::size_t elements_ = 0;
};

/// Returns `look` with the layer's tint and blending applied.
Sprite lookIn(const TiledLayer& layer, Sprite look);
/// The class of a tile or an object, which older maps call its type.
std::string classOf(const Tag& tag);

} // namespace orb::importing
