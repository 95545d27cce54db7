#include "engine/model/world/physics_block.h"

#include "engine/model/elements/table_row.h"

#include <unordered_set>

namespace orb {

namespace {

constexpr std::array<std::string_view, 5> capabilityNames{"gravity", "friction", "media", "impact",
                                                          "strength"};
constexpr std::array<std::string_view, 5> combineNames{"Multiply", "Min", "Max", "Average", "Geometric"};

} // namespace

bool PhysicsBlock::has(Capability capability) const {
    const auto isListed = [&](Capability each) {
        return (static_cast<unsigned>(*capabilities) >> static_cast<unsigned>(each) & 1U) != 0;
    };
    return !capabilities || isListed(capability) ||
           (capability == Capability::Impact && isListed(Capability::Strength));
}

const Table<PhysicsBlock>& tableOf(const PhysicsBlock& /*physics*/) {
    static const Table<PhysicsBlock> table{
        row<&PhysicsBlock::capabilities, PhysicsBlock>(
            {.name = "Capabilities",
             .help = "What is on; unset, all. With media zones act, with impact contacts tell their impulse, "
                     "and with strength things break.",
             .topic = Topic::Advanced,
             .choices = capabilityNames,
             .spelling = ValueKind::Choices}),
        row<&PhysicsBlock::gravity, PhysicsBlock>(
            {.name = "Gravity", .help = "For every Layer that has none of its own.", .unit = "px/s²"}),
        row<&PhysicsBlock::frictionScale, PhysicsBlock>({.name = "FrictionScale",
                                                         .help = "Multiplies the friction of every contact.",
                                                         .range = range::notNegative,
                                                         .topic = Topic::Advanced}),
        row<&PhysicsBlock::combineFriction, PhysicsBlock>(
            {.name = "CombineFriction",
             .help = "How two Shapes' Friction is combined, unless a Pair says.",
             .label = "Friction Rule",
             .topic = Topic::Advanced,
             .choices = combineNames}),
        row<&PhysicsBlock::combineElasticity, PhysicsBlock>(
            {.name = "CombineElasticity",
             .help = "How two Shapes' Elasticity is combined, unless a Pair says.",
             .label = "Elasticity Rule",
             .topic = Topic::Advanced,
             .choices = combineNames}),
        row<&PhysicsBlock::burst, PhysicsBlock>(
            {.name = "Burst",
             .help = "The speed at which the Pieces of a Fracture fly apart.",
             .unit = "px/s",
             .range = range::notNegative,
             .topic = Topic::Advanced}),
        row<&PhysicsBlock::pixelsPerMetre, PhysicsBlock>(
            {.name = "PixelsPerMetre",
             .help = "The solver's scale. It is best with moving Bodies of 0.1 to 10 m.",
             .label = "Scale",
             .unit = "px/m",
             .range = range::positive,
             .topic = Topic::Advanced,
             .isFixedInRun = true}),
        row<&PhysicsBlock::stepsPerSecond, PhysicsBlock>({.name = "StepsPerSecond",
                                                          .help = "The fixed rate of the simulation.",
                                                          .label = "Step Rate",
                                                          .unit = "Hz",
                                                          .range = {1, 1000},
                                                          .topic = Topic::Advanced,
                                                          .isFixedInRun = true}),
        row<&PhysicsBlock::substeps, PhysicsBlock>(
            {.name = "Substeps",
             .help =
                 "Solves each step in at least this many parts. Fast Bodies and loaded Joints get more by "
                 "themselves.",
             .range = {1, 64},
             .topic = Topic::Advanced,
             .isFixedInRun = true}),
        row<&PhysicsBlock::velocityIterations, PhysicsBlock>(
            {.name = "VelocityIterations",
             .help = "Box2D's passes over the speeds in each substep. An imported scene keeps its own.",
             .range = {1, limits::solverIterations},
             .topic = Topic::Advanced}),
        row<&PhysicsBlock::positionIterations, PhysicsBlock>(
            {.name = "PositionIterations",
             .help = "Box2D's passes over the places in each substep. An imported scene keeps its own.",
             .range = {1, limits::solverIterations},
             .topic = Topic::Advanced}),
    };
    return table;
}

const std::vector<Material>& builtInMaterials() {
    static const std::vector<Material> materials{
        {"Ground", 1, 1, 1.5, "sounds/stone.wav"},     {"Wood", 0.7, 0.3, 0.6, "sounds/wood.wav"},
        {"Stone", 0.8, 0.15, 2.5, "sounds/stone.wav"}, {"Metal", 0.5, 0.3, 7.8, "sounds/metal.wav"},
        {"Ice", 0.05, 0.1, 0.9, "sounds/ice.wav"},     {"Rubber", 1, 0.8, 1.1, "sounds/rubber.wav"},
    };
    return materials;
}

const Material* findMaterial(const PhysicsBlock& physics, std::string_view name) {
    if (name.empty()) {
        return nullptr;
    }
    for (const std::vector<Material>* materials : {&physics.materials, &builtInMaterials()}) {
        const auto found = std::ranges::find(*materials, name, &Material::name);
        if (found != materials->end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<std::string_view> materialNames(const PhysicsBlock& physics) {
    std::vector<std::string_view> names;
    std::unordered_set<std::string_view> seen{""};
    for (const std::vector<Material>* materials : {&builtInMaterials(), &physics.materials}) {
        for (const Material& material : *materials) {
            if (seen.insert(material.name).second) {
                names.emplace_back(material.name);
            }
        }
    }
    return names;
}

Surface surfaceOf(const PhysicsBlock& physics, const Shape& shape) {
    const Material* material = findMaterial(physics, shape.material);
    if (material == nullptr) {
        return {shape.friction, shape.elasticity};
    }
    return {material->friction.value_or(shape.friction), material->elasticity.value_or(shape.elasticity)};
}

} // namespace orb
