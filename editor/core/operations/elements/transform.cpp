#include "editor/core/operations/elements/transform.h"

#include "editor/core/document/recipes.h"
#include "editor/core/document/units.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/joints.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/base/progress.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/recipes/rope_recipe.h"

#include <map>

namespace orb {

namespace {

bool onlyShifts(const Transform& map) {
    return distance(map.xAxis, {1, 0}) < 1e-9 && distance(map.yAxis, {0, 1}) < 1e-9;
}

double meanScale(const Transform& map) {
    return std::sqrt(std::abs(map.determinant()));
}

void mapPoint(Vec2& point, const Transform& map) {
    point = tidyIfMoved(point, map(point));
}

Ids childrenOf(const World& world, Id parent) {
    Ids ids;
    for (const Element* child : world.children(parent)) {
        ids.push_back(child->id);
    }
    return ids;
}

void transformChildren(Transaction& edit, Id parent, const Transform& map) {
    if (!onlyShifts(map) || length(map.origin) > 1e-9) {
        for (const Id child : childrenOf(edit.world(), parent)) {
            transformPart(edit, child, map);
        }
    }
}

/// Applies `map` to a Shape's geometry. Returns the map for the Shape's children.
Transform mapShape(Element& element, const Transform& map) {
    auto& shape = element.as<Shape>();
    if (shape.type == ShapeType::Segment) {
        mapPoint(element.size, map);
    }
    if (onlyShifts(map)) {
        return {};
    }
    if (shape.type == ShapeType::Circle) {
        element.size.x = tidy(element.size.x * meanScale(map));
    }
    const bool wasConvex = shape.type == ShapeType::Polygon && isConvex(shape.points);
    mapPoints(shape, map.linear());
    if (Points rounded = tidy(shape.points); shape.curve.empty() && (!wasConvex || isConvex(rounded))) {
        shape.points = std::move(rounded);
    }
    return map.linear();
}

/// Applies `map` to the `rotation` and the mirroring of something that cannot shear, and so follows its X
/// axis. Returns how far each of its axes is stretched.
Vec2 mapOrientation(double& rotation, Vec2& scale, const Transform& map) {
    if (onlyShifts(map)) {
        return {1, 1};
    }
    const Vec2 axis = direction(rotation);
    Vec2 across = map.vector(axis);
    const Vec2 stretch{length(across), length(map.vector(perpendicular(axis)))};
    double near = rotation;
    if (map.determinant() < 0) {
        near = -near;
        const bool mirrorsX = dot(across, direction(near)) < 0;
        across = mirrorsX ? -across : across;
        (mirrorsX ? scale.x : scale.y) *= -1;
    }
    rotation = tidy(near + std::remainder(angleOf(across) - near, 360));
    return stretch;
}

/// Returns the map for the Sprite's children.
Transform mapSprite(Element& element, const Element& parent, const Transform& map) {
    auto& sprite = element.as<Sprite>();
    const Transform stretch = Transform::scaling(mapOrientation(sprite.rotation, sprite.scale, map));
    if (!followsShape(element, parent)) {
        mapPoint(element.size, stretch);
    }
    return stretch;
}

Transform mapTileMap(TileMap& tiles, const Transform& map) {
    const Transform stretch = Transform::scaling(mapOrientation(tiles.rotation, tiles.scale, map));
    mapPoint(tiles.scale, stretch);
    return stretch;
}

/// Applies `motion` to a Body's pose. Returns the map to apply in the Body's own coordinates.
Transform mapBody(Element& element, const Motion& motion) {
    double& angle = element.as<Body>().angle;
    const Transform before = Transform::pose({}, angle);
    const double turned = motion.map.determinant() < 0 ? -angle : angle + motion.turn;
    angle = motion.turn == 0 ? turned : tidy(turned);
    mapPoint(element.position, motion.map);
    return Transform::pose({}, -turned) * motion.map.linear() * before;
}

/// Scales a Joint's lengths with `map`. A mirror also reverses its angular limits, motor and rest angle.
void mapSettings(Joint& joint, const Transform& map) {
    if (const double scale = meanScale(map); std::abs(scale - 1) > 1e-9) {
        for (double* span : {&joint.min, &joint.max, &joint.restLength}) {
            *span = tidy(*span * scale);
        }
        for (double* limit : {&joint.lower, &joint.upper}) {
            *limit = joint.hasAxis() && std::isfinite(*limit) ? tidy(*limit * scale) : *limit;
        }
    }
    if (map.determinant() < 0 && joint.type != JointType::Piston) {
        if (!joint.hasAxis()) {
            std::tie(joint.lower, joint.upper) = std::pair(-joint.upper, -joint.lower);
        }
        joint.motorSpeed = -joint.motorSpeed;
        joint.restAngle = joint.restAngle ? std::optional(-*joint.restAngle) : std::nullopt;
    }
}

class Mover {
public:
    Mover(Transaction& edit, const Motion& motion) : edit_(edit), world_(edit.world()), motion_(motion) {}

