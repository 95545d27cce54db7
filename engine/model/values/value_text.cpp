#include "engine/model/values/value_text.h"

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

std::string formatChoices(std::span<const std::string_view> choices, int bits) {
    std::string text;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if ((static_cast<unsigned>(bits) >> i & 1U) != 0) {
            text.append(text.empty() ? "" : " ").append(choices[i]);
        }
    }
    return text;
}

} // namespace

std::string formatNumber(double number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

std::string formatNumberList(std::span<const double> numbers) {
    std::string text;
    appendNumbers(text, numbers);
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
