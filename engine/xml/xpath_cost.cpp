#include "engine/xml/xpath_cost.h"

#include <algorithm>
#include <array>

namespace orb {

bool isLinearXPath(std::string_view xpath) {
    constexpr std::size_t longest = 400;
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-";
    constexpr std::array<std::string_view, 7> cheapWords{"and",         "or",   "not",     "contains",
                                                         "starts-with", "last", "position"};
    if (xpath.size() > longest) {
        return false;
    }
    bool isInPredicate = false;
    for (std::size_t at = 0; at < xpath.size();) {
        const std::string_view rest = xpath.substr(at);
        const std::string_view word = rest.substr(0, rest.find_first_not_of(letters));
        const std::string_view symbols = isInPredicate ? " @=!<>(),0123456789]" : " @/*|[()";
        if (isInPredicate && (rest[0] == '"' || rest[0] == '\'')) {
            at += std::min(rest.find(rest[0], 1), rest.size()) + 1;
        } else if (!word.empty()) {
            if (isInPredicate && xpath[at - 1] != '@' && std::ranges::count(cheapWords, word) == 0) {
                return false;
            }
            at += word.size();
        } else if (symbols.find(rest[0]) != std::string_view::npos || (at == 0 && rest[0] == '.')) {
            isInPredicate = rest[0] == '[' || (isInPredicate && rest[0] != ']');
            ++at;
        } else {
            return false;
        }
    }
    return true;
}

} // namespace orb
