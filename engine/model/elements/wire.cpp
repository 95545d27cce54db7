#include "engine/model/elements/wire.h"

#include "engine/model/elements/table_row.h"

#include <fmt/format.h>

#include <map>

namespace orb {

bool Wire::uses(std::string_view name) const {
    const bool hasOther = needsTouch() || when == When::Signal;
    const std::map<std::string_view, bool> conditional{
        {"By", needsTouch()},
        {"Above", when == When::Hit},
        {"Input", when == When::Press || when == When::LetGo},
        {"Every", when == When::Timer},
        {"Watches", when == When::Counter},
        {"Reaches", when == When::Counter},
        {"Signal", when == When::Signal},
        {"To", hasTarget() && !(hasOther && actsOnOther)},
        {"OnOther", hasTarget() && hasOther},
        {"Radius", action == Action::Explode},
        {"Impulse", action == Action::Explode},
        {"Prefab", action == Action::Spawn},
        {"Plays", action == Action::PlayClip || action == Action::Emit},
        {"Property", action == Action::Set},
        {"Value", action == Action::Set},
        {"Counter", action == Action::Count || action == Action::SetCounter},
        {"Amount", action == Action::Count || action == Action::SetCounter},
        {"Strength", action == Action::Shake},
        {"Seconds", action == Action::Shake},
        {"World", action == Action::LoadWorld},
        {"Volume", !sound.empty()}};
    return !conditional.contains(name) || conditional.at(name);
}

const Table<Wire>& tableOf(const Wire& /*wire*/) {
    constexpr Range times{0, 1'000'000};
    static const Table<Wire> table{
        row<&Wire::key, Wire>({.name = "Key",
                               .help = "Tells it from the Element's other Wires, for prefabs and merges. "
                                       "Left out, the first that is free.",
                               .range = range::notNegative,
                               .topic = Topic::Hidden,
                               .saving = Saving::Always,
                               .role = Role::Name}),
        row<&Wire::when, Wire>({.name = "When",
                                .help = "What sets it off. Enter, Leave, Hit, Break, Click and Signal happen "
                                        "to the Element that has the Wire.",
                                .saving = Saving::Always,
                                .choices = wireTriggerNames}),
        row<&Wire::by, Wire>(
            {.name = "By",
             .help = "Only what has this Name, Class or Behaviour counts. Blank is anything.",
             .spelling = ValueKind::Key}),
        row<&Wire::above, Wire>({.name = "Above",
                                 .help = "Only a hit with a greater impulse counts.",
                                 .unit = "kg·px/s",
                                 .range = range::notNegative}),
        row<&Wire::input, Wire>(
            {.name = "Input", .help = "One of the project's actions, or a key.", .spelling = ValueKind::Key}),
        row<&Wire::every, Wire>({.name = "Every",
                                 .help = "The time between one go and the next.",
                                 .unit = "s",
                                 .range = {0, times.most, true}}),
        row<&Wire::watches, Wire>(
            {.name = "Watches", .help = "The counter that it waits for.", .spelling = ValueKind::Key}),
        row<&Wire::reaches, Wire>(
            {.name = "Reaches",
             .help = "It goes off when the counter comes to this value or passes it, from either side.",
             .scrubStep = 0.1}),
        row<&Wire::signal, Wire>({.name = "Signal",
                                  .help = "What a Behaviour of the Element announces.",
                                  .spelling = ValueKind::Key}),
        row<&Wire::action, Wire>({.name = "Do",
                                  .help = "Start, Stop and Toggle work on Behaviours, motors, Emitters and "
                                          "Sounds. Hide leaves a thing solid, and Release removes it.",
                                  .saving = Saving::Always,
                                  .choices = wireActionNames}),
        row<&Wire::to, Wire>(
            {.name = "To", .help = "What it acts on. With none, the Element that has the Wire."}),
        row<&Wire::actsOnOther, Wire>({.name = "OnOther",
                                       .help = "It acts on what entered, left or hit, in place of To.",
                                       .label = "On the Other"}),
        row<&Wire::radius, Wire>({.name = "Radius",
                                  .help = "How far the blast reaches.",
                                  .unit = "px",
                                  .range = {1, limits::coordinate}}),
        row<&Wire::impulse, Wire>(
            {.name = "Impulse", .help = "The push at the centre of the blast.", .unit = "kg·px/s"}),
        row<&Wire::prefab, Wire>(
            {.name = "Prefab", .help = "What it makes, at the place of To.", .spelling = ValueKind::Prefab}),
        row<&Wire::plays, Wire>(
            {.name = "Plays",
             .help = "The Name of the Clip or the Emitter. For Emit, blank is all of them.",
             .spelling = ValueKind::Key}),
        row<&Wire::property, Wire>({.name = "Property",
                                    .help = "A property, a Behaviour's parameter or a custom property of To.",
                                    .spelling = ValueKind::Key}),
        row<&Wire::value, Wire>({.name = "Value", .help = "The new value, as a file spells it."}),
        row<&Wire::counter, Wire>(
            {.name = "Counter", .help = "The counter that it changes.", .spelling = ValueKind::Key}),
        row<&Wire::amount, Wire>(
            {.name = "Amount", .help = "What Count adds, or what SetCounter sets.", .scrubStep = 0.1}),
        row<&Wire::strength, Wire>({.name = "Strength",
                                    .help = "How far the view jumps at first.",
                                    .unit = "px",
                                    .range = {0, 1000}}),
        row<&Wire::seconds, Wire>({.name = "Seconds",
                                   .help = "How long the view shakes.",
                                   .label = "Lasts",
                                   .unit = "s",
                                   .range = times}),
        row<&Wire::world, Wire>({.name = "World",
                                 .help = "The world that follows. Blank starts this one again.",
                                 .spelling = ValueKind::World}),
        row<&Wire::sound, Wire>(
            {.name = "Sound", .help = "Plays whenever the Wire acts.", .spelling = ValueKind::Sound}),
        row<&Wire::volume, Wire>({.name = "Volume", .help = "1 is as it was recorded.", .range = {0, 4}}),
        row<&Wire::delay, Wire>(
            {.name = "Delay", .help = "How long it waits before it acts.", .unit = "s", .range = times}),
        row<&Wire::isOnce, Wire>({.name = "Once", .help = "It goes off only the first time."}),
    };
    return table;
}

std::string captionOf(const Wire& wire) {
    const bool isNamed = wire.when == Wire::When::Signal && !wire.signal.empty();
    return fmt::format("{} → {}",
                       isNamed ? wire.signal : wireTriggerNames[static_cast<std::size_t>(wire.when)],
                       wireActionNames[static_cast<std::size_t>(wire.action)]);
}

} // namespace orb
