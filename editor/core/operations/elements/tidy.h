#pragma once

#include "engine/geometry/vec2.h"

/// Rounds what the editor computes, so that files and fields hold numbers that people can read.
namespace orb {

/// Rounds to 0.0001. A number too large to have such a digit is returned unchanged.
inline double tidy(double number) {
    constexpr double steps = 10'000;
    return std::abs(number) < 1e11 ? std::round(number * steps) / steps + 0.0 : number;
}

inline Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

inline Points tidy(Points points) {
    for (Vec2& point : points) {
        point = tidy(point);
    }
    return points;
}

/// Returns `after` rounded. A coordinate that has not moved keeps its exact value from `before`.
inline Vec2 tidyIfMoved(Vec2 before, Vec2 after) {
    const auto settle = [](double was, double is) { return std::abs(is - was) < 1e-7 ? was : tidy(is); };
    return {settle(before.x, after.x), settle(before.y, after.y)};
}

} // namespace orb
