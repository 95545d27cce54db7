#pragma once

#include <clocale>

namespace orb {

/// While it lasts, the C library reads and writes numbers, and sorts and classes letters, as in the "C"
/// locale. Lua and pugixml call that library, and Qt or a host program may have given it the user's locale.
/// Other threads are left alone.
class PlainLocale {
public:
    PlainLocale() : before_(::uselocale(plain())) {}

    ~PlainLocale() { ::uselocale(before_); }

    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;

private:
    static locale_t plain() {
        static const locale_t locale = ::newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }

    locale_t before_;
};

} // namespace orb
