#pragma once

#include "engine/model/values/value.h"

#include <optional>
#include <string_view>

namespace orb {

inline constexpr std::string_view worldSuffix = ".world.xml";
inline constexpr std::string_view prefabSuffix = ".prefab.xml";

/// Whether the name ends as a wav, an ogg or an mp3 does.
bool isSoundName(std::string_view path);

/// The kind of file that the ending of a path stands for: Image, Sound, Prefab, Tileset or World.
std::optional<ValueKind> kindOfPath(std::string_view path);

} // namespace orb
