#include "editor/core/document/edit_rules.h"

#include "editor/core/document/selection.h"
#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/values/text.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/model/world/validity.h"

namespace orb {

namespace {

constexpr double thinnest = 0.05; ///< px

/// Returns roughly the mean width of `polygon`.
double thicknessOf(PointSpan polygon) {
    return polygon.size() < 3 ? 0 : signedArea(polygon) / length(boundsOf(polygon).size());
}

Result<> checkShape(const Element& before, const Element& after, bool constrainsPolygons) {
    const auto& was = before.as<Shape>();
    const auto& is = after.as<Shape>();
    if (is.hasPoints() && is.type == was.type && is.points == was.points) {
        return {};
    }
    if (const auto fault = shapeFault(after); fault && !shapeFault(before)) {
        return failure("Not done, or else {}", *fault);
    }
    const bool isPolygon = is.type == ShapeType::Polygon && was.type == ShapeType::Polygon;
    if (isPolygon && thicknessOf(is.points) < std::min(thinnest, thicknessOf(was.points) * 0.999)) {
        return failure("Not done, or else the Polygon would be too thin to collide");
    }
    if (constrainsPolygons && isPolygon && isConvex(was.points) && !isConvex(is.points)) {
        return failure("Constrain Polygons keeps this Polygon convex");
    }
    return {};
}

/// Returns the IDs that `element` refers to. Avoids `remapReferences`, which would copy the Element.
IdSet referencesOf(const Element& element) {
    IdSet targets;
    if (const auto* joint = std::get_if<Joint>(&element.data)) {
        targets = {joint->bodyA, joint->bodyB};
    }
    std::ranges::copy(linkedIdsOf(element), std::inserter(targets, targets.end()));
    return targets;
}

/// Rejects a reference to the gear that marks an unread prefab. No file holds that gear's ID, so the saved
/// world would not open.
Result<> checkTarget(const World& world, Id id) {
    const Element* target = world.find(id);
    const InstancePtr owner = target != nullptr ? findInstance(world.settings, target->recipe) : nullptr;
    if (owner && owner->memberWith(id) == nullptr) {
        return failure("Not done: that gear only marks the place of {}. Mend the prefab first",
                       inQuotes(owner->file));
    }
    return {};
}

Result<> checkNewReferences(const World& world, const Element* before, const Element& after) {
    if (!after.is<Joint>() && after.properties.empty() && after.attachments.empty()) {
        return {};
    }
    const IdSet old = before != nullptr ? referencesOf(*before) : IdSet();
    for (const Id target : referencesOf(after)) {
        if (old.contains(target)) {
            continue;
        }
        if (Result<> allowed = checkTarget(world, target); !allowed) {
            return allowed;
        }
    }
    return {};
}

} // namespace

Result<> checkCameraTarget(const World& world, Id before) {
    return world.settings.cameraTarget == before ? Result<>()
                                                 : checkTarget(world, world.settings.cameraTarget);
}

Result<> checkPrefabSettings(const WorldSettings& before, const WorldSettings& after) {
    if (!before.isPrefab) {
        return {};
    }
    WorldSettings allowed = before;
    allowed.gridSize = after.gridSize;
    allowed.physics.materials = after.physics.materials;
    allowed.physics.constraints = after.physics.constraints;
    allowed.physics.fractures = after.physics.fractures;
    allowed.layers.front().recipes = after.layers.front().recipes;
    return allowed == after ? Result<>()
                            : failure("That belongs to a world. A prefab holds Elements, Materials, "
                                      "Constraints and Fractures");
}

Result<> checkSharedLayers(const World& world, std::size_t crossingsBefore) {
    for (const Layer& layer : world.settings.layers) {
        if (layer.isUnread() && (world.children(layer.space).size() > 1 ||
                                 !world.children(staticBodyOf(world, layer.space)).empty())) {
            return failure("The file of this shared Layer could not be read, so nothing can be put on it");
        }
    }
    if (crossingsOf(world).size() > crossingsBefore) {
        return failure(
            "Not done: a Wire, a reference or the Camera Target cannot point into or out of a shared Layer");
    }
    return {};
}

Result<> checkEdit(const World& world, const Element* before, const Element& after, bool constrainsPolygons) {
    Result<> valid =
        validate(world, after).and_then([&] { return checkNewReferences(world, before, after); });
    if (!valid || before == nullptr) {
        return valid;
    }
    if (after.is<Shape>()) {
        return checkShape(*before, after, constrainsPolygons);
    }
    if (after.is<Joint>()) {
        const auto ends = [](const Element& joint) {
            return std::pair(joint.as<Joint>().bodyA, joint.as<Joint>().bodyB);
        };
        if (const auto fault = jointFault(world, after); fault && ends(after) != ends(*before)) {
            return failure("Not done, or else {}", *fault);
        }
    }
    return {};
}

} // namespace orb
