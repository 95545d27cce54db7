#pragma once

#include <chrono>
#include <functional>
#include <future>

/// The engine uses threads only to be quicker. Where the system has none, the same work is done in place.
namespace orb {

#ifdef __EMSCRIPTEN__
inline constexpr std::launch parallelLaunch =
    std::launch::deferred; // A page with threads needs special headers.
#else
inline constexpr std::launch parallelLaunch = std::launch::async | std::launch::deferred;
#endif

/// Starts work on a thread of its own. If there is no thread to be had, the future's `get` does the work.
template <class Work>
auto startInParallel(Work work) {
    return std::async(parallelLaunch, std::move(work));
}

/// Waits that long at most, and says whether `get` would then not have to wait for another thread.
template <class Type>
bool waitFor(const std::future<Type>& future, std::chrono::milliseconds patience) {
    return future.wait_for(patience) != std::future_status::timeout;
}

/// For an XPath query, which pugixml cannot interrupt. Says whether the work ended by the deadline. If it did
/// not, it may be left to run at the lowest priority, so it must own its data. While two are left running,
/// further work is refused. If the system refuses a thread, the work is done in place, with no deadline.
bool runUntil(std::chrono::steady_clock::time_point deadline, const std::function<void()>& work);

} // namespace orb
