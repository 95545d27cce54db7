#pragma once

#include "engine/model/values/id.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace orb {

/// The kinds of Element, in the order of `Element::data` and of `kindTable`.
enum class Kind { WorldSpace, StaticBody, Body, Shape, Joint, Sprite, TileMap };

struct KindSet {
    unsigned bits = 0;

    static constexpr KindSet of(std::initializer_list<Kind> kinds) {
        KindSet set;
        for (const Kind kind : kinds) {
            set.set(kind, true);
        }
        return set;
    }

    constexpr bool contains(Kind kind) const { return (bits >> static_cast<unsigned>(kind) & 1U) != 0; }

    constexpr void set(Kind kind, bool isMember) {
        bits ^= contains(kind) == isMember ? 0 : 1U << static_cast<unsigned>(kind);
    }
};

/// The static facts about a kind. Its behaviour is reached through `dispatch`, in `element.h`.
struct KindInfo {
    Kind kind;
    std::string_view tag; ///< The kind's name in files and in Lua.
    IdRange ids;
    KindSet holders;       ///< The kinds that may be its parent.
    std::string_view icon; ///< A drawing in `resources/icons`. A Type may have its own.
};

inline constexpr std::array kindTable{
    KindInfo{Kind::WorldSpace, "WorldSpace", {1, 999'999}, {}, "layer"},
    KindInfo{
        Kind::StaticBody, "StaticBody", {1'000'000, 1'999'999}, KindSet::of({Kind::WorldSpace}), "static"},
    KindInfo{Kind::Body, "Body", {1'000'000, 1'999'999}, KindSet::of({Kind::WorldSpace}), "body"},
    KindInfo{Kind::Shape,
             "Shape",
             {2'000'000, 2'999'999},
             KindSet::of({Kind::StaticBody, Kind::Body}),
             "rectangle"},
    KindInfo{Kind::Joint, "Joint", {3'000'000, 3'999'999}, KindSet::of({Kind::WorldSpace}), "joint"},
    KindInfo{Kind::Sprite,
             "Sprite",
             {4'000'000, 4'999'999},
             KindSet::of({Kind::StaticBody, Kind::Body, Kind::Shape, Kind::Sprite}),
             "sprite"},
    KindInfo{Kind::TileMap,
             "TileMap",
             {6'000'000, 6'099'999},
             KindSet::of({Kind::StaticBody, Kind::Body}),
             "tiles"},
};

/// One column of `kindTable`.
template <class Field>
constexpr auto kindColumn(Field KindInfo::* field) {
    std::array<Field, kindTable.size()> column{};
    std::ranges::transform(kindTable, column.begin(), field);
    return column;
}

inline constexpr std::array allKinds = kindColumn(&KindInfo::kind);
inline constexpr std::array kindNames = kindColumn(&KindInfo::tag);
static_assert(std::ranges::is_sorted(allKinds));

constexpr const KindInfo& infoOf(Kind kind) {
    return kindTable[static_cast<std::size_t>(kind)];
}

constexpr std::string_view nameOf(Kind kind) {
    return infoOf(kind).tag;
}

constexpr std::optional<Kind> kindNamed(std::string_view tag) {
    const auto found = std::ranges::find(kindTable, tag, &KindInfo::tag);
    return found == kindTable.end() ? std::nullopt : std::optional(found->kind);
}

constexpr IdRange idRangeOf(Kind kind) {
    return infoOf(kind).ids;
}

constexpr bool isBodyKind(Kind kind) {
    return kind == Kind::Body || kind == Kind::StaticBody;
}

/// The nesting rule, for files, the clipboard and every edit alike.
constexpr bool canHold(Kind parent, Kind child) {
    return infoOf(child).holders.contains(parent);
}

} // namespace orb
