#include "engine/platform/plain_locale.h"

// A Windows program stays in the "C" locale until it calls setlocale, which the player never does.
namespace orb {

PlainLocale::PlainLocale() : before_(nullptr) {
}

PlainLocale::~PlainLocale() = default;

} // namespace orb
