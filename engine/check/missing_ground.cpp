#include "engine/check/missing_ground.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

bool isSolid(const Element* part) {
    if (const auto* map = std::get_if<TileMap>(&part->data)) {
        return map->collision != TileCollision::None && !map->sensor;
    }
    return part->is<Shape>() && !part->as<Shape>().sensor;
}

bool falls(const World& world, const Element& element) {
    if (!element.is<Body>()) {
        return false;
    }
    const auto& body = element.as<Body>();
    return body.isDynamic() && body.enabled && body.mass != infinity && body.gravityScale > 0 &&
           world.jointsOn(element.id).empty() && std::ranges::any_of(world.children(element.id), isSolid);
}

/// The box round everything on a Layer that could hold up a falling Body, with Y pointing along gravity.
Rect supportOn(const World& world, Id space, const Transform& upright) {
    Rect support = Rect::none();
    for (const Element* body : world.children(space)) {
        if (falls(world, *body)) {
            continue;
        }
        for (const Element* part : world.children(body->id)) {
            if (isSolid(part)) {
                support.include(treeBounds(world, *part, upright));
            }
        }
    }
    return support;
}

bool isUnder(const Rect& support, const Rect& body) {
    return support.intersects({body.left, body.top, body.right, infinity});
}

class GroundFinder {
public:
    explicit GroundFinder(const World& world) : world_(world) {}

    MissingGround check(Id space) {
        const Vec2 gravity =
            world_.at(space).as<WorldSpace>().gravity.value_or(world_.settings.physics.gravity);
        // The nearest quarter turn is close enough, and lets Layers share their answers.
        const int angle = 90 - 90 * static_cast<int>(std::lround(angleOf(gravity) / 90));
        MissingGround missing;
        for (const Element* body : world_.children(space)) {
            if (gravity == Vec2{} || !falls(world_, *body)) {
                continue;
            }
            const Rect box = treeBounds(world_, *body, Transform::pose({}, angle));
            if (isUnder(support(space, angle), box)) {
                continue;
            }
            const auto& layers = world_.settings.layers;
            const auto ground = std::ranges::find_if(
                layers, [&](const Layer& other) { return isUnder(support(other.space, angle), box); });
            if (ground != layers.end() && missing.bodies++ == 0) {
                missing.firstBody = body->id;
                missing.groundSpace = ground->space;
            }
        }
        return missing;
    }

private:
    const Rect& support(Id space, int angle) {
        const auto [known, isNew] = supports_.try_emplace({space, angle});
        if (isNew) {
            known->second = supportOn(world_, space, Transform::pose({}, angle));
        }
        return known->second;
    }

    const World& world_;
    std::map<std::pair<Id, int>, Rect> supports_;
};

} // namespace

std::vector<MissingGround> findMissingGround(const World& world) {
    std::vector<MissingGround> found;
    if (world.settings.layers.size() < 2) {
        return found;
    }
    GroundFinder finder(world);
    for (const Layer& layer : world.settings.layers) {
        if (const MissingGround missing = finder.check(layer.space); missing.bodies > 0) {
            found.push_back(missing);
        }
    }
    return found;
}

} // namespace orb
