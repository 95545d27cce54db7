#include "engine/platform/threads.h"

#include <optional>

namespace orb {

namespace {

struct OutOfTime {};

std::optional<std::chrono::steady_clock::time_point> queryDeadline;

} // namespace

/// The page has no thread to leave a query on, so the query is unwound from within pugixml.
bool runUntil(std::chrono::steady_clock::time_point deadline, const std::function<void()>& work) {
    const std::unique_ptr<decltype(queryDeadline), void (*)(decltype(queryDeadline)*)> disarming(
        &queryDeadline, [](decltype(queryDeadline)* armed) { armed->reset(); });
    queryDeadline = deadline;
    try {
        work();
        return true;
    } catch (const OutOfTime&) {
        return false;
    }
}

} // namespace orb

/// The web player's pugixml is compiled with -finstrument-function-entry-bare, so each of its functions calls
/// this.
// NOLINTNEXTLINE(readability-identifier-naming): The compiler chooses the name.
extern "C" void __cyg_profile_func_enter_bare() {
    constexpr unsigned callsBetweenLooks = 1 << 12;
    static unsigned calls = 0;
    if (orb::queryDeadline && ++calls % callsBetweenLooks == 0 &&
        std::chrono::steady_clock::now() > *orb::queryDeadline) {
        orb::queryDeadline.reset(); // Destructors call pugixml too.
        throw orb::OutOfTime();
    }
}
