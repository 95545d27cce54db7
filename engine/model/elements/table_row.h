#pragma once

#include "engine/model/elements/element.h"
#include "engine/model/values/property.h"

#include <type_traits>

/// Makes table rows from pointers to members. Only the files that define tables include this header.
namespace orb {
namespace detail {

template <class Pointer>
struct MemberTraits;

template <class Class, class Type>
struct MemberTraits<Type Class::*> {
    using Part = Class;
    using Member = Type;
};

template <class Type>
struct Stored {
    using As = std::conditional_t<std::is_enum_v<Type> && !std::is_same_v<Type, Id>, int, Type>;
    static constexpr bool isOptional = false;

    static Value toValue(const Type& member) { return static_cast<As>(member); }

    static bool equals(const Type& member, const Value& value) {
        if constexpr (std::is_same_v<As, Type>) {
            return member == std::get<As>(value);
        } else {
            return static_cast<As>(member) == std::get<As>(value);
        }
    }

    static Type fromValue(const Value& value) { return static_cast<Type>(std::get<As>(value)); }
};

template <class Type>
struct Stored<std::optional<Type>> {
    using As = Type;
    static constexpr bool isOptional = true;

    static Value toValue(const std::optional<Type>& member) { return member ? Value(*member) : Value(); }

    static bool equals(const std::optional<Type>& member, const Value& value) {
        const Type* given = std::get_if<Type>(&value);
        return given != nullptr ? member == *given : !member;
    }

    static std::optional<Type> fromValue(const Value& value) {
        return std::holds_alternative<Unset>(value) ? std::nullopt : std::optional(std::get<Type>(value));
    }
};

/// The usual kind for each alternative of Value.
inline constexpr std::array usualKinds{ValueKind::Text,      ValueKind::Bool,   ValueKind::Integer,
                                       ValueKind::Number,    ValueKind::Vector, ValueKind::Color,
                                       ValueKind::Box,       ValueKind::Region, ValueKind::Text,
                                       ValueKind::PointList, ValueKind::Layers, ValueKind::Reference};
static_assert(usualKinds.size() == std::variant_size_v<Value>);

/// The owner itself, or the struct in an Element's `data`.
template <class Part, class Owner>
auto& partOf(Owner& owner) {
    if constexpr (std::is_base_of_v<Part, Owner>) {
        return owner;
    } else {
        return std::get<Part>(owner.data);
    }
}

} // namespace detail

template <auto member, class Owner = Element>
Property<Owner> row(const PropertyInfo& info) {
    using Part = typename detail::MemberTraits<decltype(member)>::Part;
    using Stored = detail::Stored<typename detail::MemberTraits<decltype(member)>::Member>;
    static const Part defaults{};

    Property<Owner> property{info};
    const ValueKind usual = detail::usualKinds[Value(typename Stored::As{}).index()];
    property.kind = info.spelling.value_or(info.choices.empty() ? usual : ValueKind::Choice);
    property.isOptional = Stored::isOptional;
    property.defaultValue = Stored::toValue(defaults.*member);
    property.get = [](const Owner& owner) { return Stored::toValue(detail::partOf<Part>(owner).*member); };
    property.quickEquals = [](const Owner& owner, const Value& value) {
        return Stored::equals(detail::partOf<Part>(owner).*member, value);
    };
    property.set = [](Owner& owner, const Value& value) {
        detail::partOf<Part>(owner).*member = Stored::fromValue(value);
    };
    return property;
}

template <class Owner>
Table<Owner> operator+(Table<Owner> first, const Table<Owner>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// ID, Name and, if given, Type: what every Element's table starts with.
Table<Element> leadingRows(const Table<Element>& type = {});

/// Visible, Locked and Meta: what every Element's table ends with.
Table<Element> trailingRows();

} // namespace orb
