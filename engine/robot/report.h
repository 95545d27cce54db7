#pragma once

#include "engine/robot/trail.h"

namespace orb::robot {

/// A place that a designer should look at.
struct Finding {
    enum class What { Unreached, LeftWorld, ThroughWall, Trap, Error };

    What what = What::Unreached;
    std::string worldFile;
    Vec2 position;
    std::string text; ///< A sentence with no full stop.
    Lead lead;        ///< For what was never reached, it leads to the nearest place that was.
};

/// A square that the player has been in.
struct Reach {
    static constexpr double side = 32; ///< px

    Cell cell;
    Lead lead;
};

/// Input that is known to get somewhere.
struct Way {
    std::string title; ///< Of what it gets to.
    std::string worldFile;
    Id target = Id::None; ///< None for the way to the goal.
    Trail trail;
};

/// What the robot knows so far. It owns all that it holds.
struct Report {
    std::vector<std::string> keys; ///< What the bits of the Trails stand for.
    std::string goal;              ///< Its title, or blank if the game has none.

    std::optional<Trail> way;
    std::pair<Id, Id> success; ///< As the Observer has it.
    std::vector<Points>
        route; ///< Where the way leads in the first world. It breaks where the game moves the player.
    double waySeconds = 0;
    double secondsToFind = 0; ///< By the clock.

    double leastGap = infinity; ///< To the goal of the furthest world, in px.
    Vec2 nearestPoint;
    std::string furthestWorld;

    std::vector<Reach> reached; ///< In the first world.
    std::vector<Finding> findings;
    std::vector<Way> ways;               ///< To the goal and to each target, for a later robot to retry.
    std::vector<std::string> brokenWays; ///< The titles of the earlier ways that no longer work.
    bool hasRetried = false;

    std::int64_t attempts = 0;
    double playedSeconds = 0;
};

/// One sentence on the way, or on how near the robot came and how much it tried.
std::string verdictOf(const Report& report);

/// One sentence that names the earlier ways which no longer work. There must be some.
std::string newsOfBrokenWays(const Report& report);

/// A script for `orbsmith simulate --script` that plays the report's way and checks that it arrives. `world`
/// and `script` are paths for its heading.
std::string testScriptOf(const Report& report, const std::string& world, const std::string& script);

} // namespace orb::robot
