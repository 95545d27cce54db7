#include "engine/model/elements/event.h"

#include "engine/model/elements/table_row.h"

namespace orb {

const Table<Event>& tableOf(const Event& /*event*/) {
    static const Table<Event> table{
        row<&Event::kind, Event>({.name = "Name",
                                  .help = "When it runs. The element's text is the handler's body.",
                                  .saving = Saving::Always,
                                  .choices = eventNames,
                                  .role = Role::Name}),
        row<&Event::file, Event>({.name = "File",
                                  .help = "A Lua file that returns the handler, in place of the text.",
                                  .spelling = ValueKind::Path}),
    };
    return table;
}

EventInfo infoOf(EventKind kind) {
    constexpr std::array<EventInfo, eventNames.size()> infos{{
        {"self", "It has entered the running world, along with the rest of its batch."},
        {"self", "It is about to be released or to stream out, or the world to end."},
        {"self", "Its Size has changed; for a gradual change, once at the start."},
        {"self, other, contact",
         "It has begun to touch a Shape or a tile. The contact has point, normal (from "
         "self to other) and impulse, and for a tile also cell and tile."},
        {"self, other, contact", "It has ceased to touch a Shape or a TileMap that is still there."},
        {"self", "Its centre has left the Bounds, and it has been disabled."},
        {"self", "It has broken or snapped."},
        {"self, dt", "Every step, before the physics."},
        {"self, key, down", "A key or a mouse button has gone down or up."},
        {"self, point",
         "It is the front one, of the Sprites with this handler, under a press of the left button."},
    }};
    return infos[static_cast<std::size_t>(kind)];
}

bool receives(Kind element, EventKind event) {
    switch (event) {
    case EventKind::OnCollide:
    case EventKind::OnSeparate:
        return element == Kind::Shape || element == Kind::TileMap;
    case EventKind::OnLeaveBounds:
        return element == Kind::Body;
    case EventKind::OnBreak:
        return element == Kind::Body || element == Kind::Joint;
    case EventKind::OnClick:
        return element == Kind::Sprite;
    default:
        return true;
    }
}

} // namespace orb
