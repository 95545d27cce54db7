#include "engine/robot/explorer.h"

#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/project/scripts.h"
#include "engine/robot/calibration.h"

#include <thread>

namespace orb::robot {
namespace {

bool mentions(const World& world, const Assets& assets, const std::string& name) {
    const auto isIt = [&](const ElementPtr& element) {
        return element->name == name || (element->is<Sprite>() && element->as<Sprite>().text == name);
    };
    return std::ranges::any_of(world.elements(), isIt) ||
           std::ranges::any_of(scriptsOf(world, assets), [&](const Script& script) {
               return std::ranges::find(script.literals, name, &Literal::text) != script.literals.end();
           });
}

} // namespace

Explorer::Explorer(Level level, ScriptSetup setup, Options options)
    : game_(std::move(level), std::move(setup), options.aim), options_(std::move(options)),
      random_(options_.seed) {
}

void Explorer::run(const std::stop_token& stop) {
    const std::stop_callback forward(stop, [this] { ending_.request_stop(); });
    const std::stop_token ending = ending_.get_token();
    const auto prepare = [&] {
        const Controls controls =
            calibrate(game_, options_.earlier ? options_.earlier->keys : std::vector<std::string>(), ending);
        Runtime runtime(game_.level, game_.setup);
        const std::scoped_lock lock(mutex_);
        controls_ = std::make_shared<const Controls>(controls);
        first_ = &game_.surveys.of(runtime);
        stepSeconds_ = runtime.stepSeconds();
        for (const Way& way : options_.earlier ? options_.earlier->ways : std::vector<Way>()) {
            Job& job = urgent_.emplace_back(Job{Job::Purpose::Retry, {controls_, way.trail}, {}, way});
            extend(job.attempt.trail,
                   {{way.trail.empty() ? 0 : way.trail.back().keys, static_cast<int>(runtime.stepsIn(0.3))}});
        }
        retriesLeft_ = urgent_.size();
        // Each thread has an attempt to go on with while it waits for a slower one to be learnt from.
        while (planned_.size() < 3 * options_.threads - 2) {
            planned_.push_back(plan());
        }
    };
    std::once_flag prepared;
    std::vector<std::thread> threads;
    for (unsigned i = 0; i < options_.threads; ++i) {
        threads.emplace_back([&] {
            std::call_once(prepared, prepare);
            work(ending);
        });
        if (options_.yields) {
            lowerPriorityOf(threads.back());
        }
    }
    std::mutex unused;
    std::unique_lock lock(unused);
    std::condition_variable_any().wait_for(lock, ending, std::chrono::duration<double>(options_.seconds),
                                           [] { return false; });
    {
        const std::scoped_lock guard(mutex_);
        ending_.request_stop();
    }
    changed_.notify_all();
    std::ranges::for_each(threads, &std::thread::join);
}

void Explorer::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return taken_ < planned_.size() || stop.stop_requested(); });
        if (stop.stop_requested()) {
            return;
        }
        Job& job = planned_[taken_++];
        lock.unlock();
        Outcome outcome = play(game_, job.attempt, stop);
        lock.lock();
        job.outcome = std::move(outcome);
        while (!stop.stop_requested() && planned_.front().outcome) {
            learnFrom(planned_.front());
            planned_.pop_front();
            --taken_;
            planned_.push_back(plan());
            if (isDone()) {
                ending_.request_stop();
            }
        }
        changed_.notify_all();
    }
}

bool Explorer::isDone() const {
    const bool isTidied = shortener_.best() && options_.tidyingSeconds &&
                          (isTidy_ || elapsed() >= tally_.secondsToFind + *options_.tidyingSeconds);
    return isTidied || tally_.attempts >= options_.mostAttempts;
}

Explorer::Job Explorer::plan() {
    if (!urgent_.empty()) {
        Job job = std::move(urgent_.front());
        urgent_.pop_front();
        return job;
    }
    if (shortener_.best() && random_() % 4 != 0) {
        std::optional<Trail> shorter = shortener_.propose();
        isTidy_ = !shorter;
        if (shorter) {
            // It may arrive a little later than its last move ends.
            extend(*shorter, {{shorter->back().keys, 12}});
            return {Job::Purpose::Shorten,
                    {.controls = controls_,
                     .trail = std::move(*shorter),
                     .endsIfSentBack = !shortener_.best()->wasSentBack}};
        }
    }
    if (!known_ || tally_.attempts > knownAt_ + static_cast<std::int64_t>(known_->size() / 200)) {
        known_ = std::make_shared<const KnownSituations>(archive_.known());
        knownAt_ = tally_.attempts;
    }
    Job job{.attempt = {.controls = controls_,
                        .madeUpSeconds = 1.5,
                        .known = known_,
                        .seed = random_(),
                        .endsIfSentBack = true}};
    const bool probes = shortener_.best() ? random_() % 2 == 0 : tally_.attempts % 32 == 31;
    const Archive::Entry* suspect = probes ? archive_.pickInSuspectedTrap(random_) : nullptr;
    if (const Archive::Entry* entry = suspect != nullptr ? suspect : archive_.pick(random_)) {
        job.from = entry->arrival.situation.place;
        job.attempt.trail = entry->lead.trail();
        job.attempt.knownSteps = entry->lead.steps;
        job.attempt.heading = sideOfGoal(entry->arrival);
        job.attempt.brink = entry->arrival.situation.brink;
        job.attempt.madeUpSeconds +=
            std::min(entry->lead.steps * stepSeconds_ / 20, 3.0); // A dearer return is made more of.
    }
    return job;
}

