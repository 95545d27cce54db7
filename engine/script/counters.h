#pragma once

#include "engine/stage/stage.h"

namespace orb::script {

/// Named numbers that last from world to world, and the Sprites whose Text shows them.
class Counters {
public:
    /// One that has never been set is 0.
    double valueOf(const std::string& name) const;
    void set(const std::string& name, double value);

    /// Call for each Element that comes into play, or whose Text may have changed.
    void admit(const Element& element);
    /// Puts the values in place of each {name} in a Text. A run with no counter, Behaviour or Wire keeps its
    /// braces.
    void show(Stage& stage);

    /// With `restarts`, the values go back to what they were when the last world began.
    void enterWorld(bool restarts);

private:
    struct Label {
        std::string pattern;
        std::string shown;
    };

    std::string filledIn(std::string_view pattern) const;

    std::map<std::string, double, std::less<>> values_;
    std::map<std::string, double, std::less<>> valuesAtStart_;
    std::map<Id, Label> labels_;
    bool isInUse_ = false;
    bool isStale_ = false;
};

} // namespace orb::script
