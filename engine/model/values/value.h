#pragma once

#include "engine/geometry/rect.h"
#include "engine/model/values/id.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace orb {

/// Each channel runs from 0 to 1. Not premultiplied.
struct Color {
    double red = 1;
    double green = 1;
    double blue = 1;
    double alpha = 1;

    bool operator==(const Color&) const = default;
};

/// A part of an image, in texels.
struct Region {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Region&) const = default;
};

/// A set of collision layers. Bit 0 is layer 1.
struct LayerSet {
    std::uint32_t bits = 0;

    bool operator==(const LayerSet&) const = default;

    static constexpr LayerSet of(int layer) { return {1U << (layer - 1)}; }

    constexpr bool meets(LayerSet other) const { return (bits & other.bits) != 0; }
};

/// What an optional property holds while it has no value.
using Unset = std::monostate;

/// The value of any property.
using Value =
    std::variant<Unset, bool, int, double, Vec2, Color, Rect, Region, std::string, Points, LayerSet, Id>;

/// How a value is spelled, checked and edited.
enum class ValueKind {
    Bool,
    Integer,
    Choice,  ///< An `int`: the index among the property's choices.
    Choices, ///< An `int`: a bit for each of the property's choices. They are spelled with spaces between.
    Number,
    Vector,
    Color,
    Box, ///< A `Rect`, spelled left top right bottom.
    Region,
    Text,
    Lines,      ///< Text that may well have several lines.
    Key,        ///< Text that is looked up, and so is trimmed.
    BodyName,   ///< Text that is the Name of a Body, and so is not trimmed.
    Material,   ///< The Key of a Material.
    Shader,     ///< The Key of a shader in the registry.
    Font,       ///< The Key of a font in the registry.
    Path,       ///< The path of any file.
    Image,      ///< The Path of an image.
    Tileset,    ///< The Path of a tileset.
    Sound,      ///< The Path of a sound.
    Prefab,     ///< The Path of a prefab.
    World,      ///< The Path of a world.
    NumberList, ///< Text that spells any count of numbers.
    PointList,
    Curve, ///< Text that spells knots. See curve_text.h.
    Layers,
    Reference, ///< An `Id`.
};

/// Whether the value names a file that a game needs, other than a script.
constexpr bool namesAsset(ValueKind kind) {
    return kind >= ValueKind::Image && kind <= ValueKind::World;
}

} // namespace orb
