#include "engine/platform/plain_locale.h"

// A Windows program stays in the "C" locale until it calls setlocale, which neither we nor Qt do there.
namespace orb {

PlainLocale::PlainLocale() = default;

PlainLocale::~PlainLocale() = default;

} // namespace orb
