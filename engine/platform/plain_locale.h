#pragma once

namespace orb {

/// While it lasts, the C library reads and writes numbers, and sorts and classes letters, as in the "C"
/// locale. Lua and pugixml call that library, and Qt or a host program may have given it the user's locale.
/// Other threads are left alone.
class PlainLocale {
public:
    PlainLocale();
    ~PlainLocale(); // NOLINT(performance-trivially-destructible): Only on Windows does it do nothing.
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;

private:
    [[maybe_unused]] void* before_ = nullptr; ///< The system's handle of the thread's earlier locale.
};

} // namespace orb
