#pragma once

#include <string>

namespace orb::test {

/// The calls that led to the latest `throw`, which a handler can no longer see.
std::string stackOfLastThrow();

} // namespace orb::test
