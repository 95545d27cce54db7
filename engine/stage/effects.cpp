#include "engine/stage/effects.h"

#include "engine/model/world/tree.h"

namespace orb {
namespace {

Puff puffOf(Stage& stage, Id id, std::size_t index) {
    const World& world = stage.structure();
    const Transform frame =
        world.at(id).is<Joint>() ? Transform::translation(stage.placeOf(id)) : stage.frameOf(id);
    // The copy keeps no Element alive in a recording.
    Puff puff{std::make_shared<const Emitter>(std::get<Emitter>(world.at(id).attachments[index])),
              spaceOf(world, id), emitterSeed(id, index), 0, frame};
    for (const Element* above = &world.at(id); above->is<Sprite>(); above = &world.at(above->parent)) {
        puff.depth += above->as<Sprite>().depth;
    }
    puff.depth += puff.emitter->depth;
    return puff;
}

} // namespace

void Effects::admit(const Element& element) {
    if (!allOfType<Emitter>(element.attachments).empty()) {
        movers_[element.id].reset();
    }
}

void Effects::burst(Stage& stage, Id element, std::size_t index, std::optional<int> count, double now) {
    Puff puff = puffOf(stage, element, index);
    puff.start = now;
    puff.first = particleCount_;
    puff.count = std::clamp(count.value_or(puff.emitter->burst), 0, Emitter::mostParticles);
    add(std::move(puff));
}

void Effects::shake(double strength, double seconds, double now) {
    if (strength >= shake_.strengthAt(now)) {
        shake_ = {strength, now, seconds};
    }
}

void Effects::advance(Stage& stage, double before, double now) {
    const World& world = stage.structure();
    std::erase_if(puffs_, [&](const Puff& puff) { return puff.start < before && !puff.isAliveAt(now); });
    std::erase_if(movers_, [&](const auto& mover) {
        const Element* body = bodyOf(world, mover.first);
        return body == nullptr || !body->is<Body>();
    });
    for (auto& [id, lastPlace] : movers_) {
        leaveTrails(stage, id, lastPlace, before, now);
    }
    const double strength = shake_.strengthAt(now);
    stage.setShake(strength > 0 ? Vec2{std::sin(now * 83), std::cos(now * 67)} * strength : Vec2{});
}

void Effects::leaveWorld() {
    puffs_.clear();
    movers_.clear();
    shake_ = {};
}

void Effects::add(Puff puff) {
    constexpr std::size_t mostPuffs = 20'000;
    if (puff.count > 0 && puffs_.size() < mostPuffs) {
        particleCount_ += puff.count;
        ++puffCount_;
        puffs_.push_back(std::move(puff));
    }
}

void Effects::leaveTrails(Stage& stage, Id element, std::optional<Vec2>& lastPlace, double before,
                          double now) {
    const World& world = stage.structure();
    const ElementPtr holder = world.share(element);
    std::optional<Vec2> place;
    for (std::size_t i = 0; i < holder->attachments.size(); ++i) {
        const auto* emitter = std::get_if<Emitter>(&holder->attachments[i]);
        if (emitter == nullptr || emitter->follows || emitter->rate == 0 || !emitter->isOn) {
            continue;
        }
        Puff puff = streamBetween(puffOf(stage, element, i), before, now);
        place = puff.frame.origin;
        const double longestMove =
            4 * world.settings.physics.pixelsPerMetre; // Any more is a jump to another place.
        const Vec2 move =
            lastPlace && distance(*lastPlace, *place) < longestMove ? *place - *lastPlace : Vec2{};
        const Vec2 velocity = move / (now - before);
        puff.frame.origin += velocity * (puff.start - now);
        puff.travel = velocity * puff.interval;
        if (isShown(world, *holder) && bodyOf(world, element)->as<Body>().enabled) {
            add(std::move(puff));
        }
    }
    lastPlace = place;
}

} // namespace orb
