#include "editor/core/play/playtest.h"

#include "editor/core/tools/picking.h"
#include "engine/model/world/tree.h"
#include "engine/project/scripts.h"

namespace orb {

namespace {

constexpr std::chrono::milliseconds budget{30};
constexpr std::chrono::milliseconds patience{100};

std::vector<StampedInput> handsOf(const std::shared_ptr<Timeline>& run) {
    std::vector<StampedInput> inputs = run->inputs();
    std::erase_if(inputs, [](const StampedInput& each) {
        return std::holds_alternative<Tune>(each.input) || std::holds_alternative<Reload>(each.input) ||
               std::holds_alternative<Rebind>(each.input) || std::holds_alternative<Evaluate>(each.input);
    });
    return inputs;
}

} // namespace

Playtest::Playtest(const World& authored, const ScriptSetup& setup, std::shared_ptr<Timeline> earlier,
                   std::vector<StampedInput> inputs)
    : timeline_(std::make_shared<Timeline>(authored, setup, earlier ? handsOf(earlier) : std::move(inputs))),
      earlier_(std::move(earlier)), firstFile_(setup.worldFile), assets_(setup.assets),
      isScripted_(earlier_ || authored.settings.actionRange > 0 ||
                  std::ranges::any_of(authored.elements(),
                                      [](const ElementPtr& element) { return hasLogic(*element); })) {
    timeline_->patience = patience;
    gatherMessages(true);
    reloadScripts();
}

const World* Playtest::ghost() {
    const std::int64_t step = timeline_->position();
    const bool isThere = earlier_ && *earlier_->recording().frameAt(step).worldFile == timeline_->worldFile();
    return isThere ? &earlier_->recording().worldAt(step) : nullptr;
}

bool Playtest::advance(double seconds) {
    constexpr double longestLag = 0.1;
    if (timeline_->isMidStep()) {
        return awaitStep();
    }
    stepStarted_ = Clock::now();
    const Clock::time_point deadline = stepStarted_ + budget;
    if (hurry(deadline)) {
        return true;
    }
    const bool mustCatchUp = !waiting_.empty() || (!isPaused && !loop && !timeline_->isLive());
    if (mustCatchUp || catchingUp_) {
        catchingUp_.reset();
        if (mustCatchUp) {
            catchUp(deadline);
        }
        return true;
    }
    if (isPaused) {
        return false;
    }
    const Runtime& runtime = timeline_->runtime();
    owedSeconds_ = std::min(owedSeconds_ + seconds * speed, longestLag * speed + runtime.stepSeconds());
    if (loop) {
        return playLoop();
    }
    const std::int64_t before = timeline_->position();
    while (owedSeconds_ >= runtime.stepSeconds() && Clock::now() < deadline && !isPaused &&
           timeline_->isLive() && !hasQuit()) {
        step();
        owedSeconds_ -= runtime.stepSeconds();
    }
    return timeline_->position() != before;
}

void Playtest::step() {
    if (!timeline_->isLive() && timeline_->isRewound()) {
        skip(1);
        return;
    }
    if (timeline_->isMidStep()) {
        return;
    }
    if (unsentMouse_ && !timeline_->isReplaying()) {
        timeline_->give(*std::exchange(unsentMouse_, std::nullopt));
    }
    timeline_->step();
    gatherMessages(true);
    if (pausesAt_ && timeline_->position() >= *pausesAt_) {
        pausesAt_.reset();
        isPaused = true;
    }
}

void Playtest::runThrough(std::int64_t from, std::int64_t until) {
    hurriesTo_ = from;
    pausesAt_ = until;
    isPaused = false;
}

void Playtest::returnToTake(std::size_t take) {
    loop.reset();
    waiting_.clear();
    keysDown_.clear();
    heldSpace_ = Id::None;
    const std::int64_t last = timeline_->returnTo(take);
    runThrough(last, last);
}

/// Returns false if there is nothing to hurry through.
bool Playtest::hurry(Clock::time_point deadline) {
    const auto isBehind = [&] { return timeline_->position() < hurriesTo_ && !isPaused && !hasQuit(); };
    if (!isBehind()) {
        hurriesTo_ = 0;
        return false;
    }
    while (isBehind() && timeline_->isLive() && Clock::now() < deadline) {
        step();
    }
    if (timeline_->isLive()) {
        timeline_->runtime().takeSounds();
    }
    catchingUp_ =
        isBehind()
            ? std::optional(static_cast<double>(timeline_->position()) / static_cast<double>(hurriesTo_))
            : std::nullopt;
    return true;
}

void Playtest::seek(std::int64_t step) {
    releaseKeys();
    release();
    timeline_->seek(step);
    cancelCatchUp();
}

void Playtest::skip(int frames) {
    const std::deque<Recording::Frame>& all = timeline_->recording().frames();
    const auto here =
        std::ranges::upper_bound(all, timeline_->position(), {}, &Recording::Frame::step) - all.begin() - 1;
    seek(all[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(here + frames, 0, std::ssize(all) - 1))]
             .step);
}

