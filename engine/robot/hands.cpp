#include "engine/robot/hands.h"

#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb::robot {
namespace {

/// Whether the Element listens to the mouse, or is something that a game may let a player take hold of.
bool invitesMouse(const Element& element) {
    return (element.is<Body>() && element.as<Body>().manual) ||
           findBehaviour(element, "Launcher") != nullptr ||
           std::ranges::find(element.events, EventKind::OnClick, &Event::kind) != element.events.end() ||
           std::ranges::any_of(allOfType<Wire>(element.attachments),
                               [](const Wire& wire) { return wire.when == Wire::When::Click; });
}

} // namespace

KeyBits Controls::bitOf(const std::string& key) {
    const auto index = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
    if (index == keys.size() && index < mostKeys) {
        keys.push_back(key);
    }
    return index < mostKeys ? KeyBits{1} << index : 0;
}

Hands::Hands(const Controls& controls, std::uint64_t seed, int heading, int brink)
    : controls_(controls), random_(seed), brink_(brink) {
    side_ = brink != 0 ? brink : heading != 0 && chance(0.7) ? heading : chance(0.5) ? -1 : 1;
    jumpiness_ = std::array{0.1, 0.45, 0.8}.at(static_cast<std::size_t>(between(0, 2)));
    fickleness_ = chance(0.5) ? 0.08 : 0.35;
}

Trail Hands::next(Runtime& runtime, const Survey& survey) {
    constexpr double usualRate = 60;
    const bool hasKeys = (controls_.left | controls_.right) != 0 || !controls_.lifting.empty();
    Trail moves = !controls_.buttons.empty() && chance(hasKeys ? 0.3 : 0.9) ? useMouse(runtime, survey)
                                                                            : useKeys(survey);
    for (Move& move : moves) {
        move.steps = static_cast<int>(std::max<std::int64_t>(runtime.stepsIn(move.steps / usualRate), 1));
    }
    return moves;
}

KeyBits Hands::anyOf(const std::vector<KeyBits>& keys) {
    return keys.empty() ? 0 : keys[random_() % keys.size()];
}

Trail Hands::leap(int side) {
    const KeyBits jump = anyOf(controls_.lifting);
    const KeyBits way = keyToward(side);
    switch (between(0, 6)) {
    case 0: // Straight up, and then across.
        return {{jump, between(6, 26)}, {jump | way, between(8, 26)}, {way, between(1, 12)}};
    case 1: // Out and back, round a ledge overhead.
        return {
            {jump | way, between(5, 20)}, {jump | keyToward(-side), between(10, 30)}, {0, between(2, 16)}};
    case 2: // Across, and then straight down on to something narrow.
        return {{jump | way, between(8, 44)}, {jump, between(4, 24)}, {0, between(2, 16)}};
    case 3: // Again in the air.
        return {{jump | way, between(10, 30)},
                {way, between(1, 14)},
                {jump | way, between(14, 30)},
                {way, between(1, 20)}};
    default:
        return {{jump | way, between(chance(0.75) ? 26 : 3, 36)}, {way, between(1, 26)}};
    }
}

Trail Hands::useKeys(const Survey& survey) {
    if (const int brink = std::exchange(brink_, 0); brink != 0 && chance(0.9)) {
        Trail moves{
            {keyToward(brink), chance(0.3) ? between(1, 6) : 0}}; // Many games let a jump come a little late.
        extend(moves, leap(brink));
        std::erase_if(moves, [](const Move& move) { return move.steps == 0; });
        return moves;
    }
    side_ = chance(fickleness_) ? -side_ : side_;
    if (!controls_.others.empty() && chance(0.12)) {
        return {{anyOf(controls_.others) | (chance(0.3) ? keyToward(side_) : 0), between(4, 70)}};
    }
    if (chance(survey.driven.empty() ? 0.06 : 0.14)) {
        return {{0, between(4, survey.driven.empty() ? 40 : 140)}};
    }
    if (survey.gravity == Vec2{}) {
        return {{(chance(0.6) ? keyToward(side_) : 0) | (chance(0.6) ? anyOf(controls_.lifting) : 0),
                 between(4, 50)}};
    }
    return !controls_.lifting.empty() && chance(jumpiness_)
               ? leap(side_)
               : Trail{{keyToward(side_), between(3, controls_.lifting.empty() ? 120 : 40)}};
}

Trail Hands::useMouse(Runtime& runtime, const Survey& survey) {
    const World& world = runtime.stage().structure();
    const Vec2 screen = world.settings.resolution;
    const auto share = [&] { return std::uniform_real_distribution()(random_); };
    const auto anywhere = [&] { return Vec2{screen.x * share(), screen.y * share()}; };

    const bool wantsAnyBody = chance(0.2);
    std::vector<Id> things;
    forEachElement(survey.world, [&](const Element& element) {
        if (world.contains(element.id) &&
            (invitesMouse(element) || element.id == world.settings.cameraTarget ||
             (wantsAnyBody && element.is<Body>()))) {
            things.push_back(element.id);
        }
    });
    Vec2 from = anywhere();
    if (!things.empty() && chance(0.85)) {
        const Id thing = things[random_() % things.size()];
        from = gameView(world, spaceOf(world, thing), cameraOf(world), screen)
                   .toPicture(runtime.stage().placeOf(thing));
    }
    // A pull goes away from where things are, which is mostly the middle of the screen.
    const double angle = chance(0.6) ? angleOf(from - screen / 2) + 70 * (share() - 0.5) : 360 * share();
    const Vec2 to = chance(0.1)    ? from
                    : chance(0.15) ? anywhere()
                                   : from + direction(angle) * (60 + 140 * share());
    const auto whole = [](Vec2 point) { return Vec2{std::round(point.x), std::round(point.y)}; };
    const KeyBits button = anyOf(controls_.buttons);
    return {{button, 3, whole(from)},
            {button, 3, whole(to)},
            {0, between(survey.player.empty() ? 120 : 10, survey.player.empty() ? 240 : 90)}};
}

} // namespace orb::robot
