#pragma once

#include "engine/model/values/value.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace orb::importing {

inline constexpr double pixelsInAMetre = 50;

/// A value of a R.U.B.E scene that knows its path. What is absent reads as 0, false or blank, as in R.U.B.E's
/// own loader. What is of the wrong type ends the import.
class Node {
public:
    Node(const nlohmann::json* value, std::string path) : value_(value), path_(std::move(path)) {}

    explicit operator bool() const { return value_ != nullptr; }

    Node operator[](const char* key) const;
    std::vector<Node> items() const;
    /// Its path, and its name if it has one.
    std::string title() const;

    /// A number, or the eight hex digits of a float.
    double number(double absent = 0) const;
    std::int64_t integer(std::int64_t absent = 0) const;
    bool flag(bool absent = false) const;
    std::string text() const;
    /// As it is written.
    Vec2 vector() const;
    /// Four numbers from 0 to 255.
    Color color() const;

    // From metres, radians and Y up to pixels, degrees and Y down.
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
