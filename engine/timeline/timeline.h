#pragma once

#include "engine/timeline/recording.h"

namespace orb {

/// A run that can be rewound. Poses cannot restore Box2D or Lua, so going on from an earlier step replays the
/// recorded input from the start. The run repeats itself until it gets new input.
class Timeline {
public:
    /// `inputs` are played back, as if they had been recorded.
    Timeline(World authored, ScriptSetup setup, std::vector<StampedInput> inputs = {},
             std::size_t budget = Recording::usualBudget);

    /// A run that was set aside when another took its place.
    struct Take {
        std::vector<StampedInput> inputs;
        std::int64_t lastStep = 0;
        double seconds = 0;
    };

    std::int64_t position() const { return position_; }

    bool isRewound() const { return position_ < recording_.lastStep(); }

    /// Whether what comes next has been recorded, as poses or as input.
    bool isReplaying() const { return isRewound() || (isLive() && fed_ < inputs_.size()); }

    /// Shows `step`, or the nearest earlier step that has been kept.
    void seek(std::int64_t step);

    /// Whether the run itself stands at the position.
    bool isLive() const { return !isMidStep() && runtime_->steps() == position_; }

    /// Whether a step has outlasted `patience`. Meanwhile the recording is shown.
    bool isMidStep() const { return runtime_->isMidStep(); }

    /// Completes the step in progress, if its physics is done within `wait`.
    void finishStep(std::chrono::milliseconds wait);

    /// Takes one step of a replay toward the position. Returns the replay's progress, from 0 to 1.
    double catchUp();
    /// Takes one step. The run first catches up with the position, however long that takes.
    void step();
    /// Sends input at the position, and discards the moments recorded after it. The run catches up first. A
    /// change of values or of a script keeps the input that was to come. Any other input replaces that, and
    /// the run as it was becomes a take.
    void give(const Input& input);

    /// Returns the world at the position. The reference is valid until the next non-const call.
    const World& world() { return isLive() ? runtime_->world() : recording_.worldAt(position_); }

    double seconds() const { return isLive() ? runtime_->seconds() : recording_.frameAt(position_).seconds; }

    const std::string& worldFile() const {
        return isLive() ? runtime_->worldFile() : *recording_.frameAt(position_).worldFile;
    }

    std::vector<Element> ties() { return isLive() ? runtime_->ties() : recording_.tiesAt(position_); }

    std::vector<Puff> puffs() const {
        return isLive() ? runtime_->effects().puffs() : recording_.puffsAt(position_);
    }

    /// The run may stand at a step other than `position`.
    Runtime& runtime() { return *runtime_; }

    const Runtime& runtime() const { return *runtime_; }

    Recording& recording() { return recording_; }

    const Recording& recording() const { return recording_; }

    const std::vector<StampedInput>& inputs() const { return inputs_; }

    /// What scripts have said since the last call. A catch-up says nothing.
    std::vector<Message> takeMessages() { return std::exchange(messages_, {}); }

    /// From the oldest to the newest.
    const std::vector<Take>& takes() const { return takes_; }

    /// Starts again with the input of a take, and sets the present run aside in its place. Returns the take's
    /// last step.
    std::int64_t returnTo(std::size_t take);

    /// Ends the run, and runs OnUnload.
    void end();

    /// If set, the physics of a large world runs on another thread, and a step waits only this long for it.
    std::optional<std::chrono::milliseconds> patience;
    /// The Element count of a large world. A smaller world's step costs less than a thread would.
    std::size_t largeWorld = 2000;

private:
    /// The text of a script at each read, so that a replay reads the same text.
    struct Reads {
        std::vector<Result<std::string>> texts;
        std::size_t next = 0;
    };

    std::unique_ptr<Runtime> start();
    Result<std::string> read(const fs::path& file);
    void feed();
    void advance(bool isCatchUp);
    void afterStep();
    Take presentTake() const;
    void forgetWhatFollows();
    void dropLaterTweaksOf(const Tune& tune);
    void branch();
    void append(const Input& input);
    void gatherMessages(bool marks);

    World authored_;
    ScriptSetup setup_;
    std::map<fs::path, Reads> reads_;
    std::vector<StampedInput> inputs_;
    std::vector<Take> takes_;
    std::shared_ptr<ReadFiles> files_ = std::make_shared<ReadFiles>();
    std::size_t fed_ = 0; ///< How many of `inputs_` the run has been sent.
    std::unique_ptr<Runtime> runtime_;
    Recording recording_;
    std::size_t budget_;
    std::int64_t position_ = 0;
    bool isCatchUpStep_ = false; ///< Whether the step last started is part of a catch-up.
    std::vector<Message> messages_;
};

} // namespace orb
