#pragma once

#include "engine/model/elements/kind.h"
#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

namespace orb {

enum class EventKind {
    OnLoad,
    OnUnload,
    OnSize,
    OnCollide,
    OnSeparate,
    OnLeaveBounds,
    OnBreak,
    OnUpdate,
    OnKey,
    OnClick
};
inline constexpr std::array<std::string_view, 10> eventNames{
    "OnLoad",        "OnUnload", "OnSize",   "OnCollide", "OnSeparate",
    "OnLeaveBounds", "OnBreak",  "OnUpdate", "OnKey",     "OnClick"};

constexpr std::string_view nameOf(EventKind kind) {
    return eventNames[static_cast<std::size_t>(kind)];
}

/// A handler: Lua text that is its body, or a file that returns it.
struct Event {
    EventKind kind = EventKind::OnLoad;
    std::string file;
    std::string code;
    int codeLine = 0;     ///< The line at which `code` starts in its source file.
    std::string codeFile; ///< In a run, the source file of `code`. Blank for the world's file.
    Markup markup;

    bool operator==(const Event&) const = default;
};

const Table<Event>& tableOf(const Event& event);

/// Names one Event of a world.
struct HandlerId {
    Id element = Id::None;
    EventKind kind = EventKind::OnLoad;

    bool operator==(const HandlerId&) const = default;
};

struct EventInfo {
    std::string_view parameters;
    std::string_view help;
};

EventInfo infoOf(EventKind kind);

/// Whether Elements of that kind get the event.
bool receives(Kind element, EventKind event);

} // namespace orb
