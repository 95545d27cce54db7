#include "engine/timeline/timeline.h"

namespace orb {

namespace {

void forgetNews(Runtime& runtime) {
    runtime.takeSounds();
    runtime.takeMessages();
    runtime.stage().takeJournal();
}

} // namespace

Timeline::Timeline(World authored, ScriptSetup setup, std::vector<StampedInput> inputs, std::size_t budget)
    : authored_(std::move(authored)), setup_(std::move(setup)), inputs_(std::move(inputs)), runtime_(start()),
      recording_(*runtime_, budget), budget_(budget) {
    gatherMessages(true);
}

void Timeline::seek(std::int64_t step) {
    position_ = step == runtime_->steps() ? step : recording_.frameAt(step).step;
}

double Timeline::catchUp() {
    if (isMidStep()) {
        finishStep(std::chrono::milliseconds(10));
    } else if (runtime_->steps() > position_) {
        runtime_ = start();
        fed_ = 0;
        forgetNews(*runtime_);
    } else if (runtime_->hasQuit()) {
        // Something that no replay can know has differed, such as the time that a script took.
        position_ = runtime_->steps();
    } else if (!isLive()) {
        advance(true);
    }
    return runtime_->steps() >= position_
               ? 1
               : static_cast<double>(runtime_->steps()) / static_cast<double>(position_);
}

void Timeline::step() {
    while (!isLive()) {
        catchUp();
    }
    advance(false);
}

void Timeline::finishStep(std::chrono::milliseconds wait) {
    if (isMidStep() && runtime_->finishStep(wait)) {
        afterStep();
    }
}

void Timeline::give(const Input& input) {
    while (!isLive()) {
        catchUp();
    }
    if (const auto* tune = std::get_if<Tune>(&input);
        tune != nullptr || std::holds_alternative<Reload>(input) || std::holds_alternative<Rebind>(input)) {
        if (tune != nullptr) {
            dropLaterTweaksOf(*tune);
        }
        forgetWhatFollows();
    } else if (isRewound() || (fed_ < inputs_.size() && inputs_.back().step > position_ + 1)) {
        branch();
    }
    append(input);
    feed();
    gatherMessages(false);
}

void Timeline::end() {
    runtime_->end();
    gatherMessages(false);
}

std::unique_ptr<Runtime> Timeline::start() {
    for (Reads& reads : std::views::values(reads_)) {
        reads.next = 0;
    }
    ScriptSetup setup = setup_;
    setup.files = files_;
    setup.readScript = [this](const fs::path& file) { return read(file); };
    return std::make_unique<Runtime>(authored_, setup);
}

Result<std::string> Timeline::read(const fs::path& file) {
    Reads& reads = reads_[file];
    if (reads.next == reads.texts.size()) {
        reads.texts.push_back(readFile(file));
    }
    return reads.texts[reads.next++];
}

void Timeline::feed() {
    for (; fed_ < inputs_.size() && inputs_[fed_].step <= runtime_->steps(); ++fed_) {
        runtime_->send(inputs_[fed_].input);
    }
}

void Timeline::advance(bool isCatchUp) {
    isCatchUpStep_ = isCatchUp;
    feed();
    if (patience && runtime_->stage().structure().size() >= largeWorld) {
        runtime_->startStep();
        runtime_->finishStep(*patience);
    } else {
        runtime_->step();
    }
    if (!isMidStep()) {
        afterStep();
    }
}

void Timeline::afterStep() {
    if (isCatchUpStep_) {
        forgetNews(*runtime_);
        return;
    }
    if (position_ == runtime_->steps() - 1) { // Keep a position that was moved during the step.
        position_ = runtime_->steps();
    }
    const bool isNew = runtime_->steps() > recording_.lastStep();
    if (isNew) {
        recording_.record(*runtime_);
    } else {
        runtime_->stage().takeJournal();
    }
    gatherMessages(isNew);
}

Timeline::Take Timeline::presentTake() const {
    const std::int64_t last = std::max(recording_.lastStep(), inputs_.empty() ? 0 : inputs_.back().step);
    const Recording::Frame& frame = recording_.frames().back();
    return {inputs_, last, frame.seconds + static_cast<double>(last - frame.step) * runtime_->stepSeconds()};
}

std::int64_t Timeline::returnTo(std::size_t take) {
    runtime_->end();
    Take chosen = std::exchange(takes_.at(take), presentTake());
    inputs_ = std::move(chosen.inputs);
    runtime_ = start();
    fed_ = 0;
    position_ = 0;
    recording_ = Recording(*runtime_, budget_);
    gatherMessages(true);
    return chosen.lastStep;
}

void Timeline::forgetWhatFollows() {
    for (Reads& reads : std::views::values(reads_)) {
        reads.texts.resize(reads.next);
    }
    if (isRewound()) {
        recording_.cutAt(*runtime_);
    }
}

/// They would undo the new value as the run went on.
void Timeline::dropLaterTweaksOf(const Tune& tune) {
    const auto isReplaced = [&](const Tweak& old) {
        return std::ranges::any_of(tune.tweaks, [&](const Tweak& now) {
            return std::tie(now.scope, now.target, now.owner, now.property) ==
                   std::tie(old.scope, old.target, old.owner, old.property);
        });
    };
    for (StampedInput& later : inputs_ | std::views::drop(fed_)) {
        if (auto* old = std::get_if<Tune>(&later.input)) {
            std::erase_if(old->tweaks, isReplaced);
        }
    }
}

/// Sets the run aside, drops what was to come, and releases the keys and the Body that it held.
void Timeline::branch() {
    constexpr std::size_t mostTakes = 20;
    if (takes_.size() == mostTakes) {
        takes_.erase(takes_.begin());
    }
    takes_.push_back(presentTake());
    inputs_.resize(fed_);
    forgetWhatFollows();
    std::map<std::string, bool> keys;
    bool holds = false;
    for (const auto& [step, input] : inputs_) {
        if (const auto* change = std::get_if<KeyChange>(&input)) {
            keys[change->key] = change->isDown;
        }
        holds = std::holds_alternative<Grab>(input) || (holds && !std::holds_alternative<Release>(input));
    }
    for (const auto& [key, isDown] : keys) {
        if (isDown) {
            append(KeyChange{key, false});
        }
    }
    if (holds) {
        append(Release{});
    }
}

void Timeline::append(const Input& input) {
    // A test script cannot give input at the second step, so a run that may become a test delays such input.
    const bool isOfPlayer =
        std::holds_alternative<KeyChange>(input) || std::holds_alternative<MouseMove>(input);
    const std::int64_t step = isOfPlayer && position_ == 1 ? 2 : position_;
    inputs_.insert(std::ranges::upper_bound(inputs_, step, {}, &StampedInput::step), {step, input});
}

void Timeline::gatherMessages(bool marks) {
    for (Message& message : runtime_->takeMessages()) {
        if (marks && message.isError) {
            recording_.addMark({runtime_->steps(), Mark::What::Error, message.element, message.text});
        }
        messages_.push_back(std::move(message));
    }
}

} // namespace orb
