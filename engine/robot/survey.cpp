#include "engine/robot/survey.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb::robot {
namespace {

constexpr std::size_t mostFollowed = 200; ///< Of the Bodies of each sort.

void gatherJoined(const World& world, Id body, std::set<Id>& bodies) {
    for (std::vector<Id> open{body}; !open.empty();) {
        const Element* next = world.find(open.back());
        open.pop_back();
        if (next != nullptr && next->is<Body>() && bodies.insert(next->id).second) {
            for (const Id joint : world.jointsOn(next->id)) {
                open.insert(open.end(),
                            {world.at(joint).as<Joint>().bodyA, world.at(joint).as<Joint>().bodyB});
            }
        }
    }
}

std::string parameterText(const Behaviour& behaviour, std::string_view name) {
    const auto& given = behaviour.markup.attributes;
    const auto found = std::ranges::find_if(
        given, [&](const ForeignAttribute& each) { return equalsIgnoringCase(each.name, name); });
    return found != given.end() ? found->value : "";
}

} // namespace

Survey::Survey(World start, std::string worldFile, const Aim& aim)
    : world(std::move(start)), file(std::move(worldFile)), space(cameraSpaceOf(world)), bounds(Rect::none()) {
    if (space == Id::None) {
        return;
    }
    gravity = world.at(space).as<WorldSpace>().gravity.value_or(world.settings.physics.gravity);
    gatherJoined(world, world.settings.cameraTarget, player);
    forEachInTree(world, world.at(space), [&](const Element& element) {
        if (const auto* body = std::get_if<Body>(&element.data);
            body != nullptr && !player.contains(element.id) && body->enabled) {
            std::vector<Id>& sort =
                body->manual || findBehaviour(element, "Mover") != nullptr ? driven : loose;
            if (sort.size() < mostFollowed) {
                sort.push_back(element.id);
            }
        }
        if (isCollider(element)) {
            bounds.include(treeBounds(world, element));
            addWall(element);
            if ((hasLogic(element) || hasLogic(world.at(element.parent))) &&
                !player.contains(element.parent)) {
                watched.insert(element.id);
            }
        }
        if (!player.contains(element.id) && !player.contains(element.parent)) {
            addTarget(element, aim);
        }
    });
    // An Element named Goal stands in only for a missing Goal Behaviour.
    if (aim.name.empty() && std::ranges::any_of(targets, [&](const Target& each) {
            return findBehaviour(world.at(each.id), "Goal") != nullptr;
        })) {
        for (Target& target : targets) {
            target.isGoal = findBehaviour(world.at(target.id), "Goal") != nullptr;
        }
    }
}

void Survey::addTarget(const Element& element, const Aim& aim) {
    const Behaviour* goal = findBehaviour(element, "Goal");
    const bool isGoal =
        aim.name.empty() ? goal != nullptr || element.name == "Goal" : element.name == aim.name;
    const Behaviour* pickUp = findBehaviour(element, "Collectible");
    const Behaviour* role = goal != nullptr     ? goal
                            : pickUp != nullptr ? pickUp
                                                : findBehaviour(element, "Checkpoint");
    const bool isScriptedSensor =
        element.is<Shape>() && element.as<Shape>().sensor && !element.events.empty();
    const bool isWanted = isGoal || ((role != nullptr || isScriptedSensor) && !element.is<TileMap>());
    if (!isWanted || !(isCollider(element) || element.is<Body>())) {
        return;
    }
    const std::string title = !element.name.empty() ? element.name : role != nullptr ? role->type : "Sensor";
    targets.push_back({element.id, title, treeBounds(world, element), isGoal,
                       goal != nullptr && aim.name.empty() ? parameterText(*goal, "World") : ""});
    forEachInTree(world, element, [&](const Element& part) {
        if (isCollider(part) && (isGoal || !targetOfShape.contains(part.id))) {
            targetOfShape[part.id] = targets.size() - 1;
            watched.insert(part.id);
        }
    });
}

void Survey::addWall(const Element& shape) {
    const auto* wall = std::get_if<Shape>(&shape.data);
    const std::vector<const Element*> own = world.contains(world.settings.cameraTarget)
                                                ? shapesOf(world, world.settings.cameraTarget)
                                                : std::vector<const Element*>();
    const auto stops = [&](const Element* part) {
        const auto& mine = part->as<Shape>();
        return !mine.sensor && (mine.collisionGroup == 0 || mine.collisionGroup != wall->collisionGroup) &&
               mine.collisionLayers.meets(wall->collisionMask.value_or(wall->collisionLayers)) &&
               wall->collisionLayers.meets(mine.collisionMask.value_or(mine.collisionLayers));
    };
    if (wall != nullptr && world.at(shape.parent).is<StaticBody>() && !wall->sensor && !wall->oneWay &&
        wall->solidSide == SolidSide::Both && std::ranges::any_of(own, stops)) {
        walls_.set(toInt(shape.id), boundsOf(contourOf(shape)));
    }
}

Id Survey::wallBetween(Vec2 from, Vec2 to) const {
    for (const int key : walls_.query(Rect::between(from, to))) {
        const Element& shape = world.at(static_cast<Id>(key));
        const Points contour = contourOf(shape);
        for (std::size_t i = shape.as<Shape>().hasArea() ? 0 : 1; i < contour.size(); ++i) {
            if (segmentsMeet(from, to, contour[(i + contour.size() - 1) % contour.size()], contour[i])) {
                return shape.id;
            }
        }
    }
    return Id::None;
}

const Survey& Surveys::of(Runtime& runtime) {
    const std::scoped_lock lock(mutex_);
    const auto known = known_.find(runtime.worldFile());
    if (known != known_.end()) {
        return known->second;
    }
    Stage& stage = runtime.stage();
    return known_
        .try_emplace(runtime.worldFile(), stage.wholeWorld().value_or(stage.structure()), runtime.worldFile(),
                     aim_)
        .first->second;
}

} // namespace orb::robot