    void move(const Ids& roots) {
        ProgressScope progress(0.7, roots.size());
        for (const Id id : roots) {
            progress.next();
            const Element& element = world_.at(id);
            dispatch(
                element, [](const OneOf<WorldSpace, StaticBody> auto&) {}, [&](const Body&) { moveBody(id); },
                [&](const Joint&) { joints_[id] = true; },
                [&](const OneOf<Shape, Sprite, TileMap> auto&) {
                    const Transform frame = frameOf(world_, element.parent);
                    transformPart(edit_, id, frame.inverse() * motion_.map * frame);
                });
        }
        carryConstraints(edit_, [&](Id body) { return bodies_.contains(body); }, motion_.map);
        for (const auto& [id, isGiven] : joints_) {
            Element joint = world_.at(id);
            moveJoint(joint, isGiven);
            edit_.put(std::move(joint));
        }
    }

private:
    void moveBody(Id id) {
        Transform& inner = bodies_[id];
        edit_.modify(id, [&](Element& body) { inner = mapBody(body, motion_); });
        transformChildren(edit_, id, inner);
        for (const Id joint : world_.jointsOn(id)) {
            joints_.try_emplace(joint, false);
        }
    }

    void moveJoint(Element& element, bool isGiven) const {
        auto& joint = element.as<Joint>();
        const int movedBodies =
            (bodies_.contains(joint.bodyA) ? 1 : 0) + (bodies_.contains(joint.bodyB) ? 1 : 0);
        const auto mapOn = [&](Id body) {
            if (const auto moved = bodies_.find(body); moved != bodies_.end()) {
                return moved->second;
            }
            const bool letsGo = isGiven && (movedBodies == 0 || world_.at(body).is<StaticBody>());
            const Transform frame = frameOf(world_, body);
            return letsGo ? frame.inverse() * motion_.map * frame : Transform();
        };
        const bool isOnGround =
            world_.at(joint.bodyA).is<StaticBody>() || world_.at(joint.bodyB).is<StaticBody>();
        const bool movesWhole = isGiven || movedBodies == 2 ||
                                (joint.type == JointType::Pivot && isOnGround) ||
                                ropeIds.contains(element.recipe);
        const Transform onA = mapOn(joint.bodyA);
        if (joint.hasAnchors()) {
            mapPoint(element.position, onA);
            mapPoint(element.size, mapOn(joint.bodyB));
        }
        if (joint.type == JointType::Pivot) {
            mapPoint(joint.pivot, movesWhole ? motion_.map : Transform());
        } else if (joint.type == JointType::Pulley) {
            mapPoint(joint.overA, movesWhole ? motion_.map : Transform());
            mapPoint(joint.overB, movesWhole ? motion_.map : Transform());
        } else if (joint.type == JointType::Groove) {
            mapPoint(joint.groove, onA);
        } else if (joint.type == JointType::Motor) {
            // If A is the StaticBody, the Motor's target moves along with B.
            mapPoint(joint.offset, world_.at(joint.bodyA).is<StaticBody>() ? motion_.map : onA);
            if (joint.grip) {
                mapPoint(*joint.grip, mapOn(joint.bodyB));
            }
        } else if (joint.hasAxis() && !onlyShifts(onA)) {
            joint.axis = tidy(normalized(onA.vector(joint.axis)));
        }
        if (movesWhole) {
            mapSettings(joint, motion_.map);
        }
        resetRestState(world_, element);
    }