void Explorer::learnFrom(const Job& job) {
    constexpr double watchedFallSeconds = 8;
    const Outcome& outcome = *job.outcome;
    const auto trail = std::make_shared<const Trail>(outcome.trail);
    ++tally_.attempts;
    tally_.playedSeconds += stepsOf(*trail) * stepSeconds_;
    if (job.fall) {
        if (!outcome.wasSentBack) {
            findings_.confirmFall(*job.fall, trail);
        }
        return;
    }
    learnKeys(outcome);
    archive_.add(outcome, trail, job.from);
    for (const Incident& fall : findings_.add(outcome, trail)) {
        Job& watch =
            urgent_.emplace_back(Job{Job::Purpose::WatchFall, {controls_, *trail, fall.step}, {}, {}, fall});
        watch.attempt.outlastsFall = true;
        watch.attempt.endsIfSentBack = true;
        extend(watch.attempt.trail, {{0, static_cast<int>(watchedFallSeconds / stepSeconds_)}});
    }
    if (job.way) {
        judgeRetry(*job.way, outcome);
    }
    if (outcome.success && job.attempt.knownSteps > 0) {
        urgent_.push_front(
            {Job::Purpose::Shorten, {controls_, *trail}}); // It is played again, to see all of it.
    } else if (outcome.success) {
        tally_.secondsToFind = shortener_.best() ? tally_.secondsToFind : elapsed();
        isTidy_ = !shortener_.offer(outcome) && isTidy_;
    } else if (job.purpose == Job::Purpose::Explore) {
        shortener_.lookForShortcut(outcome);
    }
}

/// A key that a later part of the game asks about is tried from then on.
void Explorer::learnKeys(const Outcome& outcome) {
    for (const std::string& key : outcome.askedKeys) {
        if (std::ranges::find(controls_->keys, key) == controls_->keys.end() &&
            controls_->keys.size() < mostKeys) {
            Controls more = *controls_;
            (key.starts_with("Mouse") ? more.buttons : more.others).push_back(more.bitOf(key));
            controls_ = std::make_shared<const Controls>(std::move(more));
        }
    }
    if (outcome.readsMouse && controls_->buttons.empty()) {
        Controls more = *controls_;
        more.buttons.push_back(more.bitOf("MouseLeft"));
        controls_ = std::make_shared<const Controls>(std::move(more));
    }
}

void Explorer::judgeRetry(const Way& way, const Outcome& outcome) {
    const auto isIt = [&](const Incident& incident) {
        return incident.what == Incident::What::Touched && incident.world->file == way.worldFile &&
               incident.world->targets[incident.target].id == way.target;
    };
    const bool isDeleted =
        way.target != Id::None && way.worldFile == first_->file && !first_->world.contains(way.target);
    const bool works =
        way.target == Id::None ? outcome.success.has_value() : std::ranges::any_of(outcome.incidents, isIt);
    if (!works && !isDeleted) {
        tally_.brokenWays.push_back(way.title);
    }
    --retriesLeft_;
}

Report Explorer::report() const {
    const std::scoped_lock lock(mutex_);
    Report report = tally_;
    if (first_ == nullptr) {
        return report;
    }
    report.keys = controls_->keys;
    report.hasRetried = retriesLeft_ == 0;
    const auto goal = std::ranges::find_if(first_->targets, &Target::isGoal);
    report.goal = !game_.aim.name.empty() || goal == first_->targets.end() ? game_.aim.name : goal->title;
    if (const std::optional<Outcome>& best = shortener_.best()) {
        report.way = best->trail;
        report.success = *best->success;
        report.waySeconds = (stepsOf(best->trail) + idleSteps) * stepSeconds_;
        report.ways.push_back({report.goal, first_->file, Id::None, best->trail});
        for (const Arrival& arrival : best->arrivals) {
            if (arrival.depth == 0 && !first_->player.empty() && arrival.situation.brink == 0) {
                report.route.resize(static_cast<std::size_t>(arrival.leaps) + 1);
                report.route.back().push_back(arrival.position);
            }
        }
    }
    findings_.fillIn(report, *first_, archive_);
    return report;
}

bool isKnownAim(const Aim& aim, const World& start, const Assets& assets) {
    if (aim.name.empty() || mentions(start, assets, aim.name)) {
        return true;
    }
    return !assets.root.empty() &&
           std::ranges::any_of(browsableContentsOf(assets.root), [&](const fs::path& file) {
               const Reading other = file.string().ends_with(worldSuffix) ? loadWorld(file) : Reading();
               return other.world && mentions(*other.world, assets, aim.name);
           });
}

} // namespace orb::robot
