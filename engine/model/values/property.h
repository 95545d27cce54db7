#pragma once

#include "engine/model/values/limits.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace orb {

/// What each number in a value may be.
struct Range {
    double least = -infinity;
    double most = infinity;
    bool excludesLeast = false;
    bool allowsInfinity = false;
};

namespace range {

inline constexpr Range notNegative{.least = 0};
inline constexpr Range positive{.least = 0, .excludesLeast = true};
inline constexpr Range positiveOrInfinite{.least = 0, .excludesLeast = true, .allowsInfinity = true};
inline constexpr Range strength{.least = 0, .allowsInfinity = true};
inline constexpr Range limit{.allowsInfinity = true};
inline constexpr Range fraction{0, 1};
inline constexpr Range factor{-1000, 1000};
inline constexpr Range coordinate{-limits::coordinate, limits::coordinate};
inline constexpr Range extent{0, limits::coordinate};

/// A distance between two points, which may lie in opposite corners of the world.
inline constexpr Range span{0, 10 * limits::coordinate};

} // namespace range

/// When a property is written to a file.
enum class Saving { UnlessDefault, Always, Never };

/// The heading under which a property is shown. `Hidden` ones are not shown.
enum class Topic {
    Identity,
    Main,
    Place,
    Motion,
    Collision,
    Zone,
    Limits,
    Motor,
    Texture,
    Animation,
    Text,
    Camera,
    Streaming,
    Advanced,
    Hidden
};

/// Marks the properties that identify a record or say what it belongs to. Unlike plain values, they are never
/// tuned or overridden.
enum class Role { Plain, Id, Name, Type, Group, CustomValue };

/// What the two numbers of a Vector are. Of a Radius, only the first counts.
enum class Axes { XY, WidthHeight, ColumnsRows, Radius };

/// Marks the two properties that are the ends of one range.
enum class Bound { None, Lower, Upper };

/// What the Inspector offers when the property is switched on, or is unset.
enum class Suggestion {
    Usual,
    WorldGravity,
    FittingToughness,
    FittingMaxForce,
    PresentAngle,
    ThirdOfRadius,
    OwnLayers
};

/// What can take the place of the stored value in a run.
enum class Source { Stored, AutoMoment, Fracture, MaterialFriction, MaterialElasticity };

/// All that files, checks, the Inspector and the reference page know of a property.
struct PropertyInfo {
    std::string_view name;
    std::string_view help;
    std::string_view label; ///< The display name, where `name` is not clear enough.
    std::string_view unit;
    Range range;
    Topic topic = Topic::Main;
    Saving saving = Saving::UnlessDefault;
    std::span<const std::string_view> choices;
    std::optional<ValueKind> spelling; ///< Set where the member's type alone does not tell the kind.
    bool editorOnly = false;           ///< Left out of the Game version.
    Role role = Role::Plain;
    Axes axes = Axes::XY;
    Bound bound = Bound::None;
    Suggestion suggestion = Suggestion::Usual;
    Source source = Source::Stored;
    std::optional<double> scrubStep; ///< The change per pixel of scrubbing, if the unit implies none.
    bool isFixedInRun = false;       ///< The property cannot be changed during a run.
    bool isOfScreen = false;         ///< The value is in screen pixels, which never become metres.
    bool isDirection = false;        ///< A unitless Vector whose Y flips with the world's Y axis.
    bool shapesPieces = false;       ///< Changing the property cuts the Body's Pieces again.
    bool listsCells = false;         ///< The numbers are cells of a Sprite's sheet.
    bool choosesCell = false;        ///< The property decides which part of a Sprite's image is one frame.

    // `row` derives the fields below from the member pointer.
    ValueKind kind = ValueKind::Text;
    bool isOptional = false;
    Value defaultValue;
};

/// A row of a property table. `set` takes a value of the row's kind, and does not check its range.
template <class Owner>
struct Property : PropertyInfo {
    Value (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const Value&) = nullptr;
    /// Compares without making a Value. It is null in a row whose `get` works the value out.
    bool (*quickEquals)(const Owner&, const Value&) = nullptr;
    /// Whether another property gives this one its value for now, so that it is not saved. Null if none can.
    bool (*isDerivedIn)(const Owner&) = nullptr;

    bool isSavedIn(const Owner& owner) const {
        return saving != Saving::Never && (isDerivedIn == nullptr || !isDerivedIn(owner));
    }

    bool isDefaultIn(const Owner& owner) const {
        return quickEquals != nullptr ? quickEquals(owner, defaultValue) : get(owner) == defaultValue;
    }
};

/// The properties of one type, in the order in which they are written.
template <class Owner>
using Table = std::vector<Property<Owner>>;

template <class Owner>
const Property<Owner>* findProperty(const Table<Owner>& table, std::string_view name) {
    for (const Property<Owner>& property : table) {
        if (property.name == name) {
            return &property;
        }
    }
    return nullptr;
}

/// The row with that name in any letter case, or null.
template <class Info>
const Info* findInAnyCase(const std::vector<Info>& rows, std::string_view name) {
    const auto found = std::ranges::find_if(
        rows, [&](const PropertyInfo& row) { return equalsIgnoringCase(row.name, name); });
    return found == rows.end() ? nullptr : &*found;
}

/// The name to suggest for a mistyped one. The label that the Inspector shows counts too, so Speed gives
/// MotorSpeed.
template <class Info>
std::string_view nearestProperty(std::string_view given, const std::vector<Info>& rows) {
    std::vector<std::string_view> names;
    for (const PropertyInfo& row : rows) {
        std::string label(row.label);
        std::erase(label, ' ');
        if (row.topic != Topic::Hidden &&
            (equalsIgnoringCase(label, given) || equalsIgnoringCase(row.label, given))) {
            return row.name;
        }
        names.push_back(row.name);
    }
    return nearestName(given, names);
}

} // namespace orb