    Transaction& edit_;
    const World& world_;
    const Motion& motion_;
    std::unordered_map<Id, Transform> bodies_; ///< The map within each moved Body's coordinates.
    std::map<Id, bool> joints_;                ///< True for a Joint that is itself a root.
};

/// Makes an Instance anew after its members have moved. Outside Joints keep their anchors in the world.
void remakeMoved(Transaction& edit, Instance instance, Id space) {
    const World& world = edit.world();
    std::map<Id, Transform> frames;
    for (const Member& member : instance.members) {
        if (world.contains(member.id) && world.at(member.id).is<Body>()) {
            frames[member.id] = frameOf(world, member.id);
        }
    }
    const Id id = instance.id;
    placeInstance(edit, std::move(instance), space);
    for (const auto& [body, before] : frames) {
        const Transform map = frameOf(world, body).inverse() * before;
        for (const Id joint : onlyShifts(map) ? std::set<Id>() : world.jointsOn(body)) {
            if (world.at(joint).recipe != id) {
                moveJointEnd(edit, joint, body, body, map);
            }
        }
    }
}

/// Updates an Instance's pose after its members have moved. A stretch along one axis, which no pose can
/// express, becomes overrides.
void moveInstance(Transaction& edit, Id id, const Motion& motion) {
    Instance instance = *findInstance(edit.world().settings, id);
    const Id space = spaceOfRecipe(edit.world().settings, id);
    const Transform& map = motion.map;
    const bool keepsShape =
        distance(perpendicular(map.xAxis) * (map.determinant() < 0 ? -1 : 1), map.yAxis) < 1e-9;
    mapPoint(instance.position, map);
    if (map.determinant() < 0) {
        instance.angle = tidy(angleOf(-map.vector(direction(instance.angle))));
        instance.isMirrored = !instance.isMirrored;
    } else if (motion.turn != 0) {
        instance.angle = tidy(instance.angle + motion.turn);
    }
    if (keepsShape) {
        instance.scale =
            std::clamp(tidy(instance.scale * meanScale(map)), instanceScales.least, instanceScales.most);
        remakeMoved(edit, std::move(instance), space);
    } else {
        edit.settings().layerOf(space)->recipes[id] = std::make_shared<const Instance>(std::move(instance));
    }
}

template <class Change>
void modifyJointsOn(Transaction& edit, Id body, const Change& change) {
    const std::set<Id> joints = edit.world().jointsOn(body); // A copy, since each change relinks a Joint.
    for (const Id joint : joints) {
        edit.modify(joint, change);
    }
}

} // namespace

void transformElements(Transaction& edit, const Ids& roots, const Motion& motion) {
    if (motion.map == Transform() && motion.turn == 0) {
        return;
    }
    const World& world = edit.world();
    const std::vector<InstancePtr> instances = instancesAmong(world, roots);
    for (const InstancePtr& instance : instances) {
        reviseRecipe(edit, instance->id);
    }
    const std::vector<RopePtr> ropes = ropesAmong(world, roots);
    for (const RopePtr& rope : ropes) {
        reviseRecipe(edit, rope->id);
    }
    Mover(edit, motion).move(withPieces(world, withWholeRecipes(world, roots)));
    for (const InstancePtr& instance : instances) {
        moveInstance(edit, instance->id, motion);
    }
    for (const RopePtr& rope : ropes) {
        Rope moved = *findRope(world.settings, rope->id);
        Points route = moved.route();
        std::ranges::for_each(route, [&](Vec2& point) { mapPoint(point, motion.map); });
        moved.setRoute(route);
        placeRecipe(edit, std::make_shared<const Rope>(std::move(moved)),
                    spaceOfRecipe(world.settings, rope->id));
    }
}

void transformPart(Transaction& edit, Id part, const Transform& map) {
    ORB_EXPECT(canHold(Kind::Body, edit.world().at(part).kind()));
    Transform inner;
    edit.modify(part, [&](Element& element) {
        mapPoint(element.position, map);
        inner = dispatch(
            element, [](const OneOf<WorldSpace, StaticBody, Body, Joint> auto&) { return Transform(); },
            [&](const Shape&) { return mapShape(element, map); },
            [&](const Sprite&) { return mapSprite(element, edit.world().at(element.parent), map); },
            [&](const TileMap&) { return mapTileMap(element.as<TileMap>(), map); });
    });
    transformChildren(edit, part, inner);
}

void flipElements(Transaction& edit, const Ids& roots, Vec2 factors) {
    if (!roots.empty()) {
        transformElements(edit, roots,
                          {Transform::scaling(factors).about(boundsOf(edit.world(), roots).centre())});
    }
}

void followBody(Transaction& edit, const Element& before) {
    const World& world = edit.world();
    const Id body = before.id;
    const Transform motion = frameOf(world, body) * localFrame(before).inverse();
    modifyJointsOn(edit, body, [&](Element& element) {
        auto& joint = element.as<Joint>();
        if (joint.type == JointType::Pivot &&
            (ropeIds.contains(element.recipe) ||
             world.at(joint.bodyA == body ? joint.bodyB : joint.bodyA).is<StaticBody>())) {
            mapPoint(joint.pivot, motion);
        }
        resetRestState(world, element);
    });
    carryConstraints(edit, [&](Id each) { return each == body; }, {});
}

void moveOrigin(Transaction& edit, Id id, Vec2 point) {
    const Vec2 offset = frameOf(edit.world(), id).inverse()(point);
    const Transform back = Transform::translation(-offset);
    edit.modify(id, [&](Element& element) {
        element.position = tidyIfMoved(element.position, localFrame(element)(offset));
        if (element.is<Sprite>() && element.size.x > 0 && element.size.y > 0) {
            Vec2& pivot = element.as<Sprite>().pivot;
            pivot = tidyIfMoved(pivot, pivot + Vec2{offset.x / element.size.x, offset.y / element.size.y});
        }
    });
    transformChildren(edit, id, back);
    modifyJointsOn(edit, id, [&](Element& element) {
        auto& joint = element.as<Joint>();
        if (joint.hasAnchors()) {
            mapPoint(joint.bodyA == id ? element.position : element.size, back);
        } else if (joint.type == JointType::Motor) {
            const Vec2 shift =
                (frameOf(edit.world(), joint.bodyA).inverse() * frameOf(edit.world(), id)).vector(offset);
            if (joint.bodyA == id || joint.grip) {
                mapPoint(joint.bodyA == id ? joint.offset : *joint.grip, back);
            } else {
                mapPoint(joint.offset, Transform::translation(shift));
            }
        }
        if (joint.type == JointType::Groove && joint.bodyA == id) {
            mapPoint(joint.groove, back);
        }
    });
}

Rect boundsOf(const World& world, const Ids& ids, const Transform& view) {
    Rect box = Rect::none();
    for (const Id id : ids) {
        box.include(treeBounds(world, world.at(id), view));
    }
    return box;
}

} // namespace orb
