#pragma once

#include <functional>
#include <string>

namespace orb {

/// Runs a job that may be slow, and returns when it ends. The job may be on another thread, so of a document
/// it may only read the world. `doing` is for the user: "Opening a.world.xml".
using LongWork = std::function<void(const std::string& doing, const std::function<void()>& job)>;

inline void runInPlace(const std::string& /*doing*/, const std::function<void()>& job) {
    job();
}

} // namespace orb
