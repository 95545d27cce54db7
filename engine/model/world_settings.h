#pragma once

#include "engine/model/physics_block.h"

namespace orb {

/// Has no ID, and is known by that of its WorldSpace.
struct Layer {
    Id space = Id::None;
    std::string name;
    bool visible = true;
    bool locked = false;
    Markup markup;

    bool operator==(const Layer&) const = default;
};

/// All of a world that is not an Element. It is small, and an edit replaces it whole.
struct WorldSettings {
    int version = formatVersion;
    std::string name;
    Vec2 resolution{1280, 720};
    Color background{0, 0, 0, 1};
    Vec2 camera;
    double zoom = 1;
    PhysicsBlock physics;
    std::vector<Layer> layers; ///< From the back to the front.
    Markup markup;
    std::vector<std::string> commentsAfter; ///< After the root element.

    bool operator==(const WorldSettings&) const = default;

    /// Null if no Layer holds that WorldSpace.
    const Layer* layerOf(Id space) const;
    Layer* layerOf(Id space);
};

const Table<Layer>& tableOf(const Layer& layer);
const Table<WorldSettings>& tableOf(const WorldSettings& settings);

} // namespace orb
