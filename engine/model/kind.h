#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace orb {

/// The kinds of Element, in the order of `Element::data`.
enum class Kind { WorldSpace, StaticBody, Body, Shape, Joint, Sprite };

inline constexpr std::array<std::string_view, 6> kindNames{"WorldSpace", "StaticBody", "Body",
                                                           "Shape",      "Joint",      "Sprite"};
inline constexpr std::array allKinds{Kind::WorldSpace, Kind::StaticBody, Kind::Body,
                                     Kind::Shape,      Kind::Joint,      Kind::Sprite};

/// Its tag in a file.
constexpr std::string_view nameOf(Kind kind) {
    return kindNames[static_cast<std::size_t>(kind)];
}

struct KindSet {
    unsigned bits = 0;

    constexpr bool contains(Kind kind) const { return (bits >> static_cast<unsigned>(kind) & 1U) != 0; }

    constexpr void set(Kind kind, bool isMember) {
        bits ^= contains(kind) == isMember ? 0 : 1U << static_cast<unsigned>(kind);
    }
};

/// Names an Element within one world.
enum class Id : int { None = 0 };

constexpr int toInt(Id id) {
    return static_cast<int>(id);
}

struct IdRange {
    int first;
    int last;

    constexpr bool contains(Id id) const { return toInt(id) >= first && toInt(id) <= last; }
};

constexpr IdRange idRangeOf(Kind kind) {
    constexpr std::array<IdRange, 6> ranges{{{1, 999'999},
                                             {1'000'000, 1'999'999},
                                             {1'000'000, 1'999'999},
                                             {2'000'000, 2'999'999},
                                             {3'000'000, 3'999'999},
                                             {4'000'000, 4'999'999}}};
    return ranges[static_cast<std::size_t>(kind)];
}

constexpr bool isBodyKind(Kind kind) {
    return kind == Kind::Body || kind == Kind::StaticBody;
}

/// The nesting rule, for files, the clipboard and every edit alike.
constexpr bool canHold(Kind parent, Kind child) {
    switch (parent) {
    case Kind::WorldSpace:
        return isBodyKind(child) || child == Kind::Joint;
    case Kind::StaticBody:
    case Kind::Body:
        return child == Kind::Shape || child == Kind::Sprite;
    case Kind::Shape:
    case Kind::Sprite:
        return child == Kind::Sprite;
    case Kind::Joint:
        return false;
    }
    return false;
}

} // namespace orb
