#include "engine/platform/plain_locale.h"

#include <clocale>

namespace orb {

PlainLocale::PlainLocale() {
    static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
    before_ = ::uselocale(plain);
}

PlainLocale::~PlainLocale() {
    ::uselocale(static_cast<locale_t>(before_));
}

} // namespace orb
