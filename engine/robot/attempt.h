#pragma once

#include "engine/robot/hands.h"
#include "engine/robot/observer.h"

#include <stop_token>

namespace orb::robot {

/// What all attempts at one game share.
struct Game {
    Game(Level start, ScriptSetup given, Aim wanted);

    Level level;
    ScriptSetup setup;
    Aim aim;
    Surveys surveys;
    std::set<Id> restless; ///< The Bodies of the first world that move with no input.
};

/// For each situation that has been reached, the fewest steps that it took and the most progress that it was
/// reached with.
using KnownSituations = std::unordered_map<Situation, std::pair<int, int>, SituationHash>;

/// One run from the start: some given input, and then some that is made up.
struct Attempt {
    std::shared_ptr<const Controls> controls;
    Trail trail;
    int knownSteps = 0;       ///< Nothing is reported of this much of the trail, which has been seen before.
    double madeUpSeconds = 0; ///< It goes on for this long after the last thing that is not among `known`.
    std::shared_ptr<const KnownSituations> known;
    std::uint64_t seed = 0;
    int heading = 0;
    int brink = 0;
    bool endsIfSentBack = false;
    bool outlastsFall =
        false; ///< It goes on after the player has left the world, to see whether the game brings it back.
};

struct Arrival {
    Situation situation;
    Vec2 position;
    int step = 0;
    int depth = 0;
    int progress = 0;
    bool isFirm = false; ///< The player is not in free fall, so that another attempt may go on from here.
    int leaps = 0;       ///< How often the game has put the player somewhere else so far.
};

/// Something that a designer should look at.
struct Incident {
    enum class What { Touched, LeftWorld, ThroughWall, Error };

    What what = What::Touched;
    const Survey* world = nullptr;
    Vec2 position;
    int step = 0;
    std::size_t target = 0; ///< For Touched, its index in the Survey.
    std::string text;
};

struct Outcome {
    Trail trail; ///< All that was played.
    std::vector<Arrival> arrivals;
    std::vector<Incident> incidents;
    std::vector<std::pair<Place, int>>
        squares; ///< The squares of a `Reach` that the player entered, each with the step.
    std::optional<std::pair<Id, Id>> success; ///< As the Observer has it. The trail ends with that step.
    bool wasSentBack = false;                 ///< The game put the player back, or ended.
    std::set<std::string, std::less<>> askedKeys;
    bool readsMouse = false;
};

/// Any number of threads may call it for one Game.
Outcome play(Game& game, const Attempt& attempt, const std::stop_token& stop);

} // namespace orb::robot
