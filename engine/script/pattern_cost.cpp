#include "engine/script/pattern_cost.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <optional>
#include <vector>

namespace orb::script {

namespace {

constexpr std::size_t none = std::string_view::npos;

bool isInClass(unsigned char letter, char name) {
    constexpr std::string_view names = "acdglpsuwx";
    constexpr std::array<int (*)(int), names.size()> tests{::isalpha, ::iscntrl, ::isdigit, ::isgraph,
                                                           ::islower, ::ispunct, ::isspace, ::isupper,
                                                           ::isalnum, ::isxdigit};
    const std::size_t index = names.find(static_cast<char>(std::tolower(static_cast<unsigned char>(name))));
    return index == none ? letter == static_cast<unsigned char>(name)
                         : (tests[index](letter) != 0) == (name == names[index]);
}

/// `item` is one letter, `.`, `%x` or `[set]`.
bool fits(unsigned char letter, std::string_view item) {
    if (item[0] == '%') {
        return isInClass(letter, item[1]);
    }
    if (item[0] != '[') {
        return item[0] == '.' || letter == static_cast<unsigned char>(item[0]);
    }
    const bool isNegated = item[1] == '^';
    for (std::size_t i = isNegated ? 2 : 1; i + 1 < item.size(); ++i) {
        const bool isRange = item[i] != '%' && item[i + 1] == '-' && i + 3 < item.size();
        const bool isIn = item[i] == '%'
                              ? isInClass(letter, item[i + 1])
                              : letter >= static_cast<unsigned char>(item[i]) &&
                                    letter <= static_cast<unsigned char>(item[isRange ? i + 2 : i]);
        if (isIn) {
            return !isNegated;
        }
        i += isRange ? 2 : item[i] == '%' ? 1 : 0;
    }
    return isNegated;
}

class Search {
public:
    struct Ended {
        bool isInTime;
    };

    Search(std::string_view subject, const std::function<bool()>& mayGoOn)
        : subject_(subject), mayGoOn_(mayGoOn) {}

    /// The end of a match at `at`, or `none`.
    std::size_t match(std::size_t at, std::string_view pattern, int depth = 0) {
        constexpr int deepest = 200; // The depth at which Lua gives up.
        if (depth > deepest) {
            throw Ended{true};
        }
        while (at != none && !pattern.empty()) {
            spend(1);
            if (pattern[0] == '(' || pattern[0] == ')') {
                return capture(at, pattern, depth);
            }
            if (pattern == "$") {
                return at == subject_.size() ? at : none;
            }
            if (const std::optional<std::size_t> end = special(at, pattern)) {
                at = *end;
                continue;
            }
            const std::string_view item = takeItem(pattern);
            if (!pattern.empty() && std::string_view("*+-?").find(pattern[0]) != none) {
                if (pattern[0] == '+' || fitsAt(at, item)) {
                    return repeat(at, item, pattern, depth);
                }
                pattern.remove_prefix(1);
            } else {
                at = fitsAt(at, item) ? at + 1 : none;
            }
        }
        return at;
    }

private:
    void spend(std::size_t work) {
        constexpr std::size_t betweenQuestions = 50'000;
        work_ += work;
        if (work_ > betweenQuestions) {
            work_ = 0;
            if (!mayGoOn_()) {
                throw Ended{false};
            }
        }
    }

    bool fitsAt(std::size_t at, std::string_view item) {
        spend(item.size());
        return at < subject_.size() && fits(static_cast<unsigned char>(subject_[at]), item);
    }

    static std::string_view takeItem(std::string_view& pattern) {
        std::size_t last = pattern.starts_with('%') ? 1 : 0;
        if (pattern.starts_with('[')) {
            const std::size_t first = pattern.starts_with("[^") ? 2 : 1;
            for (last = first; last < pattern.size() && (pattern[last] != ']' || last == first);) {
                last += pattern[last] == '%' ? 2 : 1;
            }
        }
        if (last >= pattern.size()) {
            throw Ended{true};
        }
        const std::string_view item = pattern.substr(0, last + 1);
        pattern.remove_prefix(last + 1);
        return item;
    }

