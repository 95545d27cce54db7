#pragma once

#include "engine/geometry/vec2.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace orb {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// An upright box that includes its edges.
struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    bool operator==(const Rect&) const = default;

    /// The empty box, which contains no point. Use it as the starting value for `include`.
    static constexpr Rect none() { return {infinity, infinity, -infinity, -infinity}; }

    static constexpr Rect between(Vec2 a, Vec2 b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    static constexpr Rect centred(Vec2 centre, Vec2 size) {
        return between(centre - size / 2, centre + size / 2);
    }

    static constexpr Rect around(Vec2 centre, double reach) { return between(centre, centre).grown(reach); }

    constexpr bool isNone() const { return left > right || top > bottom; }

    constexpr double width() const { return right - left; }

    constexpr double height() const { return bottom - top; }

    constexpr Vec2 size() const { return {width(), height()}; }

    constexpr Vec2 topLeft() const { return {left, top}; }

    constexpr Vec2 centre() const { return at({0.5, 0.5}); }

    /// The point at a fraction of the width and height.
    constexpr Vec2 at(Vec2 fraction) const { return topLeft() + scaled(size(), fraction); }

    /// Returns the corners clockwise from the top left.
    constexpr std::array<Vec2, 4> corners() const {
        return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    }

    constexpr Rect grown(double margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }

    constexpr bool contains(Vec2 p) const {
        return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom;
    }

    constexpr bool contains(const Rect& other) const {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }

    constexpr bool intersects(const Rect& other) const {
        return other.left <= right && other.right >= left && other.top <= bottom && other.bottom >= top;
    }

    constexpr void include(Vec2 p) { include(Rect{p.x, p.y, p.x, p.y}); }

    constexpr void include(const Rect& other) {
        left = std::min(left, other.left);
        top = std::min(top, other.top);
        right = std::max(right, other.right);
        bottom = std::max(bottom, other.bottom);
    }
};

inline Rect boundsOf(std::span<const Vec2> points) {
    Rect bounds = Rect::none();
    for (const Vec2 point : points) {
        bounds.include(point);
    }
    return bounds;
}

} // namespace orb
