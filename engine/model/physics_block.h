#pragma once

#include "engine/model/markup.h"
#include "engine/model/property.h"
#include "engine/model/shape.h"

namespace orb {

struct Material {
    std::string name;
    std::optional<double> friction;
    std::optional<double> elasticity;
    double density = 1;
    Markup markup;

    bool operator==(const Material&) const = default;
};

struct PhysicsBlock {
    Vec2 gravity{0, 500};
    double pixelsPerMetre = 50;
    int stepsPerSecond = 60;
    int substeps = 1;
    std::vector<Material> materials;
    Markup markup;

    bool operator==(const PhysicsBlock&) const = default;
};

const Table<Material>& tableOf(const Material& material);
const Table<PhysicsBlock>& tableOf(const PhysicsBlock& physics);

const std::vector<Material>& builtInMaterials();

/// The world's own, else a built-in one, else null.
const Material* findMaterial(const PhysicsBlock& physics, std::string_view name);

/// The built-in ones, then the world's own, each once.
std::vector<std::string_view> materialNames(const PhysicsBlock& physics);

/// What a Shape's contacts use, once its Material has had its say.
struct Surface {
    double friction;
    double elasticity;
};

Surface surfaceOf(const PhysicsBlock& physics, const Shape& shape);

} // namespace orb
