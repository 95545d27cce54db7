// The part of value_text.h that reads.
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <charconv>

namespace orb {
namespace {

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// Parses numbers separated by spaces, a comma or both. Stops early once it has more than `most`.
Result<std::vector<double>> parseList(std::string_view text, std::size_t most) {
    std::vector<double> numbers;
    numbers.reserve(std::min<std::size_t>(most, 16));
    const auto skipSpaces = [&] {
        while (!text.empty() && isSpace(text.front())) {
            text.remove_prefix(1);
        }
    };
    while (!text.empty() && numbers.size() <= most) {
        const auto end = std::ranges::find_if(text, [](char c) { return c == ',' || isSpace(c); });
        const std::string_view word(text.begin(), end);
        const Result<double> number = parseNumber(word);
        if (!number) {
            return failure("{}", word.empty() ? "a number is missing before a comma" : number.error());
        }
        numbers.push_back(*number);
        text.remove_prefix(word.size());
        skipSpaces();
        text.remove_prefix(text.starts_with(',') ? 1 : 0);
        skipSpaces();
    }
    return numbers;
}

Result<int> parseInteger(std::string_view text) {
    const Result<double> number = parseNumber(text);
    if (!number || *number != std::floor(*number)) {
        return failure("{} is not a whole number", inQuotes(text));
    }
    if (std::abs(*number) > std::numeric_limits<int>::max()) {
        return failure("{} is too large", inQuotes(text));
    }
    return static_cast<int>(*number);
}

Result<Value> parseBool(std::string_view text) {
    if (equalsIgnoringCase(text, "true") || text == "1") {
        return true;
    }
    if (equalsIgnoringCase(text, "false") || text == "0") {
        return false;
    }
    return failure("{} is not true or false", inQuotes(text));
}

Result<Value> parseChoice(std::span<const std::string_view> choices, std::string_view text) {
    const auto found = std::ranges::find_if(
        choices, [&](std::string_view choice) { return equalsIgnoringCase(choice, text); });
    if (found == choices.end()) {
        return failure("{} is not one of {}", inQuotes(text), fmt::join(choices, ", "));
    }
    return static_cast<int>(found - choices.begin());
}

Result<Value> parseChoices(std::span<const std::string_view> choices, std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,";
    unsigned bits = 0;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        Result<Value> choice = parseChoice(choices, text.substr(at, end - at));
        if (!choice) {
            return choice;
        }
        bits |= 1U << static_cast<unsigned>(std::get<int>(*choice));
        at = text.find_first_not_of(separators, end);
    }
    return static_cast<int>(bits);
}

Result<Value> parseTuple(ValueKind kind, std::string_view text) {
    return parseList(text, numberCount(kind))
        .and_then([&](const std::vector<double>& numbers) -> Result<Value> {
            if (numbers.size() != numberCount(kind)) {
                return failure("{} is not {} numbers", inQuotes(text), numberCount(kind));
            }
            return fromNumbers(kind, numbers);
        });
}

Result<Value> parsePoints(std::string_view text) {
    // One point past the limit is enough for checkValue to refuse.
    return parseList(text, 2 * limits::pointsInShape + 1)
        .and_then([&](const std::vector<double>& numbers) -> Result<Value> {
            if (numbers.size() % 2 != 0) {
                return failure("{} is not pairs of numbers: x y, x y, ...", inQuotes(text));
            }
            Points points(numbers.size() / 2);
            for (std::size_t i = 0; i < points.size(); ++i) {
                points[i] = {numbers[2 * i], numbers[2 * i + 1]};
            }
            return points;
        });
}

Result<Value> parseLayers(std::string_view text) {
    return parseList(text, text.size()).and_then([](const std::vector<double>& numbers) -> Result<Value> {
        LayerSet layers;
        for (const double number : numbers) {
            if (number < 1 || number > limits::collisionLayers || number != std::floor(number)) {
                return failure("{} is not a collision layer: they run from 1 to {}", number,
                               limits::collisionLayers);
            }
            layers.bits |= LayerSet::of(static_cast<int>(number)).bits;
        }
        return layers;
    });
}

Result<Value> parseUnchecked(const PropertyInfo& property, std::string_view text) {
    const std::string_view bare = trimmed(text);
    const auto toValue = [](auto parsed) { return Value(parsed); };
    switch (property.kind) {
    case ValueKind::Bool:
        return parseBool(bare);
    case ValueKind::Integer:
        return parseInteger(bare).map(toValue);
    case ValueKind::Choice:
        return parseChoice(property.choices, bare);
    case ValueKind::Choices:
        return parseChoices(property.choices, bare);
    case ValueKind::Number:
        return parseNumber(bare).map(toValue);
    case ValueKind::Vector:
    case ValueKind::Color:
    case ValueKind::Box:
    case ValueKind::Region:
        return parseTuple(property.kind, bare);
    case ValueKind::Text:
    case ValueKind::Lines:
    case ValueKind::BodyName:
        return std::string(text);
    case ValueKind::Key:
    case ValueKind::Curve:
    case ValueKind::Shader:
    case ValueKind::Font:
    case ValueKind::Material:
        return std::string(bare);
    case ValueKind::Path:
    case ValueKind::Tileset:
    case ValueKind::Sound:
    case ValueKind::Prefab:
    case ValueKind::World:
    case ValueKind::Image: {
        std::string path(bare);
        std::ranges::replace(path, '\\', '/');
        return path;
    }
    case ValueKind::NumberList:
        return parseNumberList(bare).map(
            [](const std::vector<double>& numbers) { return Value(formatNumberList(numbers)); });
    case ValueKind::PointList:
        return parsePoints(bare);
    case ValueKind::Layers:
        return parseLayers(bare);
    case ValueKind::Reference:
        break;
    }
    return parseInteger(bare).map([](int number) { return Value(static_cast<Id>(number)); });
}

} // namespace

Result<double> parseNumber(std::string_view text) {
    const std::string_view digits = text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
    double number = 0;
    const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool overflows = std::isinf(number) && digits.find_first_of("iI") == std::string_view::npos;
    if (error == std::errc::result_out_of_range || overflows) {
        return failure("{} is too large or too small a number", inQuotes(text));
    }
    if (error != std::errc() || end != digits.data() + digits.size() || std::isnan(number)) {
        const bool hasComma = text.find(',') != std::string_view::npos;
        return failure("{} is not a number{}", inQuotes(text),
                       hasComma ? ": write decimals with a point, and no commas" : "");
    }
    return number;
}

Result<std::vector<double>> parseNumberList(std::string_view text) {
    return parseList(trimmed(text), limits::numbersInList)
        .and_then([](std::vector<double> numbers) -> Result<std::vector<double>> {
            if (numbers.size() > limits::numbersInList) {
                return failure("more numbers than the limit of 40,000 in a list");
            }
            return numbers;
        });
}

Result<Value> parseValue(const PropertyInfo& property, std::string_view text) {
    Result<Value> value = parseUnchecked(property, text);
    if (value) {
        if (Result<> checked = checkValue(property, *value); !checked) {
            return tl::unexpected(std::move(checked.error()));
        }
    }
    return value;
}

Result<Value> parseOverride(const PropertyInfo& property, std::string_view text) {
    return property.isOptional && equalsIgnoringCase(trimmed(text), "unset") ? Value()
                                                                             : parseValue(property, text);
}

} // namespace orb
