#pragma once

#include "engine/model/elements/sprite.h"
#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

namespace orb {

/// Gives off particles. They are only a picture: each follows from its number and its age.
struct Emitter {
    static constexpr std::string_view tag = "Emitter";
    static constexpr int mostParticles = 20'000;

    std::string name;
    bool isOn = true;
    double rate = 20;
    int burst = 0;
    double life = 1;
    Vec2 position;
    Vec2 area;
    double direction = -90;
    double spread = 30;
    double speed = 100;
    Vec2 gravity;
    double drag = 0;
    double size = 16;
    double endSize = 16;
    double stretch = 1;
    double spin = 0;
    Color color;
    Color endColor{1, 1, 1, 0};
    double hueSpread = 0;
    double variety = 0.3;
    std::string texture = "images/puff.png";
    Blending blending = Blending::Alpha;
    double depth = 0;
    bool follows = false;
    Markup markup;

    // When a run last switched it on and off, in seconds. These are not saved.
    double onAt = -infinity;
    double offAt = -infinity;

    bool operator==(const Emitter&) const = default;
};

const Table<Emitter>& tableOf(const Emitter& emitter);

/// Dust, sparks, smoke and the like, each under its Name.
const std::vector<Emitter>& emitterPresets();

} // namespace orb
