#include "engine/model/elements/table_row.h"

namespace orb {

const Table<Element>& worldSpaceTable() {
    static const Table<Element> table =
        leadingRows() +
        Table<Element>{
            row<&Element::position>({.name = "Position",
                                     .help = "The centre of the Layer's view. It moves only the view.",
                                     .label = "View Centre",
                                     .unit = "px",
                                     .range = range::coordinate}),
            row<&Element::size>(
                {.name = "Size",
                 .help = "The viewport, to which the picture is clipped. 0 means the World's Resolution.",
                 .label = "Viewport",
                 .unit = "px",
                 .range = range::extent,
                 .axes = Axes::WidthHeight}),
            row<&WorldSpace::gravity>({.name = "Gravity",
                                       .help = "This Layer's own gravity. Unset, the World's applies.",
                                       .unit = "px/s²",
                                       .suggestion = Suggestion::WorldGravity}),
            row<&WorldSpace::damping>({.name = "Damping",
                                       .help = "Slows every Body's motion and spin, as air does.",
                                       .unit = "/s",
                                       .range = range::notNegative}),
            row<&WorldSpace::force>({.name = "Force",
                                     .help = "Pushes the Bodies that have UnderForce, at every step.",
                                     .unit = "kg·px/s²",
                                     .topic = Topic::Advanced}),
            row<&WorldSpace::bounds>(
                {.name = "Bounds",
                 .help = "A Body whose centre leaves this box is disabled. Unset, the coordinate limit.",
                 .unit = "px",
                 .range = range::coordinate,
                 .topic = Topic::Advanced}),
        } +
        trailingRows();
    return table;
}

const Table<Element>& staticBodyTable() {
    static const Table<Element> table = leadingRows() + trailingRows();
    return table;
}

const Table<Element>& bodyTable() {
    static const Table<Element> table =
        leadingRows() +
        Table<Element>{
            row<&Element::position>({.name = "Position",
                                     .help = "The centre of gravity.",
                                     .unit = "px",
                                     .range = range::coordinate,
                                     .topic = Topic::Place}),
            row<&Element::size>(
                {.name = "Size",
                 .help = "The size of the gear on the canvas. 0 keeps it the same at any zoom.",
                 .label = "Gear Size",
                 .unit = "px",
                 .range = range::extent,
                 .topic = Topic::Advanced,
                 .editorOnly = true,
                 .axes = Axes::WidthHeight}),
            row<&Body::angle>(
                {.name = "Angle", .help = "Clockwise. It never wraps.", .unit = "°", .topic = Topic::Place}),
            row<&Body::mass>({.name = "Mass",
                              .help = "Shapes never change it. Infinity pins the Body in place.",
                              .unit = "kg",
                              .range = range::positiveOrInfinite}),
            row<&Body::moment>({.name = "Moment",
                                .help = "How hard it is to turn. Infinity holds whatever AutoMoment says.",
                                .unit = "kg·px²",
                                .range = range::positiveOrInfinite,
                                .source = Source::AutoMoment}),
            row<&Body::autoMoment>(
                {.name = "AutoMoment", .help = "Works out the Moment from the Mass and the Shapes."}),
            row<&Body::manual>(
                {.name = "Manual",
                 .help = "Moves only by its own Velocity and AngularVelocity, and pushes what it meets."}),
            row<&Body::toughness>(
                {.name = "Toughness",
                 .help = "One hit with an impulse above this breaks it. Resting weight is no hit.",
                 .unit = "kg·px/s",
                 .range = range::strength,
                 .suggestion = Suggestion::FittingToughness,
                 .source = Source::Fracture}),
            row<&Body::velocity>({.name = "Velocity",
                                  .help = "How fast it moves at the start.",
                                  .unit = "px/s",
                                  .topic = Topic::Motion}),
            row<&Body::angularVelocity>({.name = "AngularVelocity",
                                         .help = "How fast it turns at the start, clockwise.",
                                         .label = "Spin",
                                         .unit = "°/s",
                                         .topic = Topic::Motion}),
            row<&Body::damping>({.name = "Damping",
                                 .help = "Slows its motion, on top of the WorldSpace's Damping.",
                                 .unit = "/s",
                                 .range = range::notNegative,
                                 .topic = Topic::Motion}),
            row<&Body::angularDamping>({.name = "AngularDamping",
                                        .help = "Slows its spin, on top of the WorldSpace's Damping.",
                                        .label = "Spin Damping",
                                        .unit = "/s",
                                        .range = range::notNegative,
                                        .topic = Topic::Motion}),
            row<&Body::gravityScale>({.name = "GravityScale",
                                      .help = "Multiplies gravity: 0 floats, and below 0 rises.",
                                      .topic = Topic::Motion}),
            row<&Body::bullet>(
                {.name = "Bullet",
                 .help = "Never passes through other moving Bodies, however fast. Slower to simulate.",
                 .topic = Topic::Motion}),
            row<&Body::asleep>({.name = "Asleep",
                                .help = "Stays still until something touches it.",
                                .topic = Topic::Motion}),
            row<&Body::enabled>({.name = "Enabled",
                                 .help = "Off takes it out of the simulation and the game's picture.",
                                 .topic = Topic::Advanced}),
            row<&Body::underForce>({.name = "UnderForce",
                                    .help = "The WorldSpace's Force pushes it.",
                                    .topic = Topic::Advanced}),
            row<&Body::isSlick>({.name = "Slick",
                                 .help = "Nothing grips it or bounces off it, whatever the Materials.",
                                 .topic = Topic::Advanced}),
            row<&Body::dropsThrough>(
                {.name = "DropsThrough", .help = "OneWay Shapes do not hold it.", .topic = Topic::Advanced}),
            row<&Body::flags>({.name = "Flags",
                               .help = "Words with spaces between them, for queries.",
                               .topic = Topic::Advanced}),
        } +
        trailingRows();
    return table;
}

} // namespace orb
