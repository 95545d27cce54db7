#pragma once

#include "editor/core/jobs/job.h"
#include "editor/core/jobs/pending.h"
#include "editor/core/jobs/worker_pool.h"
#include "engine/base/result.h"

#include <QObject>

#include <deque>
#include <map>

namespace orb {

/// The longest that a window may stand still for a job.
inline constexpr std::chrono::milliseconds windowPatience{100};

/// Runs work on other threads, and hands each result to the window's thread from the top-level event loop.
/// Work must own all that it uses: it takes a snapshot by value, and returns its result.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// Each lane has its own threads. All but `Background` have one, so their work keeps its order.
    enum class Lane { Foreground, Previews, Drawing, Background };

    /// Names a job. No number is used twice.
    enum class Ticket : std::uint64_t { None };

    JobQueue();
    ~JobQueue() override;

    /// How long the caller waits for a result before it leaves that to the event loop. Quick work thus ends
    /// within the event that asked for it. Unset, as with no window, it waits for as long as it takes.
    std::optional<std::chrono::milliseconds> patience;

    /// Ready once no foreground job is under way, and all that asked for a turn earlier has had it. Whatever
    /// changes a document takes its snapshot in its turn, so no result can find its world changed.
    Pending<> turn();

    /// Runs foreground work, which the user waits for. It must be the caller's turn, and is so again in the
    /// continuation. The result is unset if the work was cancelled, or threw. `label` is for the user.
    template <class Work>
    auto run(std::string label, Work work) {
        using Payload = std::invoke_result_t<Work&>;
        const auto slot = std::make_shared<std::optional<Payload>>();
        auto result = Pending<std::optional<Payload>>::unresolved();
        runInForeground(
            std::move(label), [slot, work = std::move(work)]() mutable { slot->emplace(work()); },
            [slot, result](bool hasResult) { result.resolve(hasResult ? std::move(*slot) : std::nullopt); });
        return result;
    }

    /// Starts work that the user does not wait for. `then` gets its result, unless `context` is gone by then.
    template <class Work, class Then>
    Ticket start(Lane lane, QObject& context, Work work, Then then) {
        const auto slot = std::make_shared<std::optional<std::invoke_result_t<Work&>>>();
        return enqueue(
            lane, [slot, work = std::move(work)]() mutable { slot->emplace(work()); },
            [slot, then = std::move(then), alive = QPointer(&context)](bool hasResult) mutable {
                if (hasResult && alive) {
                    then(std::move(**slot));
                }
            });
    }

    /// Whether its result is still to be handed over.
    bool isOpen(Ticket ticket) const { return entries_.contains(ticket); }

    /// Hands over the result now if it comes within `patience`.
    void waitBriefly(Ticket ticket);
    /// Waits for the result, and hands it over.
    void finish(Ticket ticket);
    /// Finishes each job that is under way, in the order of their starts, and each that follows from those.
    void finishAll();
    /// Hands over the results of the work that has ended. The event loop calls this.
    void deliverEnded();
    /// Drops the result, and asks the work to stop.
    void cancel(Ticket ticket);

    /// Whether any thread is at work, be it on a job that was cancelled.
    bool isWorking() const { return working_.load(std::memory_order_relaxed) > 0; }

    /// Whether a foreground job is open.
    bool isBusy() const { return isOpen(foreground_); }

    // These three need `isBusy`.
    const std::string& busyLabel() const { return label_; }

    Progress busyProgress() const;
    void cancelForeground();

signals:
    /// A foreground job has outlasted the patience, or the last one has ended.
    void busyChanged();
    void notice(const std::string& message);
    /// It comes from the worker's thread.
    void workEnded();

private:
    struct Entry {
        std::shared_ptr<Job> job;
        std::function<void(bool hasResult)> deliver;
        bool endsTurn = false; ///< It is in the foreground, and its caller has returned to the event loop.
    };

    Ticket enqueue(Lane lane, std::function<void()> work, std::function<void(bool)> deliver);
    void runInForeground(std::string label, std::function<void()> work, std::function<void(bool)> deliver);
    /// Removes the job's entry, and delivers its result, or the lack of one.
    void close(Ticket ticket);
    void giveTurns();

    std::map<Ticket, Entry> entries_;
    std::uint64_t startCount_ = 0;
    std::deque<Pending<>> waitingForTurn_;
    Ticket foreground_ = Ticket::None;
    std::string label_;
    bool wasBusy_ = false; ///< As last announced.
    std::atomic<int> working_ = 0;
    /// Last, so that their threads stop before the rest is gone.
    std::array<WorkerPool, 4> lanes_{WorkerPool(1), WorkerPool(1), WorkerPool(1), WorkerPool(4)};
};

/// For work that gives a `Result`: a job that was cancelled becomes a failure.
template <class Payload>
Result<Payload> orCancelled(std::optional<Result<Payload>> result) {
    return result ? std::move(*result) : failure("{}", Cancelled().what());
}

template <class Payload>
bool wasCancelled(const Result<Payload>& result) {
    return !result && result.error() == Cancelled().what();
}

} // namespace orb
