#pragma once

#include "engine/geometry/rect.h"

namespace orb {

/// An affine map, given by where it takes the axes and the origin.
struct Transform {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    bool operator==(const Transform&) const = default;

    static constexpr Transform translation(Vec2 offset) { return {.origin = offset}; }

    static constexpr Transform scaling(Vec2 factors) { return {{factors.x, 0}, {0, factors.y}, {}}; }

    /// Scales, then turns, then moves.
    static Transform pose(Vec2 position, double degrees, Vec2 scale = {1, 1}) {
        const Vec2 axis = direction(degrees);
        return {axis * scale.x, perpendicular(axis) * scale.y, position};
    }

    constexpr Vec2 operator()(Vec2 point) const { return origin + vector(point); }

    /// Maps a direction, ignoring the translation.
    constexpr Vec2 vector(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }

    constexpr Transform linear() const { return {xAxis, yAxis, {}}; }

    /// The determinant is negative if the map mirrors.
    constexpr double determinant() const { return cross(xAxis, yAxis); }

    /// Composes two maps. The result applies `inner` first.
    constexpr Transform operator*(const Transform& inner) const {
        return {vector(inner.xAxis), vector(inner.yAxis), (*this)(inner.origin)};
    }

    /// A singular map has no inverse; the result then only undoes the translation.
    constexpr Transform inverse() const {
        const double d = determinant();
        if (d > -1e-100 && d < 1e-100) {
            return translation(-origin);
        }
        const Transform back{Vec2{yAxis.y, -xAxis.y} / d, Vec2{-yAxis.x, xAxis.x} / d, {}};
        return {back.xAxis, back.yAxis, -back.vector(origin)};
    }

    /// Returns this map applied about `centre` instead of the origin.
    constexpr Transform about(Vec2 centre) const {
        return translation(centre) * *this * translation(-centre);
    }

    Points map(std::span<const Vec2> points) const {
        Points mapped(points.size());
        std::ranges::transform(points, mapped.begin(), *this);
        return mapped;
    }

    /// The upright box round the mapped points.
    Rect bounds(std::span<const Vec2> points) const {
        Rect box = Rect::none();
        for (const Vec2 point : points) {
            box.include((*this)(point));
        }
        return box;
    }
};

} // namespace orb
