#include "editor/core/jobs/job.h"

namespace orb {

void Job::run(std::function<void()> work) {
    try {
        const ProgressListener listener([this](const Progress& progress) { return hear(progress); });
        throwIfCancelled();
        work();
    } catch (...) {
        error_ = std::current_exception();
    }
    work =
        nullptr; // Its snapshot goes first, so that the next change to the original need not copy anything.
    ending_.set_value();
}

bool Job::cancel() {
    Phase expected = Phase::Cancellable;
    phase_.compare_exchange_strong(expected, Phase::Cancelled);
    return isCancelled();
}

Progress Job::progress() const {
    const std::scoped_lock lock(mutex_);
    return {done_, doing_, phase_ == Phase::Cancellable};
}

bool Job::wait(std::optional<std::chrono::milliseconds> patience) const {
    if (!patience) {
        ended_.wait();
        return true;
    }
    return ended_.wait_for(*patience) == std::future_status::ready;
}

bool Job::hear(const Progress& progress) {
    done_.store(progress.done, std::memory_order_relaxed);
    if (progress.doing != doing_) {
        const std::scoped_lock lock(mutex_);
        doing_ = progress.doing;
    }
    if (Phase expected = Phase::Cancellable; !progress.isCancellable) {
        phase_.compare_exchange_strong(expected, Phase::PastNoReturn);
    }
    return !isCancelled();
}

} // namespace orb