void Playtest::cancelCatchUp() {
    hurriesTo_ = 0;
    isPaused = true;
    if (catchingUp_ || timeline_->isRewound()) { // Input that only waits for a slow step is kept.
        waiting_.clear();
    }
    catchingUp_.reset();
}

std::map<Id, double> Playtest::strains() {
    if (timeline_->isLive()) {
        return timeline_->runtime().strains();
    }
    std::map<Id, double> all;
    for (const JointSample& sample : *timeline_->recording().frameAt(timeline_->position()).joints) {
        if (const Element* joint = world().find(sample.id);
            joint != nullptr && joint->as<Joint>().maxForce < infinity) {
            all[sample.id] = sample.force > 0 ? std::min(sample.force / joint->as<Joint>().maxForce, 1.0) : 0;
        }
    }
    return all;
}

const ActionZone* Playtest::zoneOf(Id space) {
    const Streamer* streamer = timeline_->isLive() ? timeline_->runtime().stage().streamer() : nullptr;
    return streamer != nullptr ? streamer->zoneOf(space) : nullptr;
}

void Playtest::setKey(const std::string& key, bool isDown) {
    // The editor's own keys and clicks must not discard the rest of a recording.
    const bool isIdle =
        isPaused || key == "Shift" || key == "Ctrl" || (key.starts_with("Mouse") && !readsMouse());
    if (key.empty() || (isDown && isIdle && timeline_->isReplaying())) {
        return;
    }
    if (isDown ? keysDown_.insert(key).second : keysDown_.erase(key) > 0) {
        isViewFree = isViewFree && !(followsAtFirstKey && !isIdle);
        followsAtFirstKey = followsAtFirstKey && isIdle;
        give(KeyChange{key, isDown});
    }
}

void Playtest::releaseKeys() {
    while (!keysDown_.empty()) {
        setKey(std::string(*keysDown_.begin()), false);
    }
}

void Playtest::moveMouse(const Pointer& pointer) {
    const World& now = world();
    if (now.settings.layerOf(pointer.space) != nullptr) {
        unsentMouse_ = MouseMove{
            gameView(now, pointer.space, cameraOf(now), now.settings.resolution).toPicture(pointer.at)};
    }
}

void Playtest::evaluate(const std::string& code, const IdSet& selection) {
    Ids ids;
    std::ranges::copy_if(selection, std::back_inserter(ids), [&](Id id) { return world().contains(id); });
    std::ranges::sort(ids);
    isScripted_ = true;
    give(Evaluate{code, ids});
}

void Playtest::tune(std::vector<Tweak> tweaks) {
    isScripted_ = true;
    give(Tune{std::move(tweaks)});
}

void Playtest::reloadScripts() {
    for (const std::string& path : isScripted_ ? scriptPathsOf(world(), assets_) : std::set<std::string>()) {
        const FileStamp stamp = FileStamp::of(assets_.find(path).value_or(Asset{}).file);
        if (const auto [known, isNew] = scripts_.try_emplace(stamp.file, stamp);
            std::exchange(known->second, stamp) != stamp || (isNew && stamp.modified > started_)) {
            give(Reload{stamp.file});
        }
    }
}

std::vector<Message> Playtest::takeMessages() {
    gatherMessages(false);
    return std::exchange(messages_, {});
}

Ids Playtest::itemsAt(const Pointer& pointer) {
    std::vector<const Element*> items;
    for (const Layer& layer : world().settings.layers) {
        forEachItem(world(), layer.space, [&](const Element& item) {
            if (!item.is<Sprite>() && (!item.is<Body>() || item.as<Body>().enabled)) {
                items.push_back(&item);
            }
        });
    }
    Ids found;
    for (const Element* hit : hitsAmong(world(), std::move(items), pointer, {})) {
        if (const Id item = itemOf(world(), hit->id)->id; std::ranges::find(found, item) == found.end()) {
            found.push_back(item);
        }
    }
    return found;
}

