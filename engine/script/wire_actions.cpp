#include "engine/model/world/set_by_name.h"
#include "engine/model/world/tree.h"
#include "engine/script/acts.h"
#include "engine/script/wires.h"

namespace orb::script {
namespace {

using Action = Wire::Action;

/// A Body's only Shape stands for the Body, which would otherwise be left with none.
Id wholeOf(const World& world, const Element& target) {
    const bool isSoleShape = target.is<Shape>() && world.at(target.parent).is<Body>() &&
                             shapesOf(world, target.parent).size() == 1;
    return isSoleShape ? target.parent : target.id;
}

void actOnElement(Machine& machine, const Wire& wire, Id id) {
    const World& world = machine.stage->structure();
    Element target = *machine.stage->find(id);
    const bool isRemovable = !target.is<WorldSpace>() && !target.is<StaticBody>();
    if (wire.action <= Action::Toggle) {
        setRunning(machine, id,
                   wire.action == Action::Start ||
                       (wire.action == Action::Toggle && !isRunning(machine, id)));
    } else if (wire.action == Action::Show || wire.action == Action::Hide) {
        target.visible = wire.action == Action::Show;
        machine.put(std::move(target));
    } else if (wire.action == Action::Release && isRemovable) {
        machine.release(wholeOf(world, target));
    } else if (wire.action == Action::Break && isRemovable) {
        shatter(machine, wholeOf(world, target));
    } else if (wire.action == Action::PlayClip) {
        playClip(machine, id, wire.plays, true);
    } else if (wire.action == Action::Emit) {
        emitBursts(machine, id, wire.plays, std::nullopt);
    } else if (wire.action == Action::Set) {
        orFail(setByName(target, machine.types.get(), wire.property, wire.value)
                   .map_error([](const std::string& reason) { return "a Wire cannot set " + reason; }));
        machine.put(std::move(target));
    }
}

} // namespace

void performWire(lua_State* thread, const Wires::Due& due) {
    Machine& machine = Machine::of(thread);
    Stage& stage = *machine.stage;
    const Wire& wire = due.wire;
    const Id target = wire.uses("OnOther") && wire.actsOnOther  ? due.other
                      : wire.hasTarget() && wire.to != Id::None ? wire.to
                                                                : due.source;
    const bool isThere = stage.structure().contains(target);
    if (!isThere && target != due.source) {
        return;
    }
    const Spot spot = isThere ? Spot{spaceOf(stage.structure(), target), stage.placeOf(target)} : due.spot;
    // Only a Wire that does nothing else is heard from afar. A switch's sound must reach the player who works
    // it.
    machine.sounds.play(stage, {.file = wire.sound, .volume = wire.volume},
                        wire.action == Action::PlaySound || wire.when == Wire::When::Timer
                            ? std::optional(spot)
                            : std::nullopt);
    switch (wire.action) {
    case Action::Start:
    case Action::Stop:
    case Action::Toggle:
    case Action::Show:
    case Action::Hide:
    case Action::Release:
    case Action::Break:
    case Action::PlayClip:
    case Action::Emit:
    case Action::Set:
        if (isThere) {
            actOnElement(machine, wire, target);
        }
        break;
    case Action::Explode:
        stage.simulationOf(spot.space).explode(spot.point, wire.radius, wire.impulse);
        break;
    case Action::Spawn:
        spawnPrefab(thread, spot.space, wire.prefab, limits::clamped(spot.point), 0);
        break;
    case Action::PlaySound:
        break;
    case Action::Count:
    case Action::SetCounter:
        setCounter(machine, wire.counter,
                   wire.amount + (wire.action == Action::Count ? machine.counters.valueOf(wire.counter) : 0));
        break;
    case Action::Shake:
        machine.effects.shake(wire.strength, wire.seconds, machine.time);
        break;
    case Action::LoadWorld:
        requestWorld(machine, wire.world);
        break;
    }
}

} // namespace orb::script
