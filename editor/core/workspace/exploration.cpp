#include "editor/core/workspace/exploration.h"

#include <fmt/ranges.h>

namespace orb {

Exploration::Exploration(Tabs& tabs, RunControl& runs) : tabs_(tabs), runs_(runs) {
    constexpr int pauseLength = 300; // In ms.
    polling_.setInterval(200);
    connect(&polling_, &QTimer::timeout, this, &Exploration::poll);
    connect(&tabs, &Tabs::currentChanged, this, &Exploration::clear);
    connect(&tabs, &Tabs::worldChanged, this, [this] {
        if (aim_) {
            stopSearching();
            pause_.start(pauseLength);
        }
    });
}

void Exploration::start(robot::Aim aim) {
    clear();
    if (!robot::isKnownAim(aim, tabs_.current().document.world(), tabs_.current().assets())) {
        emit notice(fmt::format("Nothing is named {}, and nothing says it", inQuotes(aim.name)));
        return;
    }
    aim_ = std::move(aim);
    report_ = std::make_shared<const robot::Report>();
    search();
}

void Exploration::clear() {
    stopSearching();
    aim_.reset();
    known_.reset();
    memories_.clear();
    if (std::exchange(report_, nullptr)) {
        emit changed();
    }
}

const robot::Finding* Exploration::findingAt(Vec2 point, double reach) const {
    if (!report_) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(report_->findings, [&](const robot::Finding& finding) {
        return finding.worldFile == worldFile_ && distance(finding.position, point) <= reach;
    });
    return found != report_->findings.end() ? &*found : nullptr;
}

const robot::Lead* Exploration::leadTo(Vec2 point) const {
    if (!report_) {
        return nullptr;
    }
    const auto found =
        std::ranges::find(report_->reached, robot::cellAt(point, robot::Reach::side), &robot::Reach::cell);
    return found != report_->reached.end() ? &found->lead : nullptr;
}

void Exploration::watch(const robot::Trail& trail, bool isWhole) {
    constexpr int leadInSeconds = 3;
    const std::int64_t end = robot::stepsOf(trail) + robot::idleSteps;
    const std::int64_t leadIn =
        std::int64_t{leadInSeconds} * tabs_.current().document.world().settings.physics.stepsPerSecond;
    runs_.watch(robot::inputsOf(trail, report_->keys), isWhole ? 0 : std::max<std::int64_t>(end - leadIn, 0),
                end);
}

void Exploration::stopSearching() {
    if (!searches_.empty()) {
        searches_.back().thread.request_stop();
    }
}

void Exploration::recall(const World& world) {
    constexpr std::size_t mostMemories = 16;
    if (!memories_.empty()) {
        memories_.back().known = known_;
    }
    const auto same = std::ranges::find_if(memories_, [&](const Memory& memory) {
        return memory.known && std::ranges::equal(memory.world.elements(), world.elements());
    });
    if (same != memories_.end()) {
        known_ = same->known;
        memories_.erase(same);
    } else if (memories_.size() == mostMemories) {
        memories_.pop_front();
    }
    memories_.push_back({world, known_});
}

void Exploration::search() {
    const OpenWorld& world = tabs_.current();
    if (!aim_) {
        return;
    }
    if (world.document.isMidEdit()) {
        pause_.start(100);
        return;
    }
    stopSearching();
    recall(world.document.world());
    worldFile_ = world.file().empty() ? world.title() : world.file().string();
    hasToldOfRetries_ = false;
    hasToldOfWay_ = known_ && known_->way;
    Search& search = searches_.emplace_back();
    search.explorer = std::make_unique<robot::Explorer>(
        Level{world.document.world()}, ScriptSetup{world.assets(), worldFile_},
        robot::Explorer::Options{.aim = *aim_,
                                 .threads = std::max(std::thread::hardware_concurrency(), 2U) - 1,
                                 .seconds = seconds,
                                 .earlier = known_,
                                 .yields = true});
    search.thread = std::jthread([&search](const std::stop_token& stop) {
        search.explorer->run(stop);
        search.isDone = true;
    });
    polling_.start();
    emit changed();
}

void Exploration::poll() {
    if (const Search& last = searches_.back(); aim_ && !last.thread.get_stop_token().stop_requested()) {
        const bool wasDone = last.isDone;
        const auto latest = std::make_shared<const robot::Report>(last.explorer->report());
        if (latest->hasRetried || wasDone) {
            known_ = report_ = latest;
        }
        if (latest->hasRetried && !std::exchange(hasToldOfRetries_, true) && !latest->brokenWays.empty()) {
            hasToldOfWay_ = latest->way.has_value();
            emit notice(robot::newsOfBrokenWays(*latest));
        } else if (latest->way && !std::exchange(hasToldOfWay_, true)) {
            emit notice(robot::verdictOf(*latest));
        }
        if (wasDone) {
            searches_.back().thread.request_stop();
        }
        emit changed();
    }
    std::erase_if(searches_, [](const Search& each) {
        return each.isDone && each.thread.get_stop_token().stop_requested();
    });
    if (searches_.empty()) {
        polling_.stop();
    }
}

} // namespace orb
