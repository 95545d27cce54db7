#pragma once

#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

#include <array>

namespace orb {

/// When something happens to the Element that holds it, a Wire does something to that or to another.
struct Wire {
    static constexpr std::string_view tag = "Wire";

    enum class When { Enter, Leave, Hit, Break, Press, LetGo, Click, Begin, Timer, Counter, Signal };
    enum class Action {
        Start,
        Stop,
        Toggle,
        Show,
        Hide,
        Release,
        Break,
        Explode,
        Spawn,
        PlaySound,
        PlayClip,
        Emit,
        Set,
        Count,
        SetCounter,
        Shake,
        LoadWorld
    };

    int key = 0;
    When when = When::Enter;
    std::string by;
    double above = 100;
    std::string input = "use";
    double every = 1;
    std::string watches = "coins";
    double reaches = 1;
    std::string signal;

    Action action = Action::Start;
    Id to = Id::None;
    bool actsOnOther = false;
    double radius = 200;
    double impulse = 1000;
    std::string prefab;
    std::string plays;
    std::string property;
    std::string value;
    std::string counter = "coins";
    double amount = 1;
    double strength = 12;
    double seconds = 0.4;
    std::string world;
    std::string sound;
    double volume = 1;
    double delay = 0;
    bool isOnce = false;
    Markup markup;

    bool operator==(const Wire&) const = default;

    bool needsTouch() const { return when <= When::Hit; }

    /// Whether the action needs an Element to act on or at.
    bool hasTarget() const { return action < Action::Count; }

    /// Whether `name` has any effect, with this When and this Do.
    bool uses(std::string_view name) const;
};

inline constexpr std::array<std::string_view, 11> wireTriggerNames{
    "Enter", "Leave", "Hit", "Break", "Press", "LetGo", "Click", "Begin", "Timer", "Counter", "Signal"};
inline constexpr std::array<std::string_view, 17> wireActionNames{
    "Start",     "Stop",     "Toggle", "Show", "Hide",  "Release",    "Break", "Explode",  "Spawn",
    "PlaySound", "PlayClip", "Emit",   "Set",  "Count", "SetCounter", "Shake", "LoadWorld"};

const Table<Wire>& tableOf(const Wire& wire);

/// Such as "Enter → Start", with a Signal by its own name.
std::string captionOf(const Wire& wire);

/// Names one Wire of a world.
struct WireId {
    Id element = Id::None;
    int key = 0;

    auto operator<=>(const WireId&) const = default;
};

} // namespace orb
