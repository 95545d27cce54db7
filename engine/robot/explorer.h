#pragma once

#include "engine/robot/findings.h"
#include "engine/robot/shortener.h"

#include <condition_variable>

namespace orb::robot {

/// Plays a game by input alone, to find a way to its goal and to see where a player can get to. The method is
/// Go-Explore: return to a situation that has seldom been tried, by replaying its input, and go on from there
/// by chance. The same seed and number of threads give the same attempts, in the same order.
class Explorer {
public:
    struct Options {
        Aim aim;
        std::uint64_t seed = 1;
        unsigned threads = 1;
        double seconds = 60; ///< By the clock.
        std::int64_t mostAttempts = INT64_MAX;
        /// With a way found, it stops once that is tidy, or after this many seconds more.
        std::optional<double> tidyingSeconds;
        /// The ways of an earlier report are retried first.
        std::shared_ptr<const Report> earlier;
        bool yields = false; ///< Its threads give way to all others.
    };

    Explorer(Level level, ScriptSetup setup, Options options);

    /// Returns when the time is up, or soon after a stop.
    void run(const std::stop_token& stop = {});
    /// Any thread may ask, at any time.
    Report report() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Job {
        enum class Purpose { Explore, Shorten, Retry, WatchFall };

        Purpose purpose = Purpose::Explore;
        Attempt attempt;
        std::optional<Place> from;
        std::optional<Way> way;       ///< For a Retry.
        std::optional<Incident> fall; ///< For a WatchFall.
        std::optional<Outcome> outcome;
    };

    void work(const std::stop_token& stop);
    bool isDone() const;

    double elapsed() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }

    Job plan();
    void learnFrom(const Job& job);
    void learnKeys(const Outcome& outcome);
    void judgeRetry(const Way& way, const Outcome& outcome);

    Game game_;
    Options options_;
    Clock::time_point started_ = Clock::now();
    std::stop_source ending_;

    mutable std::mutex mutex_; ///< Guards all that follows.
    std::condition_variable changed_;
    std::mt19937_64 random_;
    std::shared_ptr<const Controls> controls_;
    const Survey* first_ = nullptr;
    double stepSeconds_ = 0;
    Archive archive_;
    std::shared_ptr<const KnownSituations> known_; ///< As the archive was a few attempts ago.
    std::int64_t knownAt_ = 0;
    Findings findings_;
    Shortener shortener_;
    std::deque<Job> urgent_;  ///< These go before any other.
    std::deque<Job> planned_; ///< In order. Each is learnt from only after those before it.
    std::size_t taken_ = 0;   ///< How many of `planned_` a thread has begun.
    std::size_t retriesLeft_ = 0;
    bool isTidy_ = false;
    Report tally_; ///< The parts of the report that are counted as it goes.
};

/// Whether anything in the game could be what `aim` names: an Element, or words in a Sprite or a script.
bool isKnownAim(const Aim& aim, const World& start, const Assets& assets);

} // namespace orb::robot