    /// Matches a balance, a frontier or a back reference, and removes it from `pattern`.
    std::optional<std::size_t> special(std::size_t at, std::string_view& pattern) {
        if (pattern.starts_with("%b") && pattern.size() >= 4) {
            const std::string_view ends = pattern.substr(2, 2);
            pattern.remove_prefix(4);
            int open = at < subject_.size() && subject_[at] == ends[0] ? 1 : -1;
            for (; open > 0 && ++at < subject_.size(); spend(1)) {
                open += subject_[at] == ends[1] ? -1 : subject_[at] == ends[0] ? 1 : 0;
            }
            return open == 0 ? at + 1 : none;
        }
        if (pattern.starts_with("%f[")) {
            pattern.remove_prefix(2);
            const std::string_view set = takeItem(pattern);
            const auto letter = [&](std::size_t index) {
                return static_cast<unsigned char>(index < subject_.size() ? subject_[index] : 0);
            };
            spend(set.size());
            return !fits(letter(at - 1), set) && fits(letter(at), set) ? at : none;
        }
        if (pattern.size() < 2 || pattern[0] != '%' || pattern[1] < '0' || pattern[1] > '9') {
            return std::nullopt;
        }
        const auto index = static_cast<std::size_t>(pattern[1] - '1');
        pattern.remove_prefix(2);
        if (index >= captures_.size() || captures_[index].second == none) {
            throw Ended{true};
        }
        const std::string_view text = subject_.substr(captures_[index].first, captures_[index].second);
        spend(text.size());
        return subject_.substr(at).starts_with(text) ? at + text.size() : none;
    }

    std::size_t capture(std::size_t at, std::string_view pattern, int depth) {
        const auto saved = captures_;
        const auto open = std::ranges::find_if(captures_.rbegin(), captures_.rend(),
                                               [](const auto& each) { return each.second == none; });
        if (pattern[0] == '(') {
            captures_.emplace_back(at, none);
        } else if (open != captures_.rend()) {
            open->second = at - open->first;
        }
        const std::size_t end = match(at, pattern.substr(1), depth + 1);
        captures_ = saved;
        return end;
    }

    /// `pattern` starts with the sign of repetition.
    std::size_t repeat(std::size_t at, std::string_view item, std::string_view pattern, int depth) {
        const char sign = pattern[0];
        pattern.remove_prefix(1);
        std::size_t count = 0;
        while (sign != '-' && (sign != '?' || count == 0) && fitsAt(at + count, item)) {
            ++count;
        }
        while (sign != '+' || count > 0) {
            if (const std::size_t end = match(at + count, pattern, depth + 1); end != none) {
                return end;
            }
            if (sign == '-' ? !fitsAt(at + count++, item) : count-- == 0) {
                break;
            }
        }
        return none;
    }

    std::string_view subject_;
    const std::function<bool()>& mayGoOn_;
    std::vector<std::pair<std::size_t, std::size_t>> captures_; ///< Start and length; `none` while open.
    std::size_t work_ = 0;
};

} // namespace

bool searchEnds(std::string_view subject, std::string_view pattern, bool findsAll,
                const std::function<bool()>& mayGoOn) {
    const auto repeats = std::ranges::count_if(
        pattern, [](char sign) { return std::string_view("*+-?%").find(sign) != none; });
    if (std::pow(static_cast<double>(subject.size() + 2), static_cast<double>(repeats + 1)) *
            static_cast<double>(pattern.size()) <
        1e6) {
        return true;
    }
    const bool isAnchored = pattern.starts_with('^');
    Search search(subject, mayGoOn);
    try {
        for (std::size_t at = 0; at <= subject.size(); ++at) {
            const std::size_t end = search.match(at, pattern.substr(isAnchored ? 1 : 0));
            if (isAnchored || (end != none && !findsAll)) {
                break;
            }
            if (end != none && end > at) {
                at = end - 1;
            }
        }
    } catch (const Search::Ended& ended) {
        return ended.isInTime;
    }
    return true;
}

} // namespace orb::script
