#include "engine/pack/flat_values.h"

#include "engine/model/mechanics/constraints.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/model/tiles/tile_geometry.h"

namespace orb {

namespace {

void spellOut(const World& world, Element& element, WorldSpace& space) {
    const WorldSettings& settings = world.settings;
    space.gravity =
        settings.physics.has(Capability::Gravity) ? space.gravity.value_or(settings.physics.gravity) : Vec2{};
    space.bounds = space.bounds.value_or(Rect::around({}, limits::coordinate));
    element.size = {element.size.x > 0 ? element.size.x : settings.resolution.x,
                    element.size.y > 0 ? element.size.y : settings.resolution.y};
}

void spellOut(const World& /*world*/, Element& /*element*/, StaticBody& /*ground*/) {
}

void spellOut(const World& world, Element& element, Body& body) {
    body.moment = momentOf(world, element);
}

void spellOut(const World& world, Element& /*element*/, Shape& shape) {
    const Surface surface = surfaceOf(world.settings.physics, shape);
    shape.friction = world.settings.physics.has(Capability::Friction) ? surface.friction : 0;
    shape.elasticity = surface.elasticity;
    shape.collisionMask = shape.collisionMask.value_or(shape.collisionLayers);
}

void spellOut(const World& world, Element& element, Joint& joint) {
    const Anchors anchors = anchorsOf(world, element);
    joint.motorSpeed *= std::exchange(joint.throttle, 1);
    joint.length = heldLengthOf(world, element);
    joint.restAngle = joint.restAngle.value_or(angleBetween(world, joint));
    if (joint.type == JointType::Pivot) {
        element.position = frameOf(world, joint.bodyA).inverse()(anchors.a);
        element.size = frameOf(world, joint.bodyB).inverse()(anchors.b);
    }
}

void spellOut(const World& world, Element& element, Sprite& sprite) {
    const Element& parent = world.at(element.parent);
    const Rect area = isStrip(element, parent) ? stripOf(element, parent).area : spriteRect(element, parent);
    sprite.textureTile = repeatsOf(sprite, area);
    sprite.smooth = sprite.smooth && !world.settings.isPixelArt;
    element.size = area.size();
}

void spellOut(const World& world, Element& /*element*/, TileMap& map) {
    map.cellSize = TileGeometry(world, map).layout.size;
    map.collisionMask = map.collisionMask.value_or(map.collisionLayers);
}

} // namespace

PhysicsBlock spelledOut(const PhysicsBlock& physics) {
    PhysicsBlock flat = physics;
    flat.materials.clear();
    for (const std::string_view name : materialNames(physics)) {
        flat.materials.push_back(*findMaterial(physics, name));
    }
    flat.capabilities = 0;
    for (int bit = 0; bit <= static_cast<int>(Capability::Strength); ++bit) {
        *flat.capabilities |= physics.has(static_cast<Capability>(bit)) ? 1 << bit : 0;
    }
    flat.frictionScale = physics.has(Capability::Friction) ? physics.frictionScale : 0;
    return flat;
}

Constraint spelledOut(const World& world, Constraint constraint) {
    if (const std::optional<Element> tie = jointFor(world, constraint)) {
        const auto& joint = tie->as<Joint>();
        if (constraint.spans()) {
            constraint.length = joint.length;
        } else {
            constraint.anchor = joint.pivot;
            constraint.restAngle = joint.restAngle.value_or(angleBetween(world, joint));
        }
    }
    return constraint;
}

Element spelledOut(const World& world, Element element) {
    std::visit([&](auto& part) { spellOut(world, element, part); }, element.data);
    return element;
}

} // namespace orb
