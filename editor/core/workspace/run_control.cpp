#include "editor/core/workspace/run_control.h"

#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/physics/poses.h"
#include "engine/check/check.h"
#include "engine/model/values/text.h"

namespace orb {

namespace {

/// With its CameraTarget, and all that Joints tie to that, moved to a point.
World startingAt(const World& world, Vec2 point) {
    const Element& target = world.at(world.settings.cameraTarget);
    return edited(world,
                  [&](Transaction& moving) {
                      transformElements(moving, rootsOf(world, connectedItemsOf(world, {target.id})),
                                        Motion::shift(point - target.position));
                      moving.settings().camera = cameraAt(world, point);
                  })
        .value_or(world);
}

/// What the job that starts a run takes.
struct RunOrder {
    World world;
    ScriptSetup setup;
    std::vector<Tweak> tweaks;
    std::optional<Vec2> start;
    std::shared_ptr<Timeline> earlier;
    std::optional<Problems> problems; ///< The world's, if they are known.
    std::vector<StampedInput> inputs;
};

struct StartedRun {
    std::unique_ptr<Playtest> play;
    bool isAsAuthored;
    std::size_t errorCount;
};

StartedRun startRunOf(const RunOrder& order) {
    ProgressScope progress(1, 2);
    progress.next();
    const Problems problems = order.problems ? *order.problems : checkWorld(order.world, order.setup.assets);
    World world = order.world;
    if (!order.tweaks.empty()) {
        world = edited(world, [&](Transaction& edit) { applyTweaks(edit, order.tweaks); }).value_or(world);
    }
    const bool movesTarget = order.start && world.contains(world.settings.cameraTarget);
    progress.next();
    return {std::make_unique<Playtest>(movesTarget ? startingAt(world, *order.start) : world, order.setup,
                                       order.earlier, order.inputs),
            order.tweaks.empty() && !movesTarget,
            static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity))};
}

} // namespace

RunControl::RunControl(JobQueue& jobs, Tabs& tabs, ConsoleLog& log, const ProblemList& problems)
    : jobs_(jobs), tabs_(tabs), log_(log), problems_(problems), paths_(jobs, options().thresholds) {
    connect(&tabs, &Tabs::worldChanged, this, &RunControl::previewPaths);
    connect(&tabs, &Tabs::currentChanged, this, &RunControl::previewPaths);
    connect(&tabs, &Tabs::selectionChanged, this, &RunControl::previewPaths);
    connect(this, &RunControl::playChanged, this, &RunControl::previewPaths);
    connect(this, &RunControl::playChanged, this, &RunControl::followSound);
    connect(&tabs, &Tabs::quieting, this, [this] {
        stop();
        paths_.follow(nullptr);
    });
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(8);
    connect(&frames_, &QTimer::timeout, this, &RunControl::tick);
}

Pending<> RunControl::play(std::optional<Vec2> start) {
    return jobs_.turn().then(*this, [this, start]() -> Pending<> {
        if (isPlaying()) {
            return {};
        }
        const World& world = current().document.world();
        const Element* target = world.find(world.settings.cameraTarget);
        if (start && (target == nullptr || !target->is<Body>())) {
            emit notice("Playing from the pointer moves the Camera Target there, and this world has none");
            return {};
        }
        current().runStart = start;
        return startRun(nullptr);
    });
}

void RunControl::replayWithChanges() {
    jobs_.turn().then(*this, [this] {
        if (const std::shared_ptr<Timeline> earlier = current().lastRun) {
            stop();
            startRun(earlier);
        }
    });
}

Pending<> RunControl::watch(std::vector<StampedInput> inputs, std::int64_t from, std::int64_t until) {
    return jobs_.turn()
        .then(*this,
              [this, inputs = std::move(inputs)] {
                  stop();
                  current().runStart.reset();
                  return startRun(nullptr, inputs);
              })
        .then(*this, [=, this] {
            steer([&](Playtest& play) {
                play.isViewFree = false;
                play.runThrough(from, until);
            });
        });
}

Pending<> RunControl::startRun(const std::shared_ptr<Timeline>& earlier, std::vector<StampedInput> inputs) {
    OpenWorld& shown = current();
    const auto begin = [this, &shown](std::optional<StartedRun> started) {
        if (!started || &shown != &current() || isPlaying()) {
            return;
        }
        shown.play = std::move(started->play);
        shown.play->ownPath = shown.file().string();
        shown.lastRun = shown.play->timeline();
        shown.lastRun->largeWorld = options().thresholds.steppedInPlace;
        shown.isRunAsAuthored = started->isAsAuthored;
        log_.clear();
        if (started->errorCount > 0) {
            emit notice("Playing without what is faulty: Problems has " +
                        counted(started->errorCount, "error"));
        }
        viewBeforePlay_ = shown.view;
        gamepads_.emplace();
        emit starting();
        sinceFrame_.start();
        frames_.start();
        emit playChanged();
        afterSteps();
    };
    shown.tools.settle();
    shown.document.interrupt();
    return shown.keepPrefabsCurrent().then(
        shown.document, [this, &shown, earlier, begin, inputs = std::move(inputs)] {
            RunOrder order{shown.document.world(),
                           {shown.assets(), shown.title()},
                           earlier ? shown.liveChanges.tweaks() : std::vector<Tweak>(),
                           shown.runStart,
                           earlier,
                           problems_.isCurrent() ? std::optional(shown.problems) : std::nullopt,
                           inputs};
            shown.lastRun.reset(); // The job may read it.
            return jobs_.run("Starting the run", [order = std::move(order)] { return startRunOf(order); })
                .then(shown.document, begin);
        });
}

