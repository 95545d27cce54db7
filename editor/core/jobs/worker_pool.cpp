#include "editor/core/jobs/worker_pool.h"

namespace orb {

void WorkerPool::add(std::function<void()> task) {
    if (threads_.size() < threadCount_) {
        threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    hasTasks_.notify_one();
}

void WorkerPool::serve(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_); hasTasks_.wait(lock, stop, [this] { return !tasks_.empty(); });
         lock.lock()) {
        const std::function<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace orb
