#include "editor/core/inspect/row.h"

#include "engine/model/values/value_text.h"

namespace orb {

namespace {

std::vector<std::string_view> axesOf(const PropertyInfo& info) {
    switch (info.kind) {
    case ValueKind::Number:
    case ValueKind::Integer:
        return {info.unit};
    case ValueKind::Box:
        return {"l", "t", "r", "b"};
    case ValueKind::Region:
        return {"x", "y", "w", "h"};
    case ValueKind::Vector:
        switch (info.axes) {
        case Axes::Radius:
            return {info.unit};
        case Axes::WidthHeight:
            return {"w", "h"};
        case Axes::ColumnsRows:
            return {"cols", "rows"};
        case Axes::XY:
            break;
        }
        return {"x", "y"};
    default:
        return {};
    }
}

Value fallbackOf(const PropertyInfo& info) {
    switch (info.kind) {
    case ValueKind::Vector:
        return Vec2{64, 64};
    case ValueKind::Box:
        return Rect{-2000, -2000, 4000, 2000};
    case ValueKind::Region:
        return Region{0, 0, 64, 64};
    case ValueKind::Layers:
        return LayerSet::of(1);
    default:
        if (!info.range.allowsInfinity) {
            return 0.5;
        }
        return info.bound == Bound::None ? 1000.0 : info.bound == Bound::Lower ? -45.0 : 45.0;
    }
}

} // namespace

void Row::merge(const Value& other) {
    if (other == value) {
        return;
    }
    isDefault = false;
    const std::vector<double> own = numbersOf(value);
    const std::vector<double> others = numbersOf(other);
    if (own.empty() || own.size() != others.size()) {
        mixed.set();
        return;
    }
    for (std::size_t i = 0; i < own.size(); ++i) {
        mixed[i] = mixed[i] || own[i] != others[i];
    }
}

std::string labelOf(std::string_view name) {
    std::string label;
    for (const char letter : name == "Center" ? "Centre" : name) {
        if (letter >= 'A' && letter <= 'Z' && !label.empty() && label.back() != ' ') {
            label += ' ';
        }
        label += letter;
    }
    return label;
}

Row makeRow(std::string_view scope, const PropertyInfo& info, Value value) {
    Row row{.info = info, .label = info.label.empty() ? labelOf(info.name) : std::string(info.label)};
    row.key = fmt::format("{}/{}/{}", scope, info.name, row.label);
    row.axes = axesOf(info);
    row.fallback = fallbackOf(info);
    row.isDefault = value == info.defaultValue;
    row.value = std::move(value);
    return row;
}

Revision revisingNumber(const Row& row, std::size_t index, std::function<double(double)> change) {
    return [kind = row.info.kind, fallback = row.fallback, index,
            change = std::move(change)](const Value& old) -> Value {
        if (kind == ValueKind::Integer) {
            constexpr double most = std::numeric_limits<int>::max();
            return static_cast<int>(std::clamp(std::round(change(std::get<int>(old))), -most, most));
        }
        std::vector<double> numbers = numbersOf(std::holds_alternative<Unset>(old) ? fallback : old);
        numbers[index] = change(numbers[index]);
        return fromNumbers(kind, numbers);
    };
}

Value checked(const PropertyInfo& info, Value value) {
    if (const Result<> allowed = checkValue(info, value); !allowed) {
        Transaction::refuse(fmt::format("{}: {}", info.name, allowed.error()));
    }
    return value;
}

} // namespace orb
