#include "editor/core/operations/logic/wiring.h"

#include "editor/core/operations/logic/attachments.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

bool isPassedThrough(const World& world, const Element& element) {
    const std::vector<const Element*> shapes =
        element.is<Shape>() ? std::vector{&element} : shapesOf(world, element.id);
    return !shapes.empty() &&
           std::ranges::all_of(shapes, [](const Element* shape) { return shape->as<Shape>().sensor; });
}

void guessTrigger(Wire& wire, const World& world, const Element& source) {
    if (const std::vector<std::string> declared = signalsOf(world, source); !declared.empty()) {
        wire.when = Wire::When::Signal;
        wire.signal = declared.front();
    } else if (source.is<Joint>()) {
        wire.when = Wire::When::Break;
    } else if (source.is<Sprite>()) {
        wire.when = Wire::When::Click;
    }
}

/// Switches off what runs by itself on the Element. Returns false if it has nothing that a Wire could start.
bool holdBack(Element& target) {
    bool canStart = false;
    for (Behaviour& behaviour : allOfType<Behaviour>(target.attachments)) {
        if (behaviour.type == "Mover" || behaviour.type == "Spawner") {
            behaviour.isActive = false;
            canStart = true;
        }
    }
    if (auto* joint = std::get_if<Joint>(&target.data); joint != nullptr && joint->motorForce > 0) {
        joint->throttle = 0;
        canStart = true;
    }
    if (canStart || !allOfType<Behaviour>(target.attachments).empty()) {
        return canStart;
    }
    for (Attachment& attachment : target.attachments) {
        const auto* emitter = std::get_if<Emitter>(&attachment);
        if ((emitter != nullptr && emitter->rate > 0) || std::holds_alternative<Sound>(attachment)) {
            canStart = setField(attachment, "On", "false").has_value();
        }
    }
    return canStart;
}

void guessAction(Wire& wire, Element& target) {
    const auto* sprite = std::get_if<Sprite>(&target.data);
    if (holdBack(target)) {
        wire.action = Wire::Action::Start;
    } else if (target.is<Joint>()) {
        wire.action = Wire::Action::Break;
    } else if (sprite != nullptr && (!target.visible || !sprite->text.empty())) {
        wire.action = Wire::Action::Show;
    } else if (!allOfType<Emitter>(target.attachments).empty() &&
               allOfType<Behaviour>(target.attachments).empty()) {
        wire.action = Wire::Action::Emit;
    } else {
        wire.action = target.visible ? Wire::Action::Release : Wire::Action::Show;
    }
}

} // namespace

WireId addWire(Transaction& edit, Id source, Wire wire) {
    constexpr int keyCount = 10'000;
    wire.key = toInt(edit.newId(Kind::Joint)) % keyCount;
    while (findWire(edit.world().at(source), wire.key) != nullptr) {
        ++wire.key;
    }
    edit.modify(source, [&](Element& changed) { changed.attachments.emplace_back(wire); });
    return {source, wire.key};
}

WireId connectByWire(Transaction& edit, Id source, Id target) {
    const World& world = edit.world();
    Wire wire{.action = Wire::Action::PlaySound, .to = target};
    guessTrigger(wire, world, world.at(source));
    if (target == Id::None) {
        wire.sound = "sounds/switch.wav";
    } else {
        edit.modify(target, [&](Element& changed) { guessAction(wire, changed); });
    }
    const WireId first = addWire(edit, source, wire);
    if (wire.signal == "On" && wire.action == Wire::Action::Start) {
        wire.signal = "Off";
        wire.action = Wire::Action::Stop;
        addWire(edit, source, wire);
    }
    return first;
}

std::vector<std::string> signalsOf(const World& world, const Element& element) {
    std::vector<std::string> all;
    for (const Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
        std::ranges::copy(behaviourType(world.settings.behaviours.get(), behaviour.type).signalNames,
                          std::back_inserter(all));
    }
    return all;
}

void giveSound(Transaction& edit, Id element, const std::string& file, bool loops) {
    const World& world = edit.world();
    const Element& source = world.at(element);
    for (const Behaviour& behaviour : allOfType<Behaviour>(source.attachments)) {
        const std::vector<Parameter>& parameters =
            behaviourType(world.settings.behaviours.get(), behaviour.type).parameters;
        if (const auto sound = std::ranges::find(parameters, ValueKind::Sound, &Parameter::kind);
            sound != parameters.end() && !loops) {
            setParameter(edit, element, behaviour.type, *sound, file);
            return;
        }
    }
    if (loops || source.is<Sprite>()) {
        addSound(edit, element, file);
        return;
    }
    const Wire::When when = source.is<Joint>()               ? Wire::When::Break
                            : isPassedThrough(world, source) ? Wire::When::Enter
                                                             : Wire::When::Hit;
    addWire(edit, element, {.when = when, .action = Wire::Action::PlaySound, .sound = file});
}

} // namespace orb
