#include "engine/model/elements/table_row.h"

namespace orb {

const Table<Element>& tileMapTable() {
    static const Table<Element> table =
        leadingRows() +
        Table<Element>{
            row<&TileMap::tileset>({.name = "Tileset",
                                    .help = "The *.tileset.xml whose tiles it shows.",
                                    .spelling = ValueKind::Tileset}),
            row<&Element::position>({.name = "Position",
                                     .help = "Where the cell 0 0 begins, on its Body.",
                                     .unit = "px",
                                     .range = range::coordinate,
                                     .topic = Topic::Place}),
            row<&TileMap::scale>({.name = "Scale",
                                  .help = "Scales its cells and its tiles. Below 0 mirrors.",
                                  .range = range::factor,
                                  .topic = Topic::Place}),
            row<&TileMap::rotation>({.name = "Rotation",
                                     .help = "Turns it clockwise about its Position.",
                                     .unit = "°",
                                     .topic = Topic::Place}),
            row<&TileMap::collision>(
                {.name = "Collision",
                 .help =
                     "Outlines: each tile collides by its outline. AllTiles: one with none fills its cell.",
                 .choices = tileCollisionNames}),
            row<&TileMap::material>(
                {.name = "Material",
                 .help = "For tiles that name none. Blank is Wood on a Body that falls, and else Ground.",
                 .spelling = ValueKind::Material}),
            row<&TileMap::depth>(
                {.name = "Depth", .help = "Higher is in front, within its Layer.", .scrubStep = 1}),
            row<&TileMap::color>({.name = "Color", .help = "Tints its tiles.", .range = range::fraction}),
            row<&TileMap::sensor>({.name = "Sensor",
                                   .help = "No tile blocks anything, but each reports what overlaps it.",
                                   .topic = Topic::Collision}),
            row<&TileMap::oneWay>({.name = "OneWay",
                                   .help = "Every tile is solid only from its Body's upper side.",
                                   .topic = Topic::Collision}),
            row<&TileMap::collisionGroup>({.name = "CollisionGroup",
                                           .help = "As for a Shape.",
                                           .label = "Group",
                                           .topic = Topic::Collision}),
            row<&TileMap::collisionLayers>({.name = "CollisionLayers",
                                            .help = "As for a Shape.",
                                            .label = "Collides On",
                                            .topic = Topic::Collision}),
            row<&TileMap::collisionMask>({.name = "CollisionMask",
                                          .help = "As for a Shape.",
                                          .label = "Mask",
                                          .topic = Topic::Collision,
                                          .suggestion = Suggestion::OwnLayers}),
            row<&TileMap::cellSize>(
                {.name = "CellSize",
                 .help = "The size of a cell before Scale. Unset, the tileset's TileSize.",
                 .unit = "texels",
                 .range = {1, limits::textureSide},
                 .topic = Topic::Advanced,
                 .axes = Axes::WidthHeight}),
            row<&TileMap::layout>(
                {.name = "Layout",
                 .help = "How the cells lie. The last four shift those rows or columns by half a cell.",
                 .topic = Topic::Advanced,
                 .choices = gridLayoutNames}),
            row<&TileMap::hexSide>(
                {.name = "HexSide",
                 .help = "Above 0, shifted rows or columns are hexagons with flat sides of this length.",
                 .unit = "texels",
                 .range = {0, limits::textureSide},
                 .topic = Topic::Advanced}),
            row<&TileMap::order>({.name = "TileOrder",
                                  .help = "The way in which tiles that overlap are drawn.",
                                  .topic = Topic::Advanced,
                                  .choices = tileOrderNames}),
            row<&TileMap::blending>({.name = "BlendingMode",
                                     .help = "As for a Sprite.",
                                     .label = "Blending",
                                     .topic = Topic::Advanced,
                                     .choices = blendingNames}),
        } +
        trailingRows();
    return table;
}

} // namespace orb
