#pragma once

#include <cmath>
#include <numbers>
#include <vector>

namespace orb {

/// A point or a direction. X runs right and Y runs down.
struct Vec2 {
    double x = 0;
    double y = 0;

    /// Orders by x, then by y.
    auto operator<=>(const Vec2&) const = default;
};

using Points = std::vector<Vec2>;

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}

constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}

constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}

constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}

/// Returns the component-wise product.
constexpr Vec2 scaled(Vec2 a, Vec2 factors) {
    return {a.x * factors.x, a.y * factors.y};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` is clockwise of `a` on screen.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Positive when the path a, b, c turns clockwise on screen; twice that triangle's area.
constexpr double turn(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - a);
}

/// Returns `a` turned a quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

constexpr Vec2 lerp(Vec2 a, Vec2 b, double fraction) {
    return a + (b - a) * fraction;
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// Returns a unit vector, or the zero vector if `a` is zero.
inline Vec2 normalized(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

constexpr double toRadians(double degrees) {
    return degrees * (std::numbers::pi / 180);
}

constexpr double toDegrees(double radians) {
    return radians * (180 / std::numbers::pi);
}

/// Degrees clockwise from the X axis, in -180..180.
inline double angleOf(Vec2 a) {
    return toDegrees(std::atan2(a.y, a.x));
}

/// The unit vector at an angle. Exact at quarter turns, so that upright things keep round numbers.
inline Vec2 direction(double degrees) {
    if (degrees == 0) {
        return {1, 0};
    }
    const double wrapped = std::fmod(degrees, 360);
    const Vec2 unit{std::cos(toRadians(wrapped)), std::sin(toRadians(wrapped))};
    return std::fmod(wrapped, 90) == 0 ? Vec2{std::round(unit.x), std::round(unit.y)} : unit;
}

} // namespace orb
