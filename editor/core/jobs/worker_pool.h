#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace orb {

/// Threads that take tasks in order, and last as long as the pool. It stands in for `QThreadPool`, whose
/// locks ThreadSanitizer cannot see.
class WorkerPool {
public:
    explicit WorkerPool(std::size_t threadCount) : threadCount_(threadCount) {}

    /// The task must not throw. The pool's destructor waits for all its tasks.
    void add(std::function<void()> task);

private:
    void serve(const std::stop_token& stop);

    std::size_t threadCount_;
    std::mutex mutex_;
    std::condition_variable_any hasTasks_;
    std::deque<std::function<void()>> tasks_;
    std::vector<std::jthread> threads_; ///< Last, so that they stop first. They start with the first tasks.
};

} // namespace orb
