#include "editor/core/operations/elements/bodies.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/joints.h"
#include "editor/core/operations/elements/looks.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_shapes.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

/// Returns the world centroid of the Shapes and tiles in `parts`, or the middle of the bounds if they have no
/// area.
Vec2 centroidOf(const World& world, const Ids& parts) {
    double area = 0;
    Vec2 sum;
    const auto add = [&](const Element& shape) {
        const Extent extent = extentOf(shape);
        area += extent.area;
        sum += frameOf(world, shape.parent)(extent.centre) * extent.area;
    };
    for (const Id id : parts) {
        if (const Element& part = world.at(id); part.is<Shape>()) {
            add(part);
        } else if (part.is<TileMap>()) {
            for (const TileShape& tiles : tileShapesOf(world, part)) {
                add(tiles.elementFor(part));
            }
        }
    }
    return area > 0 ? sum / area : boundsOf(world, parts).centre();
}

/// Returns the Shapes and Sprites in `roots`, with each Body replaced by its children.
Ids partsOf(const World& world, const Ids& roots) {
    Ids parts;
    for (const Id id : roots) {
        if (world.at(id).is<Body>()) {
            for (const Element* child : world.children(id)) {
                parts.push_back(child->id);
            }
        } else if (!world.at(id).is<Joint>()) {
            parts.push_back(id);
        }
    }
    return parts;
}

/// Removes the Bodies among `roots`, and gives their Joints to `heir`.
void dissolveBodies(Transaction& edit, const Ids& roots, Id heir) {
    const World& world = edit.world();
    Ids bodies;
    std::ranges::copy_if(roots, std::back_inserter(bodies), [&](Id id) { return world.at(id).is<Body>(); });
    for (const Id id : bodies) {
        const std::set<Id> joints = world.jointsOn(id);
        for (const Id joint : joints) {
            const auto& ends = world.at(joint).as<Joint>();
            if (ends.bodyA != heir && ends.bodyB != heir && world.at(joint).parent == world.at(heir).parent) {
                moveJointEnd(edit, joint, id, heir);
            }
        }
    }
    removeElements(edit, bodies);
}

/// Ground's values are neutral, so Ground on Ground would bounce for ever.
void turnGroundToWood(Transaction& edit, Id body) {
    const World& world = edit.world();
    for (const Element* shape : shapesOf(world, body)) {
        if (shape->as<Shape>().material == "Ground") {
            setMaterial(edit, shape->id, "Wood");
        }
    }
    for (const Element* map : tileMapsOf(world, body)) {
        if (map->as<TileMap>().material == "Ground") {
            edit.modify(map->id, [](Element& element) { element.as<TileMap>().material.clear(); });
        }
    }
}

} // namespace

double fittingMass(const World& world, Id body) {
    const double mass = toThreeFigures(massFromShapes(world, body));
    return mass > 0 && mass < infinity ? mass : Body().mass;
}

void setMassFromShapes(Transaction& edit, Id body) {
    edit.modify(body, [&](Element& element) { element.as<Body>().mass = fittingMass(edit.world(), body); });
}

void centreGear(Transaction& edit, Id body) {
    if (const Ids parts = partsOf(edit.world(), {body}); !parts.empty()) {
        moveOrigin(edit, body, centroidOf(edit.world(), parts));
    }
}

Id makeBody(Transaction& edit, const Ids& roots, bool keepsGround) {
    const World& world = edit.world();
    const Ids parts = partsOf(world, roots);
    if (parts.empty()) {
        Transaction::refuse("Select the Shapes and Sprites that the Body should hold");
    }
    const Id body = addBody(edit, centroidOf(world, parts));
    edit.modify(body, [&](Element& element) { element.group = itemOf(world, parts.front())->group; });
    reparent(edit, parts, body);
    dissolveBodies(edit, roots, body);
    if (!keepsGround) {
        turnGroundToWood(edit, body);
    }
    setMassFromShapes(edit, body);
    return body;
}

Ids makeStatic(Transaction& edit, const Ids& roots) {
    const World& world = edit.world();
    std::map<Id, Ids> bySpace;
    for (const Id id : roots) {
        if (const Element* body = bodyOf(world, id); body != nullptr && body->is<Body>()) {
            bySpace[body->parent].push_back(id);
        }
    }
    if (bySpace.empty()) {
        Transaction::refuse("Select a Body, or some of its Shapes and Sprites");
    }
    Ids all;
    for (const auto& [space, ids] : bySpace) {
        const Ids parts = partsOf(world, ids);
        const Id ground = staticBodyOf(world, space);
        reparent(edit, parts, ground);
        dissolveBodies(edit, ids, ground);
        all.insert(all.end(), parts.begin(), parts.end());
    }
    return all;
}

Ids bodiesOf(const World& world, const Ids& ids) {
    Ids bodies;
    IdSet seen;
    for (const Id id : ids) {
        const Element* body = bodyOf(world, id);
        if (body != nullptr && body->is<Body>() && seen.insert(body->id).second) {
            bodies.push_back(body->id);
        }
    }
    return bodies;
}

} // namespace orb
