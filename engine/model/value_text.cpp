#include "engine/model/value_text.h"

#include "engine/model/text.h"

#include <fmt/format.h>

#include <charconv>

namespace orb {
namespace {

void appendNumber(std::string& text, double number) {
    if (std::isinf(number)) {
        text += number > 0 ? "Infinity" : "-Infinity";
        return;
    }
    std::array<char, 400> digits; // Enough for the smallest and the largest double.
    char* const last = digits.data() + digits.size();
    // Whole numbers are the most common and far quicker to spell, and have no -0.
    const bool isWhole =
        std::abs(number) < 1e15 && number == static_cast<double>(static_cast<std::int64_t>(number));
    char* end = isWhole ? std::to_chars(digits.data(), last, static_cast<std::int64_t>(number)).ptr
                        : std::to_chars(digits.data(), last, number, std::chars_format::fixed).ptr;
    text.append(digits.data(), end);
}

void appendNumbers(std::string& text, std::span<const double> numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        text += i == 0 ? "" : " ";
        appendNumber(text, numbers[i]);
    }
}

std::string formatPoints(const Points& points) {
    std::string text;
    for (const Vec2 point : points) {
        text += text.empty() ? "" : ", ";
        appendNumbers(text, std::array{point.x, point.y});
    }
    return text;
}

std::string formatLayers(LayerSet layers) {
    std::vector<int> members;
    for (int layer = 1; layer <= limits::collisionLayers; ++layer) {
        if (layers.meets(LayerSet::of(layer))) {
            members.push_back(layer);
        }
    }
    return fmt::format("{}", fmt::join(members, " "));
}

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// Numbers with spaces, a comma or both between them. Stops early once it has more than `most`.
Result<std::vector<double>> parseList(std::string_view text, std::size_t most) {
    std::vector<double> numbers;
    numbers.reserve(std::min<std::size_t>(most, 16));
    const auto skipSpaces = [&] {
        while (!text.empty() && isSpace(text.front())) {
            text.remove_prefix(1);
        }
    };
    while (!text.empty() && numbers.size() <= most) {
        const auto* end = std::ranges::find_if(text, [](char c) { return c == ',' || isSpace(c); });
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

std::string formatChoices(std::span<const std::string_view> choices, int bits) {
    std::string text;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if ((static_cast<unsigned>(bits) >> i & 1U) != 0) {
            text.append(text.empty() ? "" : " ").append(choices[i]);
        }
    }
    return text;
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
    case ValueKind::Shader:
    case ValueKind::Font:
    case ValueKind::Material:
        return std::string(bare);
    case ValueKind::Path:
    case ValueKind::Image: {
        std::string path(bare);
        std::ranges::replace(path, '\\', '/');
        return path;
    }
    case ValueKind::PointList:
        return parsePoints(bare);
    case ValueKind::Layers:
        return parseLayers(bare);
    case ValueKind::Reference:
        break;
    }
    return parseInteger(bare).map([](int number) { return Value(static_cast<Id>(number)); });
}

Result<> checkNumbers(const Range& allowed, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        if (std::isnan(number) || (std::isinf(number) && !allowed.allowsInfinity)) {
            return failure("{} is not a finite number", formatNumber(number));
        }
        if (allowed.most == limits::coordinate && std::abs(number) > limits::coordinate) {
            return failure("{} is beyond the limit on coordinates, ±10,000,000", number);
        }
        if (allowed.excludesLeast && number <= allowed.least) {
            return failure("{} is out of range: it must be above {}", number, allowed.least);
        }
        if (number < allowed.least) {
            return failure("{} is out of range: it must be at least {}", number, allowed.least);
        }
        if (number > allowed.most) {
            return failure("{} is out of range: it must be at most {}", number, allowed.most);
        }
    }
    return {};
}

/// Checks whichever alternative a Value holds.
struct Checker {
    const PropertyInfo& property;

    Result<> operator()(int number) const { return (*this)(static_cast<double>(number)); }

    Result<> operator()(double number) const { return checkNumbers(property.range, {number}); }

    Result<> operator()(Vec2 v) const { return checkNumbers(property.range, {v.x, v.y}); }

    Result<> operator()(const Color& c) const {
        return checkNumbers(property.range, {c.red, c.green, c.blue, c.alpha});
    }

    Result<> operator()(const Region& r) const {
        return checkNumbers(property.range, {r.x, r.y, r.width, r.height});
    }

