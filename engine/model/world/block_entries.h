#pragma once

#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

/// The entries of the physics block.
namespace orb {

struct CollisionLayer {
    static constexpr std::string_view tag = "CollisionLayer";

    int index = 1;
    std::string name;
    Markup markup;

    bool operator==(const CollisionLayer&) const = default;
};

struct Material {
    static constexpr std::string_view tag = "Material";

    std::string name;
    std::optional<double> friction;
    std::optional<double> elasticity;
    double density = 1;
    std::string sound;
    Markup markup;

    bool operator==(const Material&) const = default;
};

/// What two Materials do when they meet.
struct Pair {
    static constexpr std::string_view tag = "Pair";

    std::string a;
    std::string b;
    std::optional<double> friction;
    std::optional<double> elasticity;
    Markup markup;

    bool operator==(const Pair&) const = default;
};

enum class ConstraintType { Rod, Rope, Spring, Ball, Hinge, Fixed };

/// Joins two Bodies by their Names, whenever both exist.
struct Constraint {
    static constexpr std::string_view tag = "Constraint";

    std::string name;
    ConstraintType type = ConstraintType::Rod;
    std::string a;
    std::string b;
    std::optional<double> length;
    double stiffness = 100;
    double damping = 0;
    std::optional<Vec2> anchor;
    double lower = -infinity;
    double upper = infinity;
    double maxForce = infinity;
    bool collide = true;
    Vec2 gap;
    std::optional<double> restAngle;
    Markup markup;

    bool operator==(const Constraint&) const = default;

    /// Whether the Constraint has a Length between the Bodies' centres, instead of an Anchor.
    bool spans() const { return type <= ConstraintType::Spring; }

    /// Whether `property` has any effect for this Constraint's Type.
    bool uses(std::string_view property) const;
};

struct Piece {
    static constexpr std::string_view tag = "Piece";

    std::string body;
    Markup markup;

    bool operator==(const Piece&) const = default;
};

/// Lists the Bodies (Pieces) that replace a Body when it breaks.
struct Fracture {
    static constexpr std::string_view tag = "Fracture";

    std::string body;
    std::optional<double> toughness;
    std::string material;
    std::vector<Piece> pieces;
    Markup markup;

    bool operator==(const Fracture&) const = default;
};

const Table<CollisionLayer>& tableOf(const CollisionLayer& layer);
const Table<Material>& tableOf(const Material& material);
const Table<Pair>& tableOf(const Pair& pair);
const Table<Constraint>& tableOf(const Constraint& constraint);
const Table<Piece>& tableOf(const Piece& piece);
const Table<Fracture>& tableOf(const Fracture& fracture);

} // namespace orb
