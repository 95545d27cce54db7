#pragma once

#include <string>

namespace orb::importing {

/// What the usual words in the name of a layer, a class or an object say that it is. Where a name has several
/// such words, the later enumerator wins.
enum class NameHint {
    None,
    Main,   ///< The level itself, which is solid only if nothing else is.
    Ground, ///< Ground or walls, which a separate collision layer may stand in for.
    Actor,  ///< Something that a game spawns or collects.
    Picture,
    Collision, ///< It is there to be solid.
    OneWay,
    Trigger,
};

NameHint hintOf(std::string_view name);

constexpr bool isSolidHint(NameHint hint) {
    return hint == NameHint::Ground || hint == NameHint::Collision || hint == NameHint::OneWay;
}

/// The name's words in lower case, with nothing between them: "is_Solid" gives "issolid".
std::string squeezed(std::string_view name);

} // namespace orb::importing
