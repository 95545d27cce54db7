#pragma once

#include "engine/geometry/box_index.h"
#include "engine/runtime/runtime.h"

#include <mutex>

namespace orb::robot {

/// What the robot is to bring about.
struct Aim {
    /// The Name of an Element to touch, or words for a Sprite to show. Blank asks for the last Goal
    /// Behaviour, or with none for the Element named Goal.
    std::string name;
};

/// Something that a player is meant to reach.
struct Target {
    Id id = Id::None;
    std::string title;
    Rect box;
    bool isGoal = false;
    std::string nextWorld; ///< What its Goal Behaviour loads, if anything.
};

/// What can be told of a world as it starts.
struct Survey {
    Survey(World start, std::string worldFile, const Aim& aim);

    /// The solid static Shape that the way from one point to the other goes into.
    Id wallBetween(Vec2 from, Vec2 to) const;

    World world;
    std::string file;
    Id space = Id::None; ///< The Layer that is played on.
    Vec2 gravity;
    Rect bounds; ///< Round all that can be stood on or touched.
    std::vector<Target> targets;
    std::unordered_map<Id, std::size_t> targetOfShape;
    std::set<Id> watched;   ///< The Shapes of the targets, and all Sensors that something listens to.
    std::vector<Id> driven; ///< The Manual Bodies.
    std::vector<Id> loose;  ///< The Bodies that may be pushed about.
    std::set<Id> player;    ///< The Camera Target and all that is joined to it.

private:
    void addTarget(const Element& element, const Aim& aim);
    void addWall(const Element& shape);

    BoxIndex walls_;
};

/// Surveys each world of a game once. Any thread may ask.
class Surveys {
public:
    explicit Surveys(Aim aim) : aim_(std::move(aim)) {}

    /// The reference lasts as long as this object.
    const Survey& of(Runtime& runtime);

private:
    Aim aim_;
    std::mutex mutex_;
    std::map<std::string, Survey> known_;
};

} // namespace orb::robot
