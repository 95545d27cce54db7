#include "editor/core/inspect/event_rows.h"

#include "engine/model/values/text.h"

#include <fmt/format.h>

namespace orb {

namespace {

Row rowFor(Id id, const Event& event) {
    PropertyInfo info = *findProperty(tableOf(event), "File");
    info.help = infoOf(event.kind).help;
    info.name = nameOf(event.kind);
    info.label = info.name;
    Row row = makeRow("Event", info, event.file);
    row.isDefault = false;
    row.handler = {id, event.kind};
    row.revise = [id, kind = event.kind](Transaction& edit, const Revision& revision) {
        modifyEvent(edit, id, kind,
                    [&](Event& own) { own.file = std::get<std::string>(revision(own.file)); });
    };
    row.remove = [id, kind = event.kind](Transaction& edit) {
        edit.modify(id, [&](Element& element) {
            element.events.erase(std::ranges::find(element.events, kind, &Event::kind));
        });
    };
    return row;
}

} // namespace

Section eventSection(const Element& element) {
    Section section{.title = "Events", .startsFolded = element.events.empty(), .actionTitle = "Add Event"};
    for (std::size_t i = 0; i < eventNames.size(); ++i) {
        const auto kind = static_cast<EventKind>(i);
        if (const auto event = std::ranges::find(element.events, kind, &Event::kind);
            event != element.events.end()) {
            section.rows.push_back(rowFor(element.id, *event));
        } else if (receives(element.kind(), kind)) {
            section.actions.push_back(
                {std::string(nameOf(kind)),
                 [id = element.id, kind](Transaction& edit) {
                     edit.modify(id, [&](Element& own) { own.events.push_back({.kind = kind}); });
                 },
                 {{element.id, kind}}});
        }
    }
    return section;
}

Section sharedEventSection(const World& world, const Ids& ids) {
    Section section{.title = "Events", .startsFolded = true, .actionTitle = "Add Event to All"};
    Ids targets = ids;
    std::ranges::sort(targets);
    for (const Id id : ids) {
        if (const Element* shape = soleShapeOf(world, world.at(id))) {
            targets.push_back(shape->id);
        }
    }
    for (std::size_t i = 0; i < eventNames.size(); ++i) {
        const auto kind = static_cast<EventKind>(i);
        // A Body stands for its only Shape, but only where it cannot have the Event itself.
        Ids receivers;
        std::ranges::copy_if(targets, std::back_inserter(receivers),
                             [&](Id id) { return receives(world.at(id).kind(), kind); });
        receivers.resize(std::min(receivers.size(), ids.size()));
        const auto owner =
            std::ranges::find_if(receivers, [&](Id id) { return findEvent(world, id, kind) != nullptr; });
        if (receivers.size() < ids.size()) {
            continue;
        }
        Event model{.kind = kind};
        if (owner != receivers.end()) {
            std::tie(model.code, model.file) =
                std::tie(findEvent(world, *owner, kind)->code, findEvent(world, *owner, kind)->file);
        }
        const auto addToAll = [=](Transaction& edit) {
            for (const Id id : receivers) {
                if (findEvent(edit.world(), id, kind) == nullptr) {
                    edit.modify(id, [&](Element& own) { own.events.push_back(model); });
                }
            }
        };
        section.actions.push_back(
            {fmt::format("{}{}", nameOf(kind), owner != receivers.end() ? ": copy to the others" : ""),
             addToAll});
    }
    return section;
}

const Event* findEvent(const World& world, Id element, EventKind kind) {
    const Element* owner = world.find(element);
    if (owner == nullptr) {
        return nullptr;
    }
    const auto event = std::ranges::find(owner->events, kind, &Event::kind);
    return event == owner->events.end() ? nullptr : &*event;
}

void modifyEvent(Transaction& edit, Id element, EventKind kind, const std::function<void(Event&)>& change) {
    if (findEvent(edit.world(), element, kind) == nullptr) {
        Transaction::refuse("That Event is no longer in the world");
    }
    edit.modify(element,
                [&](Element& owner) { change(*std::ranges::find(owner.events, kind, &Event::kind)); });
}

} // namespace orb
