#pragma once

#include "engine/model/elements/shape.h"
#include "engine/model/world/block_entries.h"

namespace orb {

enum class Capability { Gravity, Friction, Media, Impact, Strength };

/// How two Shapes' values become that of their contact.
enum class Combine { Multiply, Min, Max, Average, Geometric };

struct PhysicsBlock {
    std::optional<int> capabilities; ///< A bit for each Capability.
    Vec2 gravity{0, 500};
    double frictionScale = 1;
    Combine combineFriction = Combine::Multiply;
    Combine combineElasticity = Combine::Multiply;
    double burst = 100;
    double pixelsPerMetre = 50;
    int stepsPerSecond = 60;
    int substeps = 1;
    int velocityIterations = 10;
    int positionIterations = 4;
    std::vector<CollisionLayer> collisionLayers;
    std::vector<Material> materials;
    std::vector<Pair> pairs;
    std::vector<Constraint> constraints;
    std::vector<Fracture> fractures;
    Markup markup;

    bool operator==(const PhysicsBlock&) const = default;

    /// Whether a capability is on. Strength implies Impact.
    bool has(Capability capability) const;
};

const Table<PhysicsBlock>& tableOf(const PhysicsBlock& physics);

/// Visits each vector of entries, in the order of a file.
template <class Block, class Visit>
void forEachList(Block& physics, const Visit& visit) {
    visit(physics.collisionLayers);
    visit(physics.materials);
    visit(physics.pairs);
    visit(physics.constraints);
    visit(physics.fractures);
}

/// Visits each entry, and each Piece of a Fracture.
template <class Block, class Visit>
void forEachEntry(Block& physics, const Visit& visit) {
    forEachList(physics, [&](auto& entries) { std::ranges::for_each(entries, visit); });
    for (auto& fracture : physics.fractures) {
        std::ranges::for_each(fracture.pieces, visit);
    }
}

/// Visits each string that names a Body.
template <class Block, class Visit>
void forEachBodyName(Block& physics, const Visit& visit) {
    for (auto& constraint : physics.constraints) {
        visit(constraint.a);
        visit(constraint.b);
    }
    for (auto& fracture : physics.fractures) {
        visit(fracture.body);
        for (auto& piece : fracture.pieces) {
            visit(piece.body);
        }
    }
}

const std::vector<Material>& builtInMaterials();

/// Looks `name` up in the world's Materials, then in the built-in Materials. Returns null if neither has it.
const Material* findMaterial(const PhysicsBlock& physics, std::string_view name);

/// The names of the built-in Materials, then of the world's own, without duplicates.
std::vector<std::string_view> materialNames(const PhysicsBlock& physics);

/// The values that a Shape's contacts use, after its Material has been applied.
struct Surface {
    double friction;
    double elasticity;
};

Surface surfaceOf(const PhysicsBlock& physics, const Shape& shape);

} // namespace orb
