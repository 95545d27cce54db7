#pragma once

#include "engine/geometry/vec2.h"

#include <algorithm>
#include <cstddef>

namespace orb {

/// The format that this release writes, and the newest that it reads.
inline constexpr int formatVersion = 1;

namespace limits {

inline constexpr int nesting = 256; ///< The deepest nesting of XML elements, the root included.
inline constexpr std::size_t layers = 256;
inline constexpr std::size_t pointsInShape = 100'000;
inline constexpr std::size_t numbersInList = 40'000;
inline constexpr double coordinate = 10'000'000;
/// The limit on the X and Y of an Area, and of a TileMap's cells.
inline constexpr int cell = 1'000'000;
inline constexpr int textureSide = 16'384;
inline constexpr int tileNumber = 1'000'000;
inline constexpr int cellsInTileMap = 64'000'000; ///< Counts every cell of the box round its tiles.
inline constexpr int collisionLayers = 30;
/// The most substeps that the physics chooses by itself. Box2D moves a Body at most 2 m in a substep.
inline constexpr int substeps = 128;
inline constexpr int solverIterations = 100;

/// The nearest point that a world can hold.
constexpr Vec2 clamped(Vec2 point) {
    return {std::clamp(point.x, -coordinate, coordinate), std::clamp(point.y, -coordinate, coordinate)};
}

} // namespace limits
} // namespace orb
