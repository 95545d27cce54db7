#include "engine/script/acts.h"

#include "engine/model/world/tree.h"

namespace orb::script {
namespace {

/// The Elements at or below `root` that have attachments.
std::vector<Id> holdersWithin(const World& world, Id root) {
    std::vector<Id> ids;
    forEachInTree(world, world.at(root), [&](const Element& element) {
        if (!element.attachments.empty()) {
            ids.push_back(element.id);
        }
    });
    return ids;
}

/// The Element if it is a motor, or the motors on a Body. Those of a vehicle are left to its Behaviours.
std::vector<Id> motorsOf(const World& world, const Element& root) {
    std::vector<Id> motors{root.id};
    if (root.is<Body>()) {
        motors.assign(world.jointsOn(root.id).begin(), world.jointsOn(root.id).end());
    }
    std::erase_if(motors, [&](Id id) {
        const auto* joint = std::get_if<Joint>(&world.at(id).data);
        return joint == nullptr || !joint->takesMotor() || joint->motorForce == 0 ||
               findBehaviour(root, "Driver") != nullptr;
    });
    return motors;
}

/// The switch of a Behaviour, an Emitter with a steady stream, or a Sound. Null for any other attachment.
template <class AnyAttachment>
auto* switchOf(AnyAttachment& attachment) {
    auto* behaviour = std::get_if<Behaviour>(&attachment);
    auto* emitter = std::get_if<Emitter>(&attachment);
    auto* sound = std::get_if<Sound>(&attachment);
    return behaviour != nullptr                      ? &behaviour->isActive
           : emitter != nullptr && emitter->rate > 0 ? &emitter->isOn
           : sound != nullptr                        ? &sound->isOn
                                                     : nullptr;
}

} // namespace

void setRunning(Machine& machine, Id root, bool isRunning) {
    const World& world = machine.stage->structure();
    for (const Id id : holdersWithin(world, root)) {
        Element element = *machine.stage->find(id);
        for (Attachment& attachment : element.attachments) {
            bool* isOn = switchOf(attachment);
            const bool changes = isOn != nullptr && std::exchange(*isOn, isRunning) != isRunning;
            if (auto* emitter = std::get_if<Emitter>(&attachment);
                emitter != nullptr && changes && !machine.setup.isEditing) {
                (isRunning ? emitter->onAt : emitter->offAt) = machine.time;
            }
        }
        machine.put(std::move(element));
    }
    for (const Id id : motorsOf(world, world.at(root))) {
        Element motor = *machine.stage->find(id);
        motor.as<Joint>().throttle = isRunning ? 1 : 0;
        machine.put(std::move(motor));
    }
}

bool isRunning(Machine& machine, Id root) {
    const World& world = machine.stage->structure();
    const auto isOn = [](const Attachment& attachment) {
        return switchOf(attachment) != nullptr && *switchOf(attachment);
    };
    return std::ranges::any_of(holdersWithin(world, root),
                               [&](Id id) { return std::ranges::any_of(world.at(id).attachments, isOn); }) ||
           std::ranges::any_of(motorsOf(world, world.at(root)),
                               [&](Id id) { return world.at(id).as<Joint>().throttle != 0; });
}

void shatter(Machine& machine, Id id) {
    if (!machine.breaking.insert(id).second) {
        return; // Its own OnBreak has asked for it again.
    }
    machine.stage->shatter(id);
    machine.wires.trigger(id, Wire::When::Break);
    machine.fire(id, EventKind::OnBreak);
    machine.release(id);
    machine.breaking.erase(id);
}

bool playClip(Machine& machine, Id root, const std::string& name, bool restarts) {
    const World& world = machine.stage->structure();
    bool isFound = false;
    for (const Id id : holdersWithin(world, root)) {
        if (!world.at(id).is<Sprite>() || findClip(world.at(id), name) == nullptr) {
            continue;
        }
        isFound = true;
        if (restarts || world.at(id).as<Sprite>().playing != name) {
            Element element = world.at(id);
            element.as<Sprite>().playing = name;
            element.as<Sprite>().playingSince = machine.time;
            machine.put(std::move(element));
        }
    }
    return isFound;
}

void emitBursts(Machine& machine, Id root, const std::string& name, std::optional<int> count) {
    const World& world = machine.stage->structure();
    for (const Id id : holdersWithin(world, root)) {
        for (std::size_t i = 0; i < world.at(id).attachments.size(); ++i) {
            const auto* emitter = std::get_if<Emitter>(&world.at(id).attachments[i]);
            if (emitter != nullptr && (name.empty() || emitter->name == name)) {
                machine.effects.burst(*machine.stage, id, i, count, machine.time);
            }
        }
    }
}

void setCounter(Machine& machine, const std::string& name, double value) {
    const double before = machine.counters.valueOf(name);
    if (!std::isfinite(value)) {
        fail("the counter {} would be too large", inQuotes(name));
    }
    machine.counters.set(name, value);
    machine.counters.show(*machine.stage);
    machine.wires.hearCounter(name, before, value);
}

void requestWorld(Machine& machine, const std::string& path) {
    machine.requests.restarts = path.empty();
    if (path.empty()) {
        return;
    }
    // A game that is not replayed keeps no world that it has left.
    ReadFiles own;
    machine.requests.nextWorld =
        orFail((machine.setup.files ? *machine.setup.files : own).levelAt(machine.setup.assets, path));
    machine.requests.nextWorldFile = machine.setup.assets.find(path).value_or(Asset{path}).file.string();
}

} // namespace orb::script
