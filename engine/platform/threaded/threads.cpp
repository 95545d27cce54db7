#include "engine/platform/threads.h"

#include "engine/platform/process.h"

#include <mutex>
#include <thread>
#include <vector>

namespace orb {

bool runUntil(std::chrono::steady_clock::time_point deadline, const std::function<void()>& work) {
    constexpr std::size_t mostAbandoned = 2;
    static std::mutex mutex;
    static std::vector<std::future<void>> abandoned;
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(abandoned, [](const std::future<void>& each) { return waitFor(each, {}); });
        if (abandoned.size() >= mostAbandoned) {
            return false;
        }
    }
    std::packaged_task<void()> task(work);
    std::future<void> done = task.get_future();
    std::thread worker;
    try {
        worker = std::thread(std::move(task));
    } catch (const std::system_error&) {
        work();
        return true;
    }
    if (done.wait_until(deadline) == std::future_status::timeout) {
        lowerPriorityOf(worker);
        worker.detach();
        const std::scoped_lock lock(mutex);
        abandoned.push_back(std::move(done));
        return false;
    }
    worker.join();
    done.get();
    return true;
}

} // namespace orb
