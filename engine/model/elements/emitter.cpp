#include "engine/model/elements/emitter.h"

#include "engine/model/elements/table_row.h"

namespace orb {

const Table<Emitter>& tableOf(const Emitter& /*emitter*/) {
    constexpr Range sizes{0, 10'000};
    constexpr Range speeds{-100'000, 100'000};
    static const Table<Emitter> table{
        row<&Emitter::name, Emitter>(
            {.name = "Name",
             .help = "Wires and scripts call it by this. A Character sets off the one named Dust.",
             .saving = Saving::Always,
             .spelling = ValueKind::Key,
             .role = Role::Name}),
        row<&Emitter::isOn, Emitter>(
            {.name = "On", .help = "Off stops the steady stream. Bursts still work."}),
        row<&Emitter::rate, Emitter>(
            {.name = "Rate",
             .help = "The particles of the steady stream. At most 20,000 live at once.",
             .unit = "/s",
             .range = {0, 100'000},
             .scrubStep = 0.5}),
        row<&Emitter::burst, Emitter>(
            {.name = "Burst",
             .help = "How many come at once, when a Wire, a Behaviour or a script sets it off.",
             .range = {0, Emitter::mostParticles}}),
        row<&Emitter::life, Emitter>(
            {.name = "Life", .help = "The longest that a particle lasts.", .unit = "s", .range = {0.01, 60}}),
        row<&Emitter::position, Emitter>({.name = "Position",
                                          .help = "Where they start, from the Element's origin.",
                                          .unit = "px",
                                          .range = range::coordinate}),
        row<&Emitter::area, Emitter>({.name = "Area",
                                      .help = "They start anywhere in a box of this size.",
                                      .unit = "px",
                                      .range = range::extent,
                                      .axes = Axes::WidthHeight}),
        row<&Emitter::direction, Emitter>(
            {.name = "Direction",
             .help = "Clockwise from the right, so -90 is up. It turns with the Element.",
             .unit = "°",
             .range = range::factor}),
        row<&Emitter::spread, Emitter>({.name = "Spread",
                                        .help = "The width of the fan that they fly out in.",
                                        .unit = "°",
                                        .range = {0, 360}}),
        row<&Emitter::speed, Emitter>(
            {.name = "Speed", .help = "How fast they start.", .unit = "px/s", .range = speeds}),
        row<&Emitter::gravity, Emitter>({.name = "Gravity",
                                         .help = "What pulls on them. The world's gravity does not.",
                                         .unit = "px/s²",
                                         .range = speeds}),
        row<&Emitter::drag, Emitter>(
            {.name = "Drag", .help = "Slows them, as air does.", .unit = "/s", .range = {0, 100}}),
        row<&Emitter::size, Emitter>(
            {.name = "Size", .help = "At the start of a particle's life.", .unit = "px", .range = sizes}),
        row<&Emitter::endSize, Emitter>(
            {.name = "EndSize", .help = "At the end of its life.", .unit = "px", .range = sizes}),
        row<&Emitter::stretch, Emitter>(
            {.name = "Stretch",
             .help = "Above 1 draws each as a streak along its way, this many times as long as it is wide.",
             .range = {1, 100}}),
        row<&Emitter::spin, Emitter>({.name = "Spin",
                                      .help = "Each turns at up to this speed, either way.",
                                      .unit = "°/s",
                                      .range = sizes}),
        row<&Emitter::color, Emitter>(
            {.name = "Color", .help = "At the start of a particle's life.", .range = range::fraction}),
        row<&Emitter::endColor, Emitter>(
            {.name = "EndColor", .help = "At the end of its life.", .range = range::fraction}),
        row<&Emitter::hueSpread, Emitter>({.name = "HueSpread",
                                           .help = "How far each one's hue may differ. 1 gives every colour.",
                                           .range = range::fraction}),
        row<&Emitter::variety, Emitter>({.name = "Variety",
                                         .help = "By how much their speeds, sizes and lives differ.",
                                         .range = {0, 0.95}}),
        row<&Emitter::texture, Emitter>({.name = "Texture",
                                         .help = "The picture of a particle. Blank is a square.",
                                         .spelling = ValueKind::Image}),
        row<&Emitter::blending, Emitter>({.name = "BlendingMode",
                                          .help = "As for a Sprite. Add makes them glow.",
                                          .label = "Blending",
                                          .choices = blendingNames}),
        row<&Emitter::depth, Emitter>(
            {.name = "Depth",
             .help = "As for a Sprite. They are in front of Sprites of the same Depth.",
             .scrubStep = 1}),
        row<&Emitter::follows, Emitter>(
            {.name = "Follows", .help = "On, the stream moves with its Body. Off, it leaves a trail."}),
    };
    return table;
}

const std::vector<Emitter>& emitterPresets() {
    static const std::vector<Emitter> presets{
        {.name = "Dust",
         .rate = 0,
         .burst = 9,
         .life = 0.5,
         .area = {22, 0},
         .spread = 170,
         .speed = 110,
         .drag = 5,
         .size = 13,
         .endSize = 26,
         .color = {0.96, 0.92, 0.82, 0.85},
         .endColor = {0.96, 0.92, 0.82, 0},
         .variety = 0.5},
        {.name = "Sparks",
         .rate = 0,
         .burst = 18,
         .life = 0.55,
         .spread = 360,
         .speed = 340,
         .gravity = {0, 500},
         .drag = 3,
         .size = 7,
         .endSize = 3,
         .stretch = 2.5,
         .color = {1, 0.93, 0.5, 1},
         .endColor = {1, 0.55, 0.1, 0.2},
         .variety = 0.6},
        {.name = "Smoke",
         .rate = 14,
         .life = 2.6,
         .area = {10, 4},
         .spread = 24,
         .speed = 60,
         .gravity = {14, -8},
         .size = 20,
         .endSize = 84,
         .color = {0.42, 0.43, 0.46, 0.6},
         .endColor = {0.7, 0.7, 0.72, 0}},
        {.name = "Fire",
         .rate = 70,
         .life = 0.8,
         .area = {30, 6},
         .spread = 24,
         .speed = 60,
         .gravity = {0, -130},
         .size = 40,
         .endSize = 8,
         .color = {1, 0.8, 0.2, 0.95},
         .endColor = {0.9, 0.15, 0.05, 0.25},
         .variety = 0.45},
        {.name = "Rain",
         .rate = 260,
         .life = 1.1,
         .area = {1500, 0},
         .direction = 100,
         .spread = 2,
         .speed = 900,
         .size = 3.5,
         .endSize = 3.5,
         .stretch = 9,
         .color = {0.85, 0.92, 1, 0.8},
         .endColor = {0.85, 0.92, 1, 0.6},
         .variety = 0.15},
        {.name = "Confetti",
         .rate = 0,
         .burst = 90,
         .life = 2.4,
         .spread = 90,
         .speed = 760,
         .gravity = {0, 480},
         .drag = 2.6,
         .size = 10,
         .endSize = 8,
         .spin = 600,
         .color = {1, 0.3, 0.3, 1},
         .endColor = {1, 0.3, 0.3, 0.5},
         .hueSpread = 1,
         .variety = 0.55,
         .texture = ""},
    };
    return presets;
}

} // namespace orb
