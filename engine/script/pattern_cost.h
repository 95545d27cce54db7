#pragma once

#include <functional>
#include <string_view>

namespace orb::script {

/// Lua's matcher backtracks, and no hook can interrupt it. This goes through the same search first,
/// asking `mayGoOn` as it does, and says whether the search ended. With `findsAll` it goes on
/// after a match. A faulty pattern ends it early, for Lua to complain of.
bool searchEnds(std::string_view subject, std::string_view pattern, bool findsAll,
                const std::function<bool()>& mayGoOn);

} // namespace orb::script
