#pragma once

#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

namespace orb {

enum class CustomType { Text, Number, Bool, Vector, Color, Element };

inline constexpr std::array<std::string_view, 6> customTypeNames{"Text",   "Number", "Bool",
                                                                 "Vector", "Color",  "Element"};

/// A game-defined value on an Element.
struct CustomProperty {
    std::string name;
    CustomType type = CustomType::Text;
    Value value = std::string();
    Markup markup;

    bool operator==(const CustomProperty&) const = default;
};

/// Returns a property that holds the default value of `type`.
CustomProperty makeCustomProperty(CustomType type);

const Table<CustomProperty>& tableOf(const CustomProperty& property);

} // namespace orb
