#include "editor/core/workspace/problem_watcher.h"

#include "engine/check/check.h"

#include <QtConcurrentRun>

namespace orb {

ProblemWatcher::ProblemWatcher() {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &ProblemWatcher::start);
    connect(&checking_, &QFutureWatcherBase::finished, this, &ProblemWatcher::deliver);
}

void ProblemWatcher::schedule(OpenWorld& world) {
    world_ = &world;
    pause_.start();
}

void ProblemWatcher::start() {
    if (checking_.isRunning() || world_->document.isMidEdit()) {
        pause_.start();
        return;
    }
    const auto copy = std::make_shared<World>(world_->document.world());
    // The copy is moved out so that the other thread also does the freeing.
    checking_.setFuture(QtConcurrent::run(
        [copy, assets = world_->assets()] { return checkWorld(World(std::move(*copy)), assets); }));
}

void ProblemWatcher::deliver() {
    if (!pause_.isActive() && world_->problems != checking_.result()) {
        world_->problems = checking_.result();
        emit checked();
    }
}

} // namespace orb
