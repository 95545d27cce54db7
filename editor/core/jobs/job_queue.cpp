#include "editor/core/jobs/job_queue.h"

#include <QThread>
#include <QTimer>

#include <ranges>

namespace orb {

JobQueue::JobQueue() {
    connect(this, &JobQueue::workEnded, this, &JobQueue::deliverEnded, Qt::QueuedConnection);
}

JobQueue::~JobQueue() {
    for (const Entry& entry : std::views::values(entries_)) {
        entry.job->cancel();
    }
}

Pending<> JobQueue::turn() {
    return isBusy() ? waitingForTurn_.emplace_back(Pending<>::unresolved()) : Pending<>();
}

void JobQueue::waitBriefly(Ticket ticket) {
    // With no patience at all, the result always takes the way through the event loop.
    if (isOpen(ticket) && patience != std::chrono::milliseconds(0) &&
        entries_.at(ticket).job->wait(patience)) {
        close(ticket);
    }
}

void JobQueue::finish(Ticket ticket) {
    if (isOpen(ticket)) {
        entries_.at(ticket).job->wait(std::nullopt);
        close(ticket);
    }
}

void JobQueue::finishAll() {
    while (!entries_.empty()) {
        finish(entries_.begin()->first);
    }
}

void JobQueue::cancel(Ticket ticket) {
    if (isOpen(ticket) && entries_.at(ticket).job->cancel()) {
        close(ticket);
    }
}

Progress JobQueue::busyProgress() const {
    ORB_EXPECT(isBusy());
    return entries_.at(foreground_).job->progress();
}

void JobQueue::cancelForeground() {
    ORB_EXPECT(isBusy());
    if (entries_.at(foreground_).job->cancel()) {
        const std::string news = label_ + " was cancelled";
        close(foreground_);
        emit notice(news);
    }
}

JobQueue::Ticket JobQueue::enqueue(Lane lane, std::function<void()> work, std::function<void(bool)> deliver) {
    const auto ticket = static_cast<Ticket>(++startCount_);
    const auto job = std::make_shared<Job>();
    entries_[ticket] = {job, std::move(deliver)};
    working_.fetch_add(1, std::memory_order_relaxed);
    lanes_[static_cast<std::size_t>(lane)].add(
        [this, job, owned = std::make_shared<std::function<void()>>(std::move(work))] {
            job->run(std::exchange(*owned, nullptr));
            emit workEnded();
            working_.fetch_sub(1, std::memory_order_relaxed);
        });
    return ticket;
}

void JobQueue::runInForeground(std::string label, std::function<void()> work,
                               std::function<void(bool)> deliver) {
    ORB_EXPECT(!isBusy());
    label_ = std::move(label);
    foreground_ = enqueue(Lane::Foreground, std::move(work), std::move(deliver));
    waitBriefly(foreground_);
    if (isBusy()) {
        entries_.at(foreground_).endsTurn = true;
        if (!std::exchange(wasBusy_, true)) {
            emit busyChanged();
        }
    }
}

void JobQueue::close(Ticket ticket) {
    const Entry entry = std::move(entries_.extract(ticket).mapped());
    std::exception_ptr error = entry.job->isCancelled() ? nullptr : entry.job->error();
    try {
        entry.deliver(!entry.job->isCancelled() && !error);
    } catch (...) {
        error = std::current_exception(); // What waits for its turn must not be stranded.
    }
    if (entry.endsTurn) {
        giveTurns();
    }
    if (error) {
        std::rethrow_exception(error);
    }
}

void JobQueue::deliverEnded() {
    // Qt has event loops of its own, as during a drag of files, and the code under those must not be
    // disturbed.
    if (thread()->loopLevel() > 1) {
        QTimer::singleShot(20, this, &JobQueue::deliverEnded);
        return;
    }
    std::vector<Ticket> ended;
    for (const auto& [ticket, entry] : entries_) {
        if (entry.job->wait(std::chrono::milliseconds(0))) {
            ended.push_back(ticket);
        }
    }
    for (const Ticket ticket : ended) {
        finish(ticket);
    }
}

void JobQueue::giveTurns() {
    while (!isBusy() && !waitingForTurn_.empty()) {
        const Pending<> next = waitingForTurn_.front();
        waitingForTurn_.pop_front();
        next.resolve({});
    }
    if (!isBusy() && std::exchange(wasBusy_, false)) {
        emit busyChanged();
    }
}

} // namespace orb