const Element* Playtest::bodyAt(const Pointer& pointer) {
    std::vector<const Element*> bodies;
    for (const Layer& layer : world().settings.layers) {
        std::ranges::copy_if(
            world().children(layer.space), std::back_inserter(bodies),
            [](const Element* child) { return child->is<Body>() && child->as<Body>().enabled; });
    }
    const std::vector<const Element*> hits = hitsAmong(world(), std::move(bodies), pointer, {});
    return hits.empty() ? nullptr : bodyOf(world(), hits.front()->id);
}

Id Playtest::grab(const Pointer& pointer) {
    const Element* body = bodyAt(pointer);
    if (body == nullptr) {
        return Id::None;
    }
    const Id id = body->id;
    if (!isPaused || !timeline_->isReplaying()) {
        heldSpace_ = body->parent;
        pressed_ = Grab{id, pointer.in(world(), heldSpace_).at};
    }
    return id;
}

void Playtest::dragTo(const Pointer& pointer) {
    if (!isHolding()) {
        return;
    }
    const Pointer own = pointer.in(world(), heldSpace_);
    if (pressed_ && !own.isNear(pressed_->point, clickSlop)) {
        give(*std::exchange(pressed_, std::nullopt));
    }
    if (!pressed_) {
        give(Drag{own.at});
    }
}

void Playtest::release() {
    const bool wasHeld = std::exchange(heldSpace_, Id::None) != Id::None;
    if (!std::exchange(pressed_, std::nullopt) && wasHeld) {
        give(Release{});
    }
}

void Playtest::give(const Input& input) {
    loop.reset();
    hurriesTo_ = 0;
    pausesAt_.reset();
    // A pointer that merely strays over the canvas must not take over a replay.
    if (unsentMouse_ && (!timeline_->isReplaying() || std::holds_alternative<KeyChange>(input))) {
        waiting_.emplace_back(*std::exchange(unsentMouse_, std::nullopt));
    }
    waiting_.push_back(input);
    catchUp(Clock::now() + budget);
}

void Playtest::catchUp(Clock::time_point deadline) {
    while (!timeline_->isLive()) {
        if (timeline_->isMidStep()) {
            return;
        }
        catchingUp_ = timeline_->catchUp();
        timeline_->runtime().takeSounds(); // These have been heard once.
        if (Clock::now() > deadline && !timeline_->isLive()) {
            return;
        }
    }
    catchingUp_.reset();
    for (const Input& input : std::exchange(waiting_, {})) {
        timeline_->give(input);
    }
    gatherMessages(false); // An error at the console prompt does not pause the run.
}

bool Playtest::awaitStep() {
    timeline_->finishStep({});
    gatherMessages(true);
    const auto lasted = std::chrono::round<std::chrono::seconds>(Clock::now() - stepStarted_);
    const int seconds = timeline_->isMidStep() ? static_cast<int>(lasted.count()) : 0;
    return std::exchange(slowStepSeconds_, seconds) != seconds || !timeline_->isMidStep();
}

bool Playtest::playLoop() {
    const double stepSeconds = timeline_->runtime().stepSeconds();
    const std::int64_t before = timeline_->position();
    const std::int64_t wanted = before + static_cast<std::int64_t>(owedSeconds_ / stepSeconds);
    const bool wraps = wanted > std::min(loop->last, timeline_->recording().lastStep()) ||
                       before < timeline_->recording().frameAt(loop->first).step;
    timeline_->seek(wraps ? loop->first : wanted);
    // Where frames have been thinned, the gap to the next frame exceeds the allowed lag, so skip to it.
    if (!wraps && wanted > before && timeline_->position() == before) {
        skip(1);
        isPaused = false;
    }
    owedSeconds_ =
        wraps ? 0 : owedSeconds_ - static_cast<double>(timeline_->position() - before) * stepSeconds;
    return timeline_->position() != before;
}

void Playtest::gatherMessages(bool errorsPause) {
    for (Message& message : timeline_->takeMessages()) {
        isPaused = isPaused || (errorsPause && message.isError);
        messages_.push_back(std::move(message));
    }
}

} // namespace orb
