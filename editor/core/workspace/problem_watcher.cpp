#include "editor/core/workspace/problem_watcher.h"

#include "engine/check/check.h"

#include <QtConcurrentRun>

namespace orb {

namespace {

constexpr int pauseLength = 250; ///< ms

} // namespace

ProblemWatcher::ProblemWatcher() {
    connect(&files_, &FileWatcher::changed, this, &ProblemWatcher::filesChanged);
    connect(&checking_, &QFutureWatcherBase::finished, this, &ProblemWatcher::deliver);
}

void ProblemWatcher::schedule(OpenWorld& world) {
    world_ = &world;
    pause_.start(pauseLength);
}

void ProblemWatcher::start() {
    if (checking_.isRunning() || world_->document.isMidEdit()) {
        pause_.start(pauseLength);
        return;
    }
    const auto copy = std::make_shared<World>(world_->document.world());
    // The copy is moved out so that the other thread also does the freeing.
    checking_.setFuture(QtConcurrent::run([copy, shaders = shaders_, assets = world_->assets()] {
        const World world = std::move(*copy);
        Findings findings{checkWorld(world, assets), filesUsedBy(world, assets)};
        std::ranges::move(shaders->check(world, assets), std::back_inserter(findings.problems));
        return findings;
    }));
}

void ProblemWatcher::deliver() {
    if (pause_.isActive()) {
        return;
    }
    Findings findings = checking_.result();
    findings.files.push_back(world_->file());
    files_.watch(findings.files);
    if (world_->problems != findings.problems) {
        world_->problems = std::move(findings.problems);
        emit checked();
    }
}

} // namespace orb
