#pragma once

#include "engine/model/world/world.h"
#include "engine/platform/files.h"
#include "tests/support/catch.h"

#include <random>
#include <string>

/// What tests of every layer use to make worlds and to look at them.
namespace orb::test {

/// One for all worlds, so that two which are read alike are equal.
std::shared_ptr<const Tilesets> builtInTilesets();
std::shared_ptr<const BehaviourTypes> builtInBehaviours();

/// Fails the test if it does not open. It finds the built-in tilesets and Behaviours.
World worldFrom(const std::string& xml);

/// A file of one Layer, whose StaticBody has the ID 1000000 and whose view is that of the Resolution.
std::string levelXml(const std::string& content, const std::string& ground = {},
                     const std::string& space = {});

inline World level(const std::string& content, const std::string& ground = {},
                   const std::string& space = {}) {
    return worldFrom(levelXml(content, ground, space));
}

const Element& named(const World& world, const std::string& name);

/// In document order.
std::vector<const Element*> allOf(const World& world, Kind kind);

World played(const World& world, double seconds);

/// A value that the property may hold, and that differs from `present`. References become `other`.
Value anotherValue(const PropertyInfo& property, const Value& present, Id other);

/// Compares equal to a point within a margin.
struct Near {
    Vec2 point;
    double margin = 1e-3;

    bool operator==(Vec2 other) const { return distance(point, other) <= margin; }
};

std::ostream& operator<<(std::ostream& stream, const Near& near);

/// The same numbers on every run.
class Chance {
public:
    explicit Chance(unsigned seed) : engine_(seed) {}

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(engine_); }

    std::size_t below(std::size_t count) { return engine_() % count; }

    bool oneIn(std::size_t count) { return below(count) == 0; }

    Vec2 in(const Rect& area) { return area.at({between(0, 1), between(0, 1)}); }

    template <class List>
    auto among(const List& list) {
        return list[below(std::size(list))];
    }

private:
    std::mt19937 engine_;
};

/// A folder that is removed at the end.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    fs::path operator/(const fs::path& name) const { return folder_ / name; }

    fs::path write(const fs::path& name, const std::string& bytes) const;
    std::string read(const fs::path& name) const;

private:
    fs::path folder_;
};

} // namespace orb::test

namespace orb {

std::ostream& operator<<(std::ostream& stream, Vec2 point);

} // namespace orb
