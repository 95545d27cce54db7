#pragma once

#include <functional>
#include <string_view>

namespace orb::script {

/// Dry-runs a Lua pattern search, since Lua's matcher backtracks and no hook can interrupt it. Polls
/// `mayGoOn`, and returns whether the search finished. With `findsAll` the search goes on after a match. A
/// faulty pattern ends the search early, for Lua to report.
bool searchEnds(std::string_view subject, std::string_view pattern, bool findsAll,
                const std::function<bool()>& mayGoOn);

} // namespace orb::script
