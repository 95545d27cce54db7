#include "editor/core/operations/arrange.h"
#include "editor/core/operations/bodies.h"
#include "editor/core/operations/poses.h"
#include "editor/core/operations/transform.h"
#include "editor/core/workspace/workspace.h"
#include "engine/check/check.h"

// The part of Workspace that starts, steers and ends runs.
namespace orb {

namespace {

/// With its CameraTarget, and all that Joints tie to that, moved to a point.
World startingAt(const World& world, Vec2 point) {
    const Element& target = world.at(world.settings.cameraTarget);
    return edited(world,
                  [&](Transaction& moving) {
                      transformElements(moving, rootsOf(world, machinesOf(world, {target.id})),
                                        Motion::shift(point - target.position));
                      moving.settings().camera = cameraAt(world, point);
                  })
        .value_or(world);
}

} // namespace

void Workspace::play(std::optional<Vec2> start) {
    if (isPlaying()) {
        return;
    }
    const Element* target = world().find(world().settings.cameraTarget);
    if (start && (target == nullptr || !target->is<Body>())) {
        emit notice("Playing from the pointer moves the Camera Target there, and this world has none");
        return;
    }
    current().runStart = start;
    startRun(nullptr);
}

void Workspace::replayWithChanges() {
    const std::shared_ptr<Timeline> earlier = current().lastRun;
    if (earlier) {
        stop();
        startRun(earlier);
    }
}

void Workspace::startRun(std::shared_ptr<Timeline> earlier) {
    OpenWorld& shown = current();
    shown.tools.settle();
    document().interrupt();
    shown.keepPrefabsCurrent();
    std::optional<World> changed;
    if (earlier && !shown.liveChanges.tweaks().empty()) {
        changed = edited(world(), [&](Transaction& edit) {
                      applyTweaks(edit, shown.liveChanges.tweaks());
                  }).value_or(world());
    }
    if (shown.runStart && world().contains(world().settings.cameraTarget)) {
        changed = startingAt(changed ? *changed : world(), *shown.runStart);
    }
    shown.lastRun.reset();
    std::unique_ptr<Playtest> started;
    document().runsLongWork("Starting the run", [&] {
        started = std::make_unique<Playtest>(changed ? *changed : world(),
                                             ScriptSetup{shown.assets(), shown.title()}, std::move(earlier));
    });
    shown.play = std::move(started);
    shown.play->ownPath = shown.file().string();
    shown.lastRun = shown.play->timeline();
    shown.isRunAsAuthored = !changed;
    clearLog();
    tellOfFaults();
    viewBeforePlay_ = shown.view;
    sinceFrame_.start();
    frames_.start();
    emit playChanged();
    afterSteps();
}

/// The problems of a large world are left as they were last found, so that it starts at once.
void Workspace::tellOfFaults() {
    constexpr std::size_t mostElementsChecked = 20'000;
    const Problems problems =
        world().size() > mostElementsChecked ? current().problems : checkWorld(world(), current().assets());
    if (const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity); errors > 0) {
        emit notice(fmt::format("Playing without what is faulty: Problems has {} error{}", errors,
                                errors > 1 ? "s" : ""));
    }
}

void Workspace::stop() {
    if (!isPlaying()) {
        return;
    }
    frames_.stop();
    current().play->timeline()->end();
    addToLog(current().play->takeMessages());
    current().play.reset();
    current().view = viewBeforePlay_;
    emit playChanged();
    QTimer::singleShot(0, this, &Workspace::reloadAssets); // A run holds back some changes on the disk.
}

void Workspace::setPaused(bool isPaused) {
    play();
    if (isPlaying() && isPaused) {
        current().play->cancelCatchUp();
    } else if (isPlaying()) {
        current().play->isPaused = false;
    }
    emit playChanged();
}

void Workspace::stepOnce() {
    setPaused(true);
    if (isPlaying()) {
        current().play->step();
        afterSteps();
    }
}

void Workspace::steer(const std::function<void(Playtest&)>& change) {
    if (isPlaying()) {
        const bool wasPaused = current().play->isPaused;
        change(*current().play);
        if (wasPaused != current().play->isPaused) {
            emit playChanged();
        }
        afterSteps();
    }
}

void Workspace::tune(const std::vector<Tweak>& tweaks) {
    if (!tweaks.empty()) {
        if (isPlayingElsewhere()) {
            emit notice("The run is now in another world, so this change ends with it");
        } else {
            current().liveChanges.add(tweaks);
        }
        steer([&](Playtest& play) { play.tune(tweaks); });
    }
}

void Workspace::keepLiveChanges(const std::vector<Tweak>& tweaks) {
    if (editMany(document(), "Keep Live Changes", tweaks.size(),
                 [&](Transaction& edit) { applyTweaks(edit, tweaks); })) {
        current().liveChanges.clear();
        emit playChanged();
    }
}

void Workspace::keepPose() {
    if (!isPlaying() || isPlayingElsewhere()) {
        return;
    }
    const Ids bodies = bodiesOf(world(), rootsOf(world(), document().selection().ids));
    const World& posed = current().play->world();
    if (editMany(document(), "Keep Pose", bodies.size(),
                 [&](Transaction& edit) { takePoses(edit, posed, bodies); })) {
        emit notice("The level now has that pose. Undo, after Stop, takes it back");
    }
}

void Workspace::afterSteps() {
    if (isPlayingElsewhere() && !document().selection().ids.empty()) {
        document().deselect();
    }
    std::vector<Message> messages = current().play->takeMessages();
    const bool hasFailed = std::ranges::any_of(messages, &Message::isError);
    addToLog(std::move(messages));
    emit playStepped();
    if (current().play->hasQuit()) {
        stop();
        emit notice("A script ended the run");
    } else if (hasFailed) {
        emit playChanged();
    }
}

void Workspace::tick() {
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
    sinceFrame_.restart();
    current().play->speed = options_.playSpeed;
    current().lastRun->recording().keepsContacts = options_.showsContacts;
    if (current().play->advance(seconds)) {
        afterSteps();
    }
}

} // namespace orb
