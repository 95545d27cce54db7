#include "editor/core/workspace/problem_list.h"

#include "engine/check/check.h"

namespace orb {

ProblemList::ProblemList(JobQueue& jobs, Tabs& tabs) : jobs_(jobs), tabs_(tabs) {
    connect(&files_, &FileWatcher::changed, this, &ProblemList::filesChanged);
    connect(&tabs, &Tabs::worldChanged, this, &ProblemList::recheck);
    connect(&tabs, &Tabs::currentChanged, this, [this] {
        std::erase_if(refused_, [](const RefusedFile& each) { return !each.isPartly; });
        recheck();
    });
    recheck();
}

void ProblemList::recheck() {
    constexpr int pauseLength = 250; // In ms.
    pause_.start(tabs_.current().serial() == lastChecked_ ? pauseLength : 0);
}

void ProblemList::setRefused(std::vector<RefusedFile> files, bool needsALook) {
    refused_ = std::move(files);
    emit changed();
    if (needsALook) {
        emit needALook();
    }
}

void ProblemList::startCheck() {
    struct Findings {
        Problems problems;
        std::vector<fs::path> files;
    };

    const OpenWorld& checked = tabs_.current();
    lastChecked_ = checked.serial();
    if (jobs_.isOpen(check_) || checked.document.isMidEdit()) {
        recheck();
        return;
    }
    const auto check = [world = checked.document.world(), assets = checked.assets(), shaders = shaders_] {
        Findings findings{checkWorld(world, assets), filesUsedBy(world, assets)};
        std::ranges::move(shaders->check(world, assets), std::back_inserter(findings.problems));
        return findings;
    };
    check_ = jobs_.start(JobQueue::Lane::Background, *this, check, [this](Findings findings) {
        if (pause_.isActive()) {
            return; // The world has changed meanwhile, or another is the current one.
        }
        OpenWorld& world = tabs_.current();
        findings.files.push_back(world.file());
        files_.watch(findings.files);
        if (world.problems != findings.problems) {
            world.problems = std::move(findings.problems);
            emit changed();
        }
    });
}

} // namespace orb