void RunControl::stop() {
    if (!isPlaying()) {
        return;
    }
    frames_.stop();
    gamepads_.reset();
    current().play->timeline()->end();
    log_.add(current().play->takeMessages());
    current().play.reset();
    current().view = viewBeforePlay_;
    if (!std::exchange(shownWorld_, {}).empty()) {
        emit worldShownChanged();
    }
    emit playChanged();
    emit stopped();
}

Pending<> RunControl::setPaused(bool isPaused) {
    return (isPlaying() ? Pending<>() : play()).then(*this, [this, isPaused] {
        if (isPlaying() && isPaused) {
            current().play->cancelCatchUp();
        } else if (isPlaying()) {
            current().play->isPaused = false;
        }
        emit playChanged();
    });
}

void RunControl::stepOnce() {
    setPaused(true).then(*this, [this] { steer(&Playtest::step); });
}

void RunControl::steer(const std::function<void(Playtest&)>& change) {
    if (isPlaying()) {
        const bool wasPaused = current().play->isPaused;
        change(*current().play);
        if (wasPaused != current().play->isPaused) {
            emit playChanged();
        }
        afterSteps();
    }
}

void RunControl::tune(const std::vector<Tweak>& tweaks) {
    if (!tweaks.empty()) {
        if (isPlayingElsewhere()) {
            emit notice("The run is now in another world, so this change ends with it");
        } else {
            current().liveChanges.add(tweaks);
        }
        steer([&](Playtest& play) { play.tune(tweaks); });
    }
}

void RunControl::keepLiveChanges(const std::vector<Tweak>& tweaks) {
    OpenWorld& world = current();
    edit(world.document, "Keep Live Changes", [tweaks](Transaction& edit) {
        applyTweaks(edit, tweaks);
    }).then(world.document, [this, &world](const Result<>& kept) {
        if (kept) {
            world.liveChanges.clear();
            emit playChanged();
        }
    });
}

void RunControl::keepPose() {
    if (!isPlaying() || isPlayingElsewhere()) {
        return;
    }
    editRoots(current().document, "Keep Pose",
              [posed = current().play->world()](Transaction& edit, const Ids& roots) {
                  takePoses(edit, posed, bodiesOf(edit.world(), roots));
              })
        .then(*this, [this](const Result<>& kept) {
            if (kept) {
                emit notice("The level now has that pose. Undo, after Stop, takes it back");
            }
        });
}

void RunControl::evaluate(const std::string& code) {
    log_.add({{"> " + code}});
    OpenWorld& shown = current();
    shown.tools.settle();
    if (isPlaying()) {
        shown.play->evaluate(code, shown.document.selection().ids);
        afterSteps();
    } else {
        shown.console.evaluate(shown.document, code).then(*this, [this](std::vector<Message> messages) {
            log_.add(std::move(messages));
        });
    }
}

void RunControl::previewPaths() {
    paths_.follow(options().showsPaths && !isPlaying() ? &current().document : nullptr);
}

void RunControl::audition(const std::string& path) {
    if (!options().isMuted && !path.empty()) {
        speaker_.audition(current().assets(), path);
    }
}

void RunControl::followSound() {
    if (!isPlaying()) {
        speaker_.stop();
        return;
    }
    const Playtest& play = *current().play;
    Timeline& timeline = *play.timeline();
    if (timeline.isMidStep()) {
        return;
    }
    if (timeline.isLive() && !play.isPaused && !options().isMuted) {
        speaker_.follow(timeline.runtime());
    } else {
        timeline.runtime().takeSounds();
        speaker_.pause();
    }
}

void RunControl::afterSteps() {
    if (const std::string loaded = current().play->loadedWorld();
        std::exchange(shownWorld_, loaded) != loaded) {
        current().view.reset(); // The canvas frames the new world's screen.
        current().play->isViewFree = false;
        emit worldShownChanged();
    }
    followSound();
    if (isPlayingElsewhere() && !current().document.selection().ids.empty()) {
        current().document.deselect();
    }
    std::vector<Message> messages = current().play->takeMessages();
    const bool hasFailed = std::ranges::any_of(messages, &Message::isError);
    log_.add(std::move(messages));
    emit playStepped();
    if (current().play->hasQuit()) {
        stop();
        emit notice("A script ended the run");
    } else if (hasFailed) {
        emit playChanged();
    }
}

void RunControl::tick() {
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
    sinceFrame_.restart();
    current().play->speed = options().playSpeed;
    current().lastRun->recording().keepsContacts = options().showsContacts;
    for (const auto& [key, isDown] : gamepads_->poll()) {
        current().play->setKey(key, isDown);
    }
    const bool wasPaused = current().play->isPaused;
    if (current().play->advance(seconds)) {
        if (wasPaused != current().play->isPaused) {
            emit playChanged();
        }
        afterSteps();
    }
}

} // namespace orb
