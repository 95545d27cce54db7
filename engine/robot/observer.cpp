#include "engine/robot/observer.h"

#include "engine/model/world/tree.h"

#include <boost/container_hash/hash.hpp>

namespace orb::robot {
namespace {

template <class... Parts>
std::uint64_t mixed(const Parts&... parts) {
    std::size_t seed = 0;
    (boost::hash_combine(seed, parts), ...);
    return seed * 0x9E3779B97F4A7C15U;
}

int bucketOf(double number, double grain) {
    return static_cast<int>(std::lround(number / grain));
}

/// What an Element means for where a player can go. 0 if it means nothing.
std::uint64_t solidityOf(const World& world, const Element& element) {
    const Element* body = bodyOf(world, element.id);
    const bool isFirm = body != nullptr && (body->is<StaticBody>() || body->as<Body>().manual);
    if (const auto* shape = std::get_if<Shape>(&element.data); shape != nullptr && isFirm && !shape->sensor) {
        return mixed(shape->oneWay, shape->collisionLayers.bits, bucketOf(element.position.x, 64),
                     bucketOf(element.position.y, 64));
    }
    if (const auto* joint = std::get_if<Joint>(&element.data)) {
        return mixed(joint->motorSpeed * joint->throttle > 0, joint->motorSpeed * joint->throttle < 0);
    }
    if (element.is<Body>() && isFirm) {
        const Behaviour* mover = findBehaviour(element, "Mover");
        return mixed(element.as<Body>().enabled, mover != nullptr && mover->isActive);
    }
    return 0;
}

} // namespace

std::size_t PlaceHash::operator()(const Place& place) const {
    return mixed(place.cell.x, place.cell.y);
}

std::size_t SituationHash::operator()(const Situation& situation) const {
    return mixed(PlaceHash()(situation.place), situation.phase, situation.nearby, situation.brink);
}

Observer::Observer(Runtime& runtime, Surveys& surveys, const Aim& aim, const std::set<Id>& restless)
    : runtime_(runtime), surveys_(surveys), aim_(aim), restless_(restless) {
    enterWorld();
}

void Observer::enterWorld() {
    worldCount_ = runtime_.worldCount();
    isOver = std::ranges::any_of(worldFiles_, [&](const std::string& file) {
        return resolved(file) == resolved(runtime_.worldFile());
    });
    depth = static_cast<int>(worldFiles_.size());
    worldFiles_.push_back(runtime_.worldFile());
    survey_ = &surveys_.of(runtime_);
    for (const Id shape : survey_->watched) {
        runtime_.watch(shape);
    }
    runtime_.stage().usesThreads = false;
    runtime_.stage().takeJournal();
    noted_.clear();
    altered_.clear();
    followPlayer();
    before = position;
    hasJumpedAway = false;
}

void Observer::observe() {
    newTargets.clear();
    if (runtime_.worldCount() != worldCount_) {
        // The touch that ended the world has gone with it, so it counts for the nearest goal.
        const auto gap = [&](const Target& target) {
            return target.isGoal ? distance(target.box.centre(), position) - length(target.box.size()) / 2
                                 : infinity;
        };
        const auto nearest = std::ranges::min_element(survey_->targets, {}, gap);
        const bool wasAtGoal = nearest != survey_->targets.end() && gap(*nearest) < 2 * placeSide;
        const Id player = survey_->world.settings.cameraTarget;
        enterWorld();
        if (wasAtGoal && (isOver ? !nearest->nextWorld.empty() : !aim_.name.empty())) {
            success = {nearest->id, player};
        }
        return;
    }
    noteTouches();
    noteChanges();
    followPlayer();
    isOver = isOver || runtime_.hasQuit();
}

void Observer::noteTouches() {
    for (const Touch& either : runtime_.events().began) {
        for (const Touch& touch : {either, either.reversed()}) {
            const Element* toucher = survey_->watched.contains(touch.shape)
                                         ? runtime_.stage().structure().find(touch.other)
                                         : nullptr;
            if (toucher == nullptr ||
                (hasPlayer() ? !survey_->player.contains(toucher->parent)
                             : !runtime_.stage().structure().at(toucher->parent).is<Body>())) {
                continue;
            }
            const bool isNew = noted_.emplace(touch.shape, TouchedCell::keyOf(touch.shapeCell)).second;
            progress += isNew && hasPlayer() ? 1 : 0;
            const auto index = survey_->targetOfShape.find(touch.shape);
            if (index == survey_->targetOfShape.end()) {
                continue;
            }
            if (isNew) {
                newTargets.push_back(index->second);
            }
            if (const Target& target = survey_->targets[index->second];
                target.isGoal && target.nextWorld.empty()) {
                success = {target.id, toucher->parent};
            }
        }
    }
}

void Observer::noteChanges() {
    Stage& stage = runtime_.stage();
    for (const Id id : stage.takeJournal().elements) {
        const Element* now = stage.structure().find(id);
        const Element* first = survey_->world.find(id);
        if (const auto* sprite = now != nullptr ? std::get_if<Sprite>(&now->data) : nullptr) {
            if (!aim_.name.empty() && sprite->text == aim_.name && now->visible) {
                success = {id, Id::None};
            }
            continue;
        }
        if (first == nullptr || stage.isAway(id) || survey_->player.contains(id) ||
            (first->is<Joint>() && survey_->player.contains(first->as<Joint>().bodyA))) {
            continue;
        }
        progress += now == nullptr && first->is<Body>() && noted_.emplace(id, Cell{-1, -1}).second ? 1 : 0;
        const std::uint64_t solidity = now != nullptr ? solidityOf(stage.structure(), *now) : 0;
        // Each hinge of a bridge that falls would make a phase of its own, so only named Joints count.
        if (solidity == solidityOf(survey_->world, *first) || (first->is<Joint>() && first->name.empty()) ||
            restless_.contains(id)) {
            altered_.erase(id);
        } else {
            altered_[id] = solidity;
        }
    }
}

void Observer::followPlayer() {
    Stage& stage = runtime_.stage();
    const Element* player =
        hasPlayer() ? stage.structure().find(stage.structure().settings.cameraTarget) : nullptr;
    if (player == nullptr || !player->is<Body>()) {
        isOver = isOver || hasPlayer();
        return;
    }
    const double gravityScale = player->as<Body>().gravityScale;
    const PositionAndVelocity now = stage.whereaboutsOf(player->parent, player->id);
    const double seconds = runtime_.stepSeconds();
    const Vec2 pull = survey_->gravity * gravityScale * seconds;
    isFalling = pull != Vec2{} && std::abs(dot(now.velocity - velocity, pull) / dot(pull, pull) - 1) < 0.2;
    hasJumpedAway = distance(now.position, position) >
                    2 * seconds * std::max(length(velocity), length(now.velocity)) + placeSide;
    before = std::exchange(position, now.position);
    velocity = now.velocity;
}

std::uint64_t Observer::nearbyOf(Id body, double reach, double grain) {
    const PositionAndVelocity now = runtime_.stage().whereaboutsOf(survey_->space, body);
    const Vec2 moved = now.position - survey_->world.at(body).position;
    const bool counts =
        (!hasPlayer() || distance(now.position, position) < reach) && length(moved) > grain / 2;
    return counts ? mixed(toInt(body), bucketOf(moved.x, grain), bucketOf(moved.y, grain)) : 0;
}

Situation Observer::situation() {
    constexpr double liftReach = 320;
    constexpr double crateReach = 110;
    Stage& stage = runtime_.stage();
    Situation now{Place::of(*survey_, position, placeSide)};
    for (const auto& [id, solidity] : altered_) {
        now.phase += mixed(toInt(id), solidity);
    }
    const auto isThere = [&](Id body) { return stage.structure().contains(body); };
    for (const Id body : survey_->driven | std::views::filter(isThere)) {
        const PositionAndVelocity lift = stage.whereaboutsOf(survey_->space, body);
        if (const std::uint64_t where = hasPlayer() ? nearbyOf(body, liftReach, 2 * placeSide) : 0;
            where != 0) {
            now.nearby += mixed(where, lift.velocity.x + lift.velocity.y > 0);
        }
        const bool isOpened = hasPlayer() && depth == 0 && !restless_.contains(body) &&
                              distance(lift.position, survey_->world.at(body).position) > placeSide / 2;
        now.phase += isOpened ? mixed(toInt(body)) : 0;
    }
    // Of the loose Bodies only one counts, or debris would make every moment new.
    for (const Id body : survey_->loose | std::views::filter(isThere)) {
        const bool isPlain = !(depth == 0 && restless_.contains(body)) &&
                             survey_->world.jointsOn(body).empty() && !hasLogic(survey_->world.at(body));
        if (const std::uint64_t where = isPlain ? nearbyOf(body, crateReach, placeSide) : 0; where != 0) {
            now.nearby += where;
            break;
        }
    }
    if (const Element* player = hasPlayer() ? stage.find(stage.structure().settings.cameraTarget) : nullptr;
        player != nullptr && player->is<Body>() && player->as<Body>().moment != infinity) {
        const bool isUpright =
            survey_->player.size() == 1 || std::abs(std::remainder(player->as<Body>().angle, 360)) < 90;
        now.nearby +=
            mixed(bucketOf(velocity.x, 200), isUpright); // What rolls or drives takes time to gather speed.
    }
    now.nearby += hasPlayer() ? 0 : mixed(progress);
    return now;
}

} // namespace orb::robot