    Result<> operator()(const Rect& box) const {
        if (box.isNone()) {
            return failure("left must not be above right, nor top above bottom");
        }
        return checkNumbers(property.range, {box.left, box.top, box.right, box.bottom});
    }

    Result<> operator()(const std::string& text) const {
        if (findUnwritable(text)) {
            return failure("the text has a control character, which XML cannot hold");
        }
        return {};
    }

    Result<> operator()(const Points& points) const {
        if (points.size() > limits::pointsInShape) {
            return failure("more points than the limit of 100,000 in a Shape");
        }
        for (const Vec2 point : points) {
            if (Result<> checked = (*this)(point); !checked) {
                return checked;
            }
        }
        return {};
    }

    template <class AlwaysValid>
    Result<> operator()(const AlwaysValid& /*value*/) const {
        return {};
    }
};

} // namespace

std::string formatNumber(double number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

std::string formatValue(const PropertyInfo& property, const Value& value) {
    if (std::holds_alternative<Unset>(value)) {
        return {};
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    switch (property.kind) {
    case ValueKind::Bool:
        return std::get<bool>(value) ? "true" : "false";
    case ValueKind::Integer:
        return std::to_string(std::get<int>(value));
    case ValueKind::Choice:
        return std::string(property.choices[static_cast<std::size_t>(std::get<int>(value))]);
    case ValueKind::Choices:
        return formatChoices(property.choices, std::get<int>(value));
    case ValueKind::PointList:
        return formatPoints(std::get<Points>(value));
    case ValueKind::Layers:
        return formatLayers(std::get<LayerSet>(value));
    case ValueKind::Reference:
        return std::to_string(toInt(std::get<Id>(value)));
    default:
        break;
    }
    std::string text;
    appendNumbers(text, numbersOf(value));
    return text;
}

Result<double> parseNumber(std::string_view text) {
    const std::string_view digits = text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc::result_out_of_range) {
        return failure("{} is too large or too small a number", inQuotes(text));
    }
    if (error != std::errc() || end != digits.data() + digits.size() || std::isnan(number)) {
        const bool hasComma = text.find(',') != std::string_view::npos;
        return failure("{} is not a number{}", inQuotes(text),
                       hasComma ? ": write decimals with a point, and no commas" : "");
    }
    return number;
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

Result<> checkValue(const PropertyInfo& property, const Value& value) {
    return std::visit(Checker{property}, value);
}

Result<Value> parseOverride(const PropertyInfo& property, std::string_view text) {
    return property.isOptional && equalsIgnoringCase(trimmed(text), "unset") ? Value()
                                                                             : parseValue(property, text);
}

std::string spellOverride(const PropertyInfo& property, const Value& value) {
    return std::holds_alternative<Unset>(value) ? "unset" : formatValue(property, value);
}

std::vector<double> numbersOf(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return {*number};
    }
    if (const auto* number = std::get_if<int>(&value)) {
        return {static_cast<double>(*number)};
    }
    if (const auto* v = std::get_if<Vec2>(&value)) {
        return {v->x, v->y};
    }
    if (const auto* c = std::get_if<Color>(&value)) {
        return {c->red, c->green, c->blue, c->alpha};
    }
    if (const auto* box = std::get_if<Rect>(&value)) {
        return {box->left, box->top, box->right, box->bottom};
    }
    if (const auto* region = std::get_if<Region>(&value)) {
        return {region->x, region->y, region->width, region->height};
    }
    return {};
}

Value fromNumbers(ValueKind kind, std::span<const double> numbers) {
    constexpr double largestInteger = std::numeric_limits<int>::max();
    switch (kind) {
    case ValueKind::Integer:
        return static_cast<int>(std::clamp(std::round(numbers[0]), -largestInteger, largestInteger));
    case ValueKind::Vector:
        return Vec2{numbers[0], numbers[1]};
    case ValueKind::Color:
        return Color{numbers[0], numbers[1], numbers[2], numbers[3]};
    case ValueKind::Box:
        return Rect{numbers[0], numbers[1], numbers[2], numbers[3]};
    case ValueKind::Region:
        return Region{numbers[0], numbers[1], numbers[2], numbers[3]};
    default:
        return numbers[0];
    }
}

std::size_t numberCount(ValueKind kind) {
    switch (kind) {
    case ValueKind::Integer:
    case ValueKind::Number:
        return 1;
    case ValueKind::Vector:
        return 2;
    case ValueKind::Color:
    case ValueKind::Box:
    case ValueKind::Region:
        return 4;
    default:
        return 0;
    }
}

} // namespace orb
