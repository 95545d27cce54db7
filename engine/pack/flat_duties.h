#pragma once

#include "engine/model/world/world.h"

namespace orb {

/// Counts what the worlds of a flat export hold that only the game's own code can bring to life.
class Duties {
public:
    /// A loader takes over the rules that Orbsmith adds to Box2D.
    explicit Duties(bool hasLoader) : hasLoader_(hasLoader) {}

    void add(const World& world);

    /// Phrases such as "2 scripts" and "1 Driver Behaviour".
    std::vector<std::string> list() const;

private:
    void addLook(const World& world, const Element& element);
    void addRules(const Element& element);
    void count(const std::string& noun, std::size_t amount);

    bool hasLoader_;
    std::map<std::string, std::size_t> counts_;
};

} // namespace orb
