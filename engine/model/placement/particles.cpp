#include "engine/model/placement/particles.h"

#include <algorithm>
#include <cmath>

namespace orb {
namespace {

/// SplitMix64, whose numbers are the same on every system.
class Dice {
public:
    Dice(std::uint64_t seed, std::int64_t particle)
        : state_(seed + static_cast<std::uint64_t>(particle) * 0xD1342543DE82EF95U) {}

    /// From 0 up to 1.
    double next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
    }

    /// From -0.5 up to 0.5.
    double centred() { return next() - 0.5; }

private:
    std::uint64_t state_;
};

/// Turns the colour about the grey axis.
Color withHueTurned(const Color& color, double degrees) {
    const Vec2 unit = direction(degrees);
    const double grey = (color.red + color.green + color.blue) / 3;
    const auto channel = [&](double own, double before, double after) {
        return std::clamp(grey + (own - grey) * unit.x + (before - after) * unit.y * std::numbers::inv_sqrt3,
                          0.0, 1.0);
    };
    return {channel(color.red, color.blue, color.green), channel(color.green, color.red, color.blue),
            channel(color.blue, color.green, color.red), color.alpha};
}

Color colorAt(const Emitter& emitter, double fraction, Dice& dice) {
    const auto mixed = [&](double Color::* channel) {
        return emitter.color.*channel + (emitter.endColor.*channel - emitter.color.*channel) * fraction;
    };
    const Color color{mixed(&Color::red), mixed(&Color::green), mixed(&Color::blue), mixed(&Color::alpha)};
    return emitter.hueSpread > 0 ? withHueTurned(color, 360 * emitter.hueSpread * dice.centred()) : color;
}

/// `life` is the particle's own, which its `age` has not reached.
Particle particleAt(const Puff& puff, int index, double age, double life, Dice& dice) {
    const Emitter& emitter = *puff.emitter;
    const auto varied = [&](double amount) { return amount * (1 - emitter.variety * dice.next()); };
    const Vec2 scatter{dice.centred(), dice.centred()};
    const Vec2 birthplace =
        puff.frame(emitter.position + scaled(emitter.area, scatter)) + puff.travel * index;
    const Vec2 heading =
        normalized(puff.frame.vector(direction(emitter.direction + emitter.spread * dice.centred())));
    const Vec2 launch = heading * varied(emitter.speed);

    // These are the closed forms of a fall against linear drag.
    const bool hasDrag = emitter.drag > 1e-3;
    const double kept = hasDrag ? std::exp(-emitter.drag * age) : 1;
    const double coasted = hasDrag ? (1 - kept) / emitter.drag : age;
    const double fallen = hasDrag ? (age - coasted) / emitter.drag : age * age / 2;
    const Vec2 velocity = launch * kept + emitter.gravity * coasted;

    const double size = varied(emitter.size + (emitter.endSize - emitter.size) * (age / life));
    Vec2 axis{1, 0};
    if (emitter.stretch > 1 && velocity != Vec2{}) {
        axis = normalized(velocity);
    } else if (emitter.spin > 0) {
        const double startAngle = 360 * dice.next();
        axis = direction(startAngle + 2 * emitter.spin * dice.centred() * age);
    }
    return {{axis * (size * emitter.stretch), perpendicular(axis) * size,
             birthplace + launch * coasted + emitter.gravity * fallen},
            colorAt(emitter, age / life, dice)};
}

} // namespace

Rect Puff::reach() const {
    const double life = emitter->life;
    return frame.bounds(Rect::centred(emitter->position, emitter->area).corners())
        .grown(length(travel) * count + std::abs(emitter->speed) * life +
               length(emitter->gravity) * life * life / 2 +
               std::max(emitter->size, emitter->endSize) * emitter->stretch);
}

std::uint64_t emitterSeed(Id element, std::size_t index) {
    return (static_cast<std::uint64_t>(toInt(element)) << 32U) + (index << 20U);
}

Puff streamBetween(Puff puff, double from, double to) {
    const Emitter& emitter = *puff.emitter;
    const double rate = std::min(emitter.rate, Emitter::mostParticles / emitter.life);
    const double first = std::ceil(std::max(from, emitter.onAt) * rate);
    const double end = std::ceil((emitter.isOn ? to : std::min(to, emitter.offAt)) * rate);
    if (rate > 1e-9 && end > first) {
        puff.interval = 1 / rate;
        puff.start = first / rate;
        puff.first = static_cast<std::int64_t>(first);
        puff.count = static_cast<int>(end - first);
    }
    return puff;
}

void forEachParticle(const Puff& puff, double seconds, const std::function<void(const Particle&)>& visit) {
    for (int i = 0; i < puff.count; ++i) {
        Dice dice(puff.seed, puff.first + i);
        const double age = seconds - (puff.start + i * puff.interval);
        const double life = puff.emitter->life * (1 - puff.emitter->variety * dice.next());
        if (age >= 0 && age < life) {
            visit(particleAt(puff, i, age, life, dice));
        }
    }
}

} // namespace orb
