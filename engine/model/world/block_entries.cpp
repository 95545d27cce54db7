#include "engine/model/world/block_entries.h"

#include "engine/model/elements/table_row.h"

namespace orb {

namespace {

constexpr std::array<std::string_view, 6> constraintTypeNames{"Rod",  "Rope",  "Spring",
                                                              "Ball", "Hinge", "Fixed"};

PropertyInfo naming(std::string_view name, ValueKind kind, std::string_view help) {
    return {.name = name,
            .help = help,
            .saving = Saving::Always,
            .spelling = kind,
            .role = kind == ValueKind::Key ? Role::Name : Role::Plain};
}

} // namespace

bool Constraint::uses(std::string_view property) const {
    if (property == "Length" || property == "Anchor") {
        return spans() == (property == "Length");
    }
    if (property == "Stiffness" || property == "Damping") {
        return type == ConstraintType::Spring;
    }
    return type == ConstraintType::Hinge || (property != "Lower" && property != "Upper");
}

const Table<CollisionLayer>& tableOf(const CollisionLayer& /*layer*/) {
    static const Table<CollisionLayer> table{
        row<&CollisionLayer::index, CollisionLayer>({.name = "Index",
                                                     .help = "The layer's number.",
                                                     .range = {1, limits::collisionLayers},
                                                     .saving = Saving::Always}),
        row<&CollisionLayer::name, CollisionLayer>(
            naming("Name", ValueKind::Key, "What the Inspector calls it.")),
    };
    return table;
}

const Table<Material>& tableOf(const Material& /*material*/) {
    static const Table<Material> table{
        row<&Material::name, Material>(
            naming("Name", ValueKind::Key, "What Shapes call it. A built-in name replaces that Material.")),
        row<&Material::friction, Material>(
            {.name = "Friction",
             .help = "Replaces a Shape's Friction. Unset, the Shape keeps its own.",
             .range = range::notNegative}),
        row<&Material::elasticity, Material>(
            {.name = "Elasticity",
             .help = "Replaces a Shape's Elasticity. Unset, the Shape keeps its own.",
             .range = range::notNegative}),
        row<&Material::density, Material>(
            {.name = "Density",
             .help = "Tells the editor what Mass to give a new Body. Water is 1.",
             .unit = "kg/m²",
             .range = range::notNegative}),
        row<&Material::sound, Material>(
            {.name = "Sound",
             .help = "Plays when a moving Body of it is hit, louder for a harder hit.",
             .spelling = ValueKind::Sound}),
    };
    return table;
}

const Table<Pair>& tableOf(const Pair& /*pair*/) {
    static const Table<Pair> table{
        row<&Pair::a, Pair>(naming("A", ValueKind::Material, "One Material.")),
        row<&Pair::b, Pair>(
            naming("B", ValueKind::Material, "The Material that it meets, which may be the same.")),
        row<&Pair::friction, Pair>({.name = "Friction",
                                    .help = "Between the two. Unset, the combine rule decides.",
                                    .range = range::notNegative}),
        row<&Pair::elasticity, Pair>({.name = "Elasticity",
                                      .help = "Between the two. Unset, the combine rule decides.",
                                      .range = range::notNegative}),
    };
    return table;
}

const Table<Constraint>& tableOf(const Constraint& /*constraint*/) {
    static const Table<Constraint> table{
        row<&Constraint::name, Constraint>({.name = "Name",
                                            .help = "For people and queries.",
                                            .spelling = ValueKind::Key,
                                            .role = Role::Name}),
        row<&Constraint::type, Constraint>(
            {.name = "Type",
             .help = "Rod, Rope and Spring join the centres. Ball turns freely about the Anchor, Hinge "
                     "within limits, and Fixed not at all.",
             .saving = Saving::Always,
             .choices = constraintTypeNames,
             .role = Role::Type}),
        row<&Constraint::a, Constraint>(naming("A", ValueKind::BodyName, "The Name of one Body.")),
        row<&Constraint::b, Constraint>(
            naming("B", ValueKind::BodyName, "The Name of another Body on the same Layer.")),
        row<&Constraint::length, Constraint>(
            {.name = "Length",
             .help = "Of a Rod, Rope or Spring. Unset, the distance when it takes hold.",
             .unit = "px",
             .range = range::span}),
        row<&Constraint::stiffness, Constraint>({.name = "Stiffness",
                                                 .help = "A Spring's force for each pixel of stretch.",
                                                 .unit = "kg/s²",
                                                 .range = range::notNegative}),
        row<&Constraint::damping, Constraint>({.name = "Damping",
                                               .help = "A Spring's resistance to being stretched quickly.",
                                               .unit = "kg/s",
                                               .range = range::notNegative}),
        row<&Constraint::anchor, Constraint>(
            {.name = "Anchor",
             .help = "The world point of a Ball, Hinge or Fixed. Unset, midway.",
             .unit = "px",
             .range = range::coordinate}),
        row<&Constraint::lower, Constraint>({.name = "Lower",
                                             .help = "How far a Hinge turns back.",
                                             .unit = "°",
                                             .range = range::limit,
                                             .bound = Bound::Lower}),
        row<&Constraint::upper, Constraint>({.name = "Upper",
                                             .help = "How far a Hinge turns on.",
                                             .unit = "°",
                                             .range = range::limit,
                                             .bound = Bound::Upper}),
        row<&Constraint::maxForce, Constraint>({.name = "MaxForce",
                                                .help = "Above this force it breaks.",
                                                .unit = "kg·px/s²",
                                                .range = range::strength}),
        row<&Constraint::collide, Constraint>(
            {.name = "Collide", .help = "Whether the two Bodies still collide with each other."}),
        row<&Constraint::gap, Constraint>(
            {.name = "Gap",
             .help = "Recorded by a world saved in motion: B's point minus Anchor.",
             .unit = "px",
             .range = range::coordinate,
             .topic = Topic::Hidden}),
        row<&Constraint::restAngle, Constraint>(
            {.name = "RestAngle",
             .help = "Recorded by a world saved in motion: B's Angle minus A's at rest.",
             .unit = "°",
             .topic = Topic::Hidden}),
    };
    return table;
}

const Table<Piece>& tableOf(const Piece& /*piece*/) {
    static const Table<Piece> table{
        row<&Piece::body, Piece>(
            naming("Body", ValueKind::BodyName,
                   "The Name of a Body that waits, out of play, until the whole breaks.")),
    };
    return table;
}

const Table<Fracture>& tableOf(const Fracture& /*fracture*/) {
    static const Table<Fracture> table{
        row<&Fracture::body, Fracture>(
            naming("Body", ValueKind::BodyName, "The Name of the Body that breaks.")),
        row<&Fracture::toughness, Fracture>(
            {.name = "Toughness",
             .help = "The impulse of a hit above which it breaks. Unset, the Body's own.",
             .unit = "kg·px/s",
             .range = range::strength}),
        row<&Fracture::material, Fracture>({.name = "Material",
                                            .help = "For the Pieces. Blank, the whole's.",
                                            .spelling = ValueKind::Material}),
    };
    return table;
}

} // namespace orb
