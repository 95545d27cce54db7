#pragma once

#include "engine/timeline/recording.h"

namespace orb {

/// A run that can be rewound. Poses cannot restore Box2D or Lua, so going on from an earlier step replays the
/// recorded input from the start. That goes on as it first did until there is new input.
class Timeline {
public:
    /// `inputs` are played back, as if they had been recorded.
    Timeline(World authored, ScriptSetup setup, std::vector<StampedInput> inputs = {},
             std::size_t budget = Recording::usualBudget);

    std::int64_t position() const { return position_; }

    bool isRewound() const { return position_ < recording_.lastStep(); }

    /// Whether what comes next has been recorded, as poses or as input.
    bool isReplaying() const { return isRewound() || (isLive() && fed_ < inputs_.size()); }

    /// Shows that step, or the nearest before it that has been kept.
    void seek(std::int64_t step);

    /// Whether the run itself stands at the position.
    bool isLive() const { return !isMidStep() && runtime_->steps() == position_; }

    /// Whether a step has outlasted `patience`. Meanwhile the recording is shown.
    bool isMidStep() const { return runtime_->isMidStep(); }

    /// Ends that step, if its physics is done within `wait`.
    void finishStep(std::chrono::milliseconds wait);

    /// Takes one step of a replay toward the position, and says how far that has got, from 0 to 1.
    double catchUp();
    /// Catches up first, however long that takes.
    void step();
    /// Takes the place of all that was to come after the position. It catches up first.
    void give(const Input& input);

    /// At the position. It lasts until the next call that is not const.
    const World& world() { return isLive() ? runtime_->world() : recording_.worldAt(position_); }

    double seconds() const { return isLive() ? runtime_->seconds() : recording_.frameAt(position_).seconds; }

    const std::string& worldFile() const {
        return isLive() ? runtime_->worldFile() : *recording_.frameAt(position_).worldFile;
    }

    std::vector<Element> ties() { return isLive() ? runtime_->ties() : recording_.tiesAt(position_); }

    /// It may stand at another step.
    Runtime& runtime() { return *runtime_; }

    const Runtime& runtime() const { return *runtime_; }

    Recording& recording() { return recording_; }

    const Recording& recording() const { return recording_; }

    const std::vector<StampedInput>& inputs() const { return inputs_; }

    /// What scripts have said since the last call. A catch-up says nothing.
    std::vector<Message> takeMessages() { return std::exchange(messages_, {}); }

    /// Runs OnUnload.
    void end();

    /// If set, the physics of a large world runs on another thread, and a step waits only this long for it.
    std::optional<std::chrono::milliseconds> patience;
    /// In Elements. A smaller world steps in place, since a thread would cost more than its step.
    std::size_t largeWorld = 2000;

private:
    /// Each script as it was each time that it was read, so that a replay reads the same.
    struct Reads {
        std::vector<Result<std::string>> texts;
        std::size_t next = 0;
    };

    std::unique_ptr<Runtime> start();
    Result<std::string> read(const fs::path& file);
    void feed();
    void advance(bool isCatchUp);
    void afterStep();
    void branch();
    void append(const Input& input);
    void gatherMessages(bool marks);

    World authored_;
    ScriptSetup setup_;
    std::map<fs::path, Reads> reads_;
    std::vector<StampedInput> inputs_;
    std::size_t fed_ = 0; ///< How many of those the run has had.
    std::unique_ptr<Runtime> runtime_;
    Recording recording_;
    std::int64_t position_ = 0;
    bool isCatchUpStep_ = false; ///< Of the step that was last started.
    std::vector<Message> messages_;
};

} // namespace orb
