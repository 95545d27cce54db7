#include "engine/model/values/curve_text.h"

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb {
namespace {

Result<Knot> parseKnot(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    constexpr std::size_t most = 6;
    std::vector<double> numbers;
    std::optional<bool> isSmooth;
    for (std::size_t at = text.find_first_not_of(spaces);
         at != std::string_view::npos && numbers.size() <= most;) {
        const std::size_t end = text.find_first_of(spaces, at);
        const std::string_view word = text.substr(at, end - at);
        at = text.find_first_not_of(spaces, end);
        if (numbers.size() == 2 && !isSmooth) {
            isSmooth = equalsIgnoringCase(word, "smooth");
            if (!*isSmooth && !equalsIgnoringCase(word, "corner")) {
                return failure("{} is not smooth or corner: is a comma missing?", inQuotes(word));
            }
            continue;
        }
        const Result<double> number = parseNumber(word);
        if (!number || std::abs(*number) > limits::coordinate) {
            return failure("{}", number ? inQuotes(word) + " is outside the world" : number.error());
        }
        numbers.push_back(*number);
    }
    if (numbers.size() != 2 && numbers.size() != most) {
        return failure(
            "{} is not x y, then perhaps smooth or corner, then perhaps four numbers for its tangents",
            inQuotes(trimmed(text)));
    }
    Knot knot{{numbers[0], numbers[1]}, isSmooth.value_or(false)};
    if (numbers.size() == most) {
        knot.tangents = {{numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
    }
    return knot;
}

} // namespace

std::string formatCurve(const Knots& knots) {
    const auto spelled = [](Vec2 point) { return formatNumber(point.x) + " " + formatNumber(point.y); };
    std::string text;
    for (const Knot& knot : knots) {
        text += (text.empty() ? "" : ", ") + spelled(knot.at);
        text += knot.isSmooth ? " smooth" : knot.tangents ? " corner" : "";
        if (knot.tangents) {
            text += " " + spelled(knot.tangents->before) + " " + spelled(knot.tangents->after);
        }
    }
    return text;
}

Result<Knots> parseCurve(std::string_view text) {
    Knots knots;
    for (text = trimmed(text); !text.empty();) {
        if (knots.size() == limits::pointsInShape) {
            return failure("it has more points than the limit of {}", limits::pointsInShape);
        }
        const std::size_t comma = text.find(',');
        const Result<Knot> knot = parseKnot(text.substr(0, comma));
        if (!knot) {
            return failure("point {}: {}", knots.size() + 1, knot.error());
        }
        knots.push_back(*knot);
        text.remove_prefix(comma == std::string_view::npos ? text.size() : comma + 1);
    }
    return knots;
}

} // namespace orb
