#include "engine/model/table_row.h"

namespace orb {

const Table<Element>& spriteTable() {
    static const Table<Element> table =
        leadingRows() +
        Table<Element>{
            row<&Element::position>({.name = "Position",
                                     .help = "Where its pivot sits on its parent.",
                                     .unit = "px",
                                     .range = range::coordinate,
                                     .topic = Topic::Place}),
            row<&Element::size>({.name = "Size",
                                 .help = "Width and height. With Clip, 0 0 covers the Shape.",
                                 .unit = "px",
                                 .range = range::extent,
                                 .topic = Topic::Place}),
            row<&Sprite::scale>({.name = "Scale",
                                 .help = "Scales it and its children about the pivot. Below 0 mirrors.",
                                 .topic = Topic::Place}),
            row<&Sprite::rotation>({.name = "Rotation",
                                    .help = "Turns it and its children clockwise about the pivot.",
                                    .unit = "°",
                                    .topic = Topic::Place}),
            row<&Sprite::pivot>({.name = "Pivot",
                                 .help = "The point that it turns about, as a fraction of its Size.",
                                 .topic = Topic::Place}),
            row<&Sprite::depth>(
                {.name = "Depth",
                 .help = "Higher is in front, within its Layer. It adds to its parent Sprite's."}),
            row<&Sprite::color>({.name = "Color",
                                 .help = "Tints the Texture, or fills the Sprite if there is none.",
                                 .range = range::fraction}),
            row<&Sprite::texture>({.name = "Texture",
                                   .help = "A png, jpg, bmp, gif or tga, relative to the project.",
                                   .spelling = ValueKind::Image}),
            row<&Sprite::textureTile>({.name = "TextureTile",
                                       .help = "How many times the Texture repeats across and down.",
                                       .label = "Repeats",
                                       .range = range::notNegative,
                                       .topic = Topic::Texture}),
            row<&Sprite::tileSize>(
                {.name = "TileSize",
                 .help = "The size of one repeat, in place of TextureTile, so that it never stretches.",
                 .unit = "px",
                 .range = {0, limits::coordinate, true},
                 .topic = Topic::Texture}),
            row<&Sprite::textureRegion>({.name = "TextureRegion",
                                         .help = "The part of the Texture to show. Unset, all of it.",
                                         .label = "Region",
                                         .unit = "texels",
                                         .range = range::extent,
                                         .topic = Topic::Texture}),
            row<&Sprite::flipHorizontal>({.name = "FlipHorizontal",
                                          .help = "Mirrors the Texture left to right, but not the children.",
                                          .topic = Topic::Texture}),
            row<&Sprite::flipVertical>({.name = "FlipVertical",
                                        .help = "Mirrors the Texture top to bottom, but not the children.",
                                        .topic = Topic::Texture}),
            row<&Sprite::clip>({.name = "Clip",
                                .help = "On a Shape, draws only inside it. On a Segment or Chain, a strip as "
                                        "thick as Size's Y (0: 8)."}),
        } +
        trailingRows();
    return table;
}

} // namespace orb
