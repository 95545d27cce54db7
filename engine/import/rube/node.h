#pragma once

#include "engine/model/values/value.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace orb::importing {

inline constexpr double pixelsInAMetre = 50;

/// A JSON value of a R.U.B.E scene, with its path. An absent value reads as 0, false or blank, as in
/// R.U.B.E's own loader. A value of the wrong type aborts the import.
class Node {
public:
    Node(const nlohmann::json* value, std::string path) : value_(value), path_(std::move(path)) {}

    explicit operator bool() const { return value_ != nullptr; }

    Node operator[](const char* key) const;
    std::vector<Node> items() const;
    /// The node's path, followed by its name if it has one.
    std::string title() const;

    /// Reads a number, or a float given as eight hex digits.
    double number(double absent = 0) const;
    std::int64_t integer(std::int64_t absent = 0) const;
    bool flag(bool absent = false) const;
    std::string text() const;
    /// Reads a vector without converting its units.
    Vec2 vector() const;
    /// Reads a colour given as four numbers from 0 to 255.
    Color color() const;

    // These readers convert from metres, radians and Y up to pixels, degrees and Y down.
    Vec2 point() const;
    Points points() const;

    double length() const { return number() * pixelsInAMetre; }

    double angle() const { return -toDegrees(number()); }

private:
    [[noreturn]] void refuseAs(std::string_view wanted) const;

    const nlohmann::json* value_;
    std::string path_;
};

} // namespace orb::importing
