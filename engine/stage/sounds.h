#pragma once

#include "engine/model/world/voice.h"
#include "engine/stage/stage.h"

namespace orb {

/// A point of a Layer.
struct Spot {
    Id space = Id::None;
    Vec2 point;
};

/// What a run would have the player hear. It only reads the run, so sound never changes one.
class Sounds {
public:
    /// Plays `sound` once. With no `spot`, it is heard the same everywhere.
    void play(Stage& stage, const Sound& sound, std::optional<Spot> spot);
    /// Loops `sound` until `stopLoop` gets the result, or the world ends. It follows `source` while that is
    /// in play.
    std::uint64_t startLoop(Sound sound, Id source);

    void stopLoop(std::uint64_t loop) { loops_.erase(loop); }

    /// Call for each Element that comes into play.
    void admit(const Element& element);
    /// Plays the sounds of the Materials that were hit. `now` is in seconds.
    void hear(Stage& stage, const std::vector<Knock>& knocks, double now);
    void leaveWorld();

    /// The sounds that have begun since the last call. Only the first few are kept, for a run that nobody
    /// listens to.
    std::vector<Voice> takeNew() { return std::exchange(new_, {}); }

    /// The loops that can be heard now, loudest first.
    std::vector<Voice> loops(Stage& stage);

private:
    std::vector<Voice> new_;
    std::set<Id> holders_; ///< The Elements that have a Sound.
    std::map<std::uint64_t, std::pair<Sound, Id>> loops_;
    std::uint64_t loopCount_ = 0;
    std::map<std::string, std::pair<double, double>>
        lastKnocks_; ///< The time and the volume, by the sound's file.
};

} // namespace orb
