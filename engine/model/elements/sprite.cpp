#include "engine/model/elements/table_row.h"

namespace orb {

Region Sprite::frameOf(const Region& sheet, double seconds) const {
    if (frames == Vec2{1, 1}) {
        return sheet;
    }
    const double columns = std::round(frames.x);
    const double rows = std::round(frames.y);
    // The nudge keeps a frame that is due at this very step from being late through rounding.
    const double passed = std::fmod(frame + std::floor(seconds * frameRate + 1e-6), columns * rows);
    const double index = passed < 0 ? passed + columns * rows : passed;
    const Vec2 cell{sheet.width / columns, sheet.height / rows};
    return {sheet.x + std::fmod(index, columns) * cell.x, sheet.y + std::floor(index / columns) * cell.y,
            cell.x, cell.y};
}

Vec2 Sprite::textAnchor() const {
    const auto [row, column] = std::div(static_cast<int>(textAlign), 3);
    return {column / 2.0, row / 2.0};
}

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
                                 .topic = Topic::Place,
                                 .axes = Axes::WidthHeight}),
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
                 .help = "Higher is in front, within its Layer. It adds to its parent Sprite's.",
                 .scrubStep = 1}),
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
                 .topic = Topic::Texture,
                 .axes = Axes::WidthHeight}),
            row<&Sprite::textureRegion>({.name = "TextureRegion",
                                         .help = "The part of the Texture to show. Unset, all of it.",
                                         .label = "Region",
                                         .unit = "texels",
                                         .range = range::extent,
                                         .topic = Topic::Texture,
                                         .choosesCell = true}),
            row<&Sprite::smooth>({.name = "Smooth",
                                  .help = "Off shows each texel as a sharp square, for pixel art.",
                                  .topic = Topic::Texture}),
            row<&Sprite::frames>({.name = "Frames",
                                  .help = "The columns and rows of an animation in the region.",
                                  .range = {1, limits::textureSide},
                                  .topic = Topic::Animation,
                                  .axes = Axes::ColumnsRows,
                                  .scrubStep = 1,
                                  .choosesCell = true}),
            row<&Sprite::frame>(
                {.name = "Frame",
                 .help = "The one that shows first, counted along the rows from 0. It wraps round.",
                 .topic = Topic::Animation}),
            row<&Sprite::frameRate>(
                {.name = "FrameRate",
                 .help = "Frames a second, looping. 0 stands still, and below 0 runs backward.",
                 .unit = "Hz",
                 .range = range::factor,
                 .topic = Topic::Animation}),
            row<&Sprite::playing>(
                {.name = "Playing",
                 .help = "The Name of the Clip that it shows, in place of Frame and FrameRate.",
                 .topic = Topic::Animation,
                 .spelling = ValueKind::Key}),
            row<&Sprite::flipHorizontal>({.name = "FlipHorizontal",
                                          .help = "Mirrors the Texture left to right, but not the children.",
                                          .topic = Topic::Texture}),
            row<&Sprite::flipVertical>({.name = "FlipVertical",
                                        .help = "Mirrors the Texture top to bottom, but not the children.",
                                        .topic = Topic::Texture}),
            row<&Sprite::clip>({.name = "Clip",
                                .help = "On a Shape, draws only inside it. On a Segment or Chain, a strip as "
                                        "thick as Size's Y (0: 8)."}),
            row<&Sprite::edgeAngle>({.name = "EdgeAngle",
                                     .help = "With Clip, above 0: a strip along the Shape's edges that face "
                                             "up, to within this angle.",
                                     .unit = "°",
                                     .range = {0, 180},
                                     .topic = Topic::Texture}),
            row<&Sprite::blending>({.name = "BlendingMode",
                                    .help = "How it mixes with what lies behind. Add and Screen lighten; "
                                            "Subtract and Multiply darken.",
                                    .label = "Blending",
                                    .choices = blendingNames}),
            row<&Sprite::shader>({.name = "Shader",
                                  .help = "A pixel shader named in shaders/shader_registry.xml.",
                                  .spelling = ValueKind::Shader}),
            row<&Sprite::text>(
                {.name = "Text",
                 .help = "Drawn over the Sprite, with a small shadow. It may have several lines.",
                 .topic = Topic::Text,
                 .spelling = ValueKind::Lines}),
            row<&Sprite::textColor>({.name = "TextColor",
                                     .help = "Of the Sprite's own Color, only the alpha reaches the text.",
                                     .label = "Color",
                                     .range = range::fraction,
                                     .topic = Topic::Text}),
            row<&Sprite::font>({.name = "Font",
                                .help = "A font named in fonts/font_registry.xml.",
                                .topic = Topic::Text,
                                .spelling = ValueKind::Font}),
            row<&Sprite::textAlign>({.name = "TextAlign",
                                     .help = "Where in the Sprite the text sits.",
                                     .label = "Align",
                                     .topic = Topic::Text,
                                     .choices = textAlignNames}),
            row<&Sprite::textWrap>({.name = "TextWrap",
                                    .help = "Breaks lines between words, to keep within the Sprite's width.",
                                    .label = "Wrap",
                                    .topic = Topic::Text}),
            row<&Sprite::textScaling>(
                {.name = "TextScaling",
                 .help = "Off keeps the text at its own size however the Sprite is scaled.",
                 .label = "Scaling",
                 .topic = Topic::Text}),
        } +
        trailingRows();
    return table;
}

} // namespace orb
