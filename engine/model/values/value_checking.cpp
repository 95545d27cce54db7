// The part of value_text.h that holds values to their ranges.
#include "engine/model/values/curve_text.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

#include <fmt/format.h>

namespace orb {
namespace {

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

Result<> checkValue(const PropertyInfo& property, const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value);
        text != nullptr && property.kind == ValueKind::Curve) {
        return parseCurve(*text).map([](const Knots&) {});
    }
    if (const auto* text = std::get_if<std::string>(&value);
        text != nullptr && property.kind == ValueKind::NumberList) {
        return parseNumberList(*text).and_then([&](const std::vector<double>& numbers) {
            Result<> checked;
            for (std::size_t i = 0; i < numbers.size() && checked; ++i) {
                checked = checkNumbers(property.range, {numbers[i]});
            }
            return checked;
        });
    }
    return std::visit(Checker{property}, value);
}

} // namespace orb
