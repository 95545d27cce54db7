#pragma once

// Debian 12 has Catch2 2, and Debian 13 has Catch2 3. The tests use the names of version 2.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>

using Catch::Approx;

namespace Catch {

using Matchers::EndsWith;
using Matchers::StartsWith;
using Matchers::UnorderedEquals;
using TestEventListenerBase = EventListenerBase;

inline auto Contains(const std::string& text) {
    return Matchers::ContainsSubstring(text);
}

} // namespace Catch
#else
#include <catch2/catch.hpp>
#endif
