#pragma once

#include "engine/robot/survey.h"

namespace orb::robot {

inline Cell cellAt(Vec2 point, double side) {
    return {static_cast<int>(std::floor(point.x / side)), static_cast<int>(std::floor(point.y / side))};
}

/// A square of one world.
struct Place {
    const Survey* world = nullptr;
    Cell cell;

    static Place of(const Survey& survey, Vec2 point, double side) { return {&survey, cellAt(point, side)}; }

    bool operator==(const Place&) const = default;
};

struct PlaceHash {
    std::size_t operator()(const Place& place) const;
};

/// A moment of a run, summed up so that moments which offer the same chances are equal.
struct Situation {
    Place place;
    std::uint64_t phase = 0; ///< Stands for the lasting changes to what is solid, such as an opened gate.
    std::uint64_t nearby =
        0;         ///< Stands for what is near and passing: a lift, a crate, the player's own speed.
    int brink = 0; ///< -1 or 1 if the player is about to run off an edge to the left or the right.

    bool operator==(const Situation&) const = default;
};

struct SituationHash {
    std::size_t operator()(const Situation& situation) const;
};

/// Follows one run, step by step. It only reads the run, so that the same input gives the same bits without
/// it.
class Observer {
public:
    static constexpr double placeSide = 48; ///< px

    /// `restless` are the Bodies of the first world that move with no input.
    Observer(Runtime& runtime, Surveys& surveys, const Aim& aim, const std::set<Id>& restless);

    /// Call after each step.
    void observe();

    /// Costs more than `observe`.
    Situation situation();

    const Survey& survey() const { return *survey_; }

    bool hasPlayer() const { return !survey_->player.empty(); }

    Vec2 position;
    Vec2 before; ///< The position a step ago.
    Vec2 velocity;
    int depth = 0;    ///< How many worlds came before this one.
    int progress = 0; ///< How many things it has touched, moved or removed, which may matter though nothing
                      ///< solid changed.
    bool isFalling = false;              ///< Nothing but gravity acts on the player.
    bool hasJumpedAway = false;          ///< It is far from where the last step should have taken it.
    bool isOver = false;                 ///< The game has quit or started again, or the player is gone.
    std::vector<std::size_t> newTargets; ///< Those first touched in the last step.

    /// Set once the aim is met: what was touched and by which Body, or the Sprite that shows the words.
    std::optional<std::pair<Id, Id>> success;

private:
    void enterWorld();
    void noteTouches();
    void noteChanges();
    void followPlayer();
    std::uint64_t nearbyOf(Id body, double reach, double grain);

    Runtime& runtime_;
    Surveys& surveys_;
    const Aim& aim_;
    const std::set<Id>& restless_;
    const Survey* survey_ = nullptr;
    int worldCount_ = 0;
    std::vector<std::string> worldFiles_;
    std::set<std::pair<Id, std::optional<Cell>>> noted_; ///< What `progress` counts.
    std::map<Id, std::uint64_t> altered_;                ///< The solid things that are not as they were.
};

} // namespace orb::robot
