#include "engine/platform/plain_locale.h"

// Nothing in the web player leaves the "C" locale.
namespace orb {

PlainLocale::PlainLocale() : before_(nullptr) {
}

PlainLocale::~PlainLocale() = default;

} // namespace orb
