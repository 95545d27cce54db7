#pragma once

#include "engine/base/progress.h"

#include <atomic>
#include <future>
#include <mutex>
#include <optional>

namespace orb {

/// What a piece of work on another thread and the window's thread tell each other.
class Job {
public:
    /// On the worker's thread. It catches what the work throws.
    void run(std::function<void()> work);

    /// Asks the work to stop, and says whether that was in time: it is too late once it has changed the
    /// user's files.
    bool cancel();

    bool isCancelled() const { return phase_ == Phase::Cancelled; }

    Progress progress() const;

    /// With no patience, it waits for as long as it takes. Says whether the work has ended.
    bool wait(std::optional<std::chrono::milliseconds> patience) const;

    /// Once it has ended: what the work threw, or null.
    std::exception_ptr error() const { return error_; }

private:
    enum class Phase { Cancellable, Cancelled, PastNoReturn };

    bool hear(const Progress& progress);

    std::atomic<Phase> phase_ = Phase::Cancellable;
    std::atomic<double> done_ = 0;
    mutable std::mutex mutex_;
    std::string doing_; ///< The worker writes it, under the mutex.
    std::exception_ptr error_;
    std::promise<void> ending_;
    std::future<void> ended_ = ending_.get_future();
};

} // namespace orb
