#include "engine/script/wires.h"

#include "engine/model/world/tree.h"
#include "engine/script/machine.h"

namespace orb::script {
namespace {

using When = Wire::When;

/// Whether `by` is blank, or is the Name, the Class or a Behaviour of the item.
bool isMeantBy(const std::string& by, const Element& item) {
    return by.empty() || item.name == by || item.className == by || findBehaviour(item, by) != nullptr;
}

bool hasWire(const Element* element, const std::function<bool(const Wire&)>& test) {
    return element != nullptr && std::ranges::any_of(allOfType<Wire>(element->attachments), test);
}

} // namespace

void Wires::admit(const Element& element) {
    if (machine_.setup.isEditing || allOfType<Wire>(element.attachments).empty()) {
        return;
    }
    machine_.readsMouse =
        machine_.readsMouse || hasWire(&element, [&](const Wire& wire) {
            return wire.when == When::Click || (wire.uses("Input") && machine_.keys.isOfMouse(wire.input));
        });
    for (const Wire& wire : allOfType<Wire>(element.attachments)) {
        if (wire.uses("Input")) {
            machine_.keys.noteAsked(wire.input);
        }
    }
    if (holders_.try_emplace(element.id).second) {
        trigger(element.id, When::Begin);
    }
}

void Wires::forget(Id element) {
    holders_.erase(element);
}

void Wires::leaveWorld() {
    holders_.clear();
    due_.clear();
    acted_.clear();
}

void Wires::follow(const std::map<Id, Id>& copies) {
    const auto made = std::views::values(copies);
    for (Due& due : due_) {
        if (copies.contains(due.wire.to) && std::ranges::find(made, due.source) != made.end()) {
            due.wire.to = copies.at(due.wire.to);
        }
    }
}

bool Wires::needsTouches(Id element) const {
    return holders_.contains(element) &&
           hasWire(machine_.stage->structure().find(element), &Wire::needsTouch);
}

std::vector<Id> Wires::holdersOf(When when) const {
    std::vector<Id> ids;
    std::ranges::copy_if(std::views::keys(holders_), std::back_inserter(ids), [&](Id id) {
        return hasWire(machine_.stage->structure().find(id),
                       [&](const Wire& wire) { return wire.when == when; });
    });
    return ids;
}

void Wires::trigger(Id element, When when, Id other, const std::function<bool(const Wire&)>& test) {
    constexpr std::size_t mostDue = 100'000;
    Stage& stage = *machine_.stage;
    const auto holder = holders_.find(element);
    const ElementPtr source = holder != holders_.end() ? stage.structure().share(element) : nullptr;
    if (!source) {
        return;
    }
    for (const Wire& wire : allOfType<Wire>(source->attachments)) {
        if (wire.when == when && (!test || test(wire)) && due_.size() < mostDue &&
            (!wire.isOnce || holder->second.spent.insert(wire.key).second)) {
            due_.push_back({wire,
                            element,
                            other,
                            {spaceOf(stage.structure(), element), stage.placeOf(element)},
                            wire.delay > 0 ? machine_.timeAfter(wire.delay) : machine_.time});
        }
    }
}

void Wires::hearTouch(Id holder, const Touch& touch, bool begins) {
    const World& world = machine_.stage->structure();
    if (!needsTouches(holder) || !world.contains(touch.other)) {
        return;
    }
    const ElementPtr item = world.share(itemOf(world, touch.other)->id);
    const auto counts = [&](const Wire& wire) {
        return isMeantBy(wire.by, *item) || isMeantBy(wire.by, world.at(touch.other));
    };
    const Contact contact{touch.shape, touch.other, TouchedCell::keyOf(touch.shapeCell),
                          TouchedCell::keyOf(touch.otherCell)};
    std::map<Id, Visitor>& visitors = holders_.at(holder).visitors;
    if (begins) {
        const auto [visitor, isNew] = visitors.try_emplace(item->id, Visitor{item});
        visitor->second.contacts.insert(contact);
        if (isNew) {
            trigger(holder, When::Enter, item->id, counts);
        }
        trigger(holder, When::Hit, item->id,
                [&](const Wire& wire) { return touch.impulse > wire.above && counts(wire); });
    } else if (const auto visitor = visitors.find(item->id); visitor != visitors.end()) {
        visitor->second.contacts.erase(
            contact); // It leaves in `advance`, unless another of its Shapes has come by then.
    }
}

void Wires::hearInput(const std::string& input, bool isDown) {
    for (const Id id : std::views::keys(holders_)) {
        trigger(id, isDown ? When::Press : When::LetGo, Id::None,
                [&](const Wire& wire) { return wire.input == input; });
    }
}

void Wires::hearCounter(const std::string& name, double before, double now) {
    for (const Id id : std::views::keys(holders_)) {
        trigger(id, When::Counter, Id::None, [&](const Wire& wire) {
            return wire.watches == name && before != wire.reaches && std::min(before, now) <= wire.reaches &&
                   wire.reaches <= std::max(before, now);
        });
    }
}

void Wires::advance(double stepSeconds) {
    const World& world = machine_.stage->structure();
    for (auto& entry : holders_) {
        const Id id = entry.first;
        Holder& holder = entry.second;
        trigger(id, When::Timer, Id::None, [&](const Wire& wire) {
            double& elapsed = holder.timers[wire.key] += stepSeconds;
            const bool isUp = elapsed + stepSeconds / 2 > wire.every;
            elapsed -= isUp ? std::max(wire.every, stepSeconds) : 0;
            return isUp;
        });
        for (auto visitor = holder.visitors.begin(); visitor != holder.visitors.end();) {
            const ElementPtr item = visitor->second.item;
            std::erase_if(visitor->second.contacts, [&](const Contact& contact) {
                return !world.contains(std::get<0>(contact)) || !world.contains(std::get<1>(contact));
            });
            if (!visitor->second.contacts.empty()) {
                ++visitor;
                continue;
            }
            const auto isOfPart = [&](const Wire& wire) {
                return std::ranges::any_of(world.children(item->id),
                                           [&](const Element* part) { return isMeantBy(wire.by, *part); });
            };
            trigger(id, When::Leave, item->id,
                    [&](const Wire& wire) { return isMeantBy(wire.by, *item) || isOfPart(wire); });
            visitor = holder.visitors.erase(visitor);
        }
    }
}

void Wires::act() {
    constexpr std::size_t mostNoted = 64;
    // What these set off waits for the next call, so that Wires in a ring cannot hold up a step.
    for (Due& due : std::exchange(due_, {})) {
        if (due.time > machine_.time + 1e-9 || (due.wire.uses("To") && machine_.stage->isAway(due.wire.to))) {
            due_.push_back(std::move(due));
            continue;
        }
        if (acted_.size() < mostNoted) {
            acted_.push_back({due.source, due.wire.key});
        }
        machine_.attempt([&](lua_State* thread) { performWire(thread, due); }, due.source);
        machine_.fireQueued();
    }
}

} // namespace orb::script
