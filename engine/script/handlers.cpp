#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/project/behaviour_files.h"
#include "engine/script/machine.h"
#include "engine/script/syntax.h"
#include "engine/script/values.h"

namespace orb::script {

namespace {

std::size_t indexOf(EventKind kind) {
    return static_cast<std::size_t>(kind);
}

std::string chunkNameOf(Id element, EventKind kind) {
    return fmt::format("{} of {}", nameOf(kind), toInt(element));
}

} // namespace

void Machine::admit(Id id) {
    const ElementPtr element = stage->structure().share(id);
    if (!element) {
        return;
    }
    if (!setup.isEditing) {
        counters.admit(*element);
    }
    if (!element->attachments.empty()) {
        behaviours.admit(*element);
        wires.admit(*element);
        effects.admit(*element);
        sounds.admit(*element);
        forgetListeners();
        readsMouse = readsMouse || behaviours.hears(id, EventKind::OnClick);
    }
    if (isCollider(*element)) {
        renewWatch(id);
    }
}

void Machine::bindEvents(const Element& element) {
    for (const Event& event : element.events | std::views::reverse) {
        bindEvent(element.id, event);
    }
}

void Machine::bindEvent(Id element, const Event& event) {
    if (!setup.isEditing && receives(stage->structure().at(element).kind(), event.kind)) {
        setHandler(element, event.kind, Handler{.event = event});
    }
}

void Machine::bindFunction(lua_State* thread, Id element, EventKind kind) {
    const int reference = luaL_ref(thread, LUA_REGISTRYINDEX);
    setHandler(element, kind, reference == LUA_REFNIL ? std::nullopt : std::optional(Handler{reference}));
}

void Machine::copyHandlers(lua_State* thread, Id from, Id to) {
    for (std::size_t kind = 0; kind < handlers_.size(); ++kind) {
        const auto handler = handlers_[kind].find(from);
        if (handler != handlers_[kind].end() && handler->second.event) {
            bindEvent(to, *handler->second.event);
        } else if (handler != handlers_[kind].end()) {
            lua_rawgeti(thread, LUA_REGISTRYINDEX, handler->second.reference);
            bindFunction(thread, to, static_cast<EventKind>(kind));
        }
    }
}

void Machine::unbindAll(Id element) {
    if (const Element* held = stage->structure().find(element);
        held != nullptr && !held->attachments.empty()) {
        behaviours.forget(element);
        wires.forget(element);
        forgetListeners();
    }
    for (std::size_t kind = 0; kind < handlers_.size(); ++kind) {
        if (handlers_[kind].contains(element)) {
            setHandler(element, static_cast<EventKind>(kind), std::nullopt);
        }
    }
    watchedShapes.erase(element);
}

void Machine::reload(const fs::path& file) {
    types = behavioursIn(setup.assets);
    behaviours.reload(file);
    forgetListeners();
    for (const ElementPtr& element : stage->structure().elements()) {
        if (isCollider(*element)) {
            renewWatch(element->id);
        }
    }
    const auto isIt = [&](const std::string& path) {
        return !path.empty() && resolved(setup.assets.find(path).value_or(Asset{}).file) == resolved(file);
    };
    const auto renew = [&](auto& handlers) {
        for (Handler& handler : std::views::values(handlers)) {
            if (handler.event && isIt(handler.event->file)) {
                luaL_unref(lua, LUA_REGISTRYINDEX, handler.reference);
                handler = {.event = handler.event};
            }
        }
    };
    std::ranges::for_each(handlers_, renew);
    std::ranges::for_each(std::views::values(stowed_), renew);
    start([&](lua_State* thread) {
        lua_getfield(thread, LUA_REGISTRYINDEX, "reloadModule");
        lua_pushstring(thread, resolved(file).string().c_str());
        return 2;
    });
}

void Machine::unload(const std::vector<Id>& elements) {
    for (const Id id : elements) {
        if ((handlers_[indexOf(EventKind::OnUnload)].contains(id) ||
             behaviours.hears(id, EventKind::OnUnload)) &&
            unloaded_.insert(id).second) {
            fire(id, EventKind::OnUnload);
            fireQueued();
        }
    }
    unloaded_.clear();
    for (const Id id : elements) {
        // Even if a script has removed all of an Element's handlers, its Events must not be bound again.
        if (const Element* element = stage->structure().find(id);
            element != nullptr && !element->events.empty()) {
            stowed_.try_emplace(id);
        }
    }
}

void Machine::stow(const std::vector<Id>& elements) {
    if (!elements.empty()) {
        forgetListeners();
    }
    for (const Id id : elements) {
        for (std::size_t kind = 0; kind < handlers_.size(); ++kind) {
            if (const auto found = handlers_[kind].find(id); found != handlers_[kind].end()) {
                stowed_[id][static_cast<EventKind>(kind)] = std::exchange(found->second, {});
                setHandler(id, static_cast<EventKind>(kind), std::nullopt);
            }
        }
        watchedShapes.erase(id);
    }
}

void Machine::unstow(const std::vector<Id>& elements) {
    for (const Id id : elements) {
        if (auto stowed = stowed_.extract(id)) {
            for (auto& [kind, handler] : stowed.mapped()) {
                setHandler(id, kind, std::move(handler));
            }
        } else {
            bindEvents(stage->structure().at(id));
        }
    }
    std::ranges::for_each(elements, [&](Id id) { admit(id); });
}

void Machine::leaveWorld() {
    behaviours.leaveWorld();
    wires.leaveWorld();
    effects.leaveWorld();
    sounds.leaveWorld();
    forgetListeners();
    for (std::size_t kind = 0; kind < eventNames.size(); ++kind) {
        std::ranges::for_each(listenersOf(static_cast<EventKind>(kind)),
                              [&](Id listener) { unbindAll(listener); });
    }
    watchedShapes.clear();
    for (const auto& [element, handlers] : std::exchange(stowed_, {})) {
        for (const Handler& handler : std::views::values(handlers)) {
            luaL_unref(lua, LUA_REGISTRYINDEX, handler.reference);
        }
    }
}

std::vector<Id> Machine::listenersOf(EventKind kind) {
    std::optional<std::vector<Id>>& listeners = listeners_[indexOf(kind)];
    if (!listeners) {
        std::set<Id> ids;
        std::ranges::copy(std::views::keys(handlers_[indexOf(kind)]), std::inserter(ids, ids.end()));
        std::ranges::copy(behaviours.listenersOf(kind), std::inserter(ids, ids.end()));
        if (kind == EventKind::OnClick) {
            std::ranges::copy(wires.holdersOf(Wire::When::Click), std::inserter(ids, ids.end()));
        }
        std::erase_if(ids, [&](Id id) { return !stage->structure().contains(id); });
        listeners = stage->inDocumentOrder({ids.begin(), ids.end()});
    }
    return *listeners;
}

void Machine::fire(Id element, EventKind kind, const Pusher& more) {
    fireHandler(element, kind, more);
    behaviours.fire(element, kind, more);
}

void Machine::fireHandler(Id element, EventKind kind, const Pusher& more) {
    auto& handlers = handlers_[indexOf(kind)];
    if (const auto found = handlers.find(element); found == handlers.end() || found->second.isBroken) {
        return;
    }
    start(
        [&](lua_State* thread) {
            if (Handler& handler = handlers.at(element); handler.reference == LUA_NOREF) {
                handler.isBroken = true; // A compile error is reported only once.
                compile(thread, element, Event(*handler.event));
                if (const auto still = handlers.find(element);
                    still != handlers.end() && still->second.reference == LUA_NOREF) {
                    lua_pushvalue(thread, -1);
                    still->second.reference = luaL_ref(thread, LUA_REGISTRYINDEX);
                    still->second.isBroken = false;
                }
            } else {
                lua_rawgeti(thread, LUA_REGISTRYINDEX, handler.reference);
            }
            pushElement(thread, element);
            return 2 + (more ? more(thread) : 0);
        },
        element,
        kind == EventKind::OnBreak || kind == EventKind::OnUnload ? Purpose::Farewell : Purpose::Ordinary);
}

void Machine::fireQueued() {
    const Budget::Running clock(budget);
    while (!queued_.empty() && !budget.isSpent()) {
        const auto [element, kind] = queued_.front();
        queued_.pop_front();
        fire(element, kind);
    }
    if (!queued_.empty() && std::ranges::none_of(messages, &Message::isError)) {
        report({.element = queued_.front().first, .elementName = std::string(nameOf(queued_.front().second))},
               "stopped: handlers kept setting each other off");
    }
    queued_.clear();
}

void Machine::release(Id root) {
    const World& world = stage->structure();
    const auto doomed = [&] {
        std::vector<Id> ids;
        if (world.contains(root)) {
            forEachInTree(world, world.at(root), [&](const Element& element) { ids.push_back(element.id); });
        }
        ids.insert(ids.end(), world.jointsOn(root).begin(), world.jointsOn(root).end());
        return ids;
    };
    for (const Id id : doomed()) {
        if (world.contains(id) && unloaded_.insert(id).second) {
            fire(id, EventKind::OnUnload);
        }
    }
    // Gather the Elements again, since OnUnload handlers may have made or released anything.
    const std::vector<Id> ids = doomed();
    for (const Id id : ids | std::views::reverse) {
        unbindAll(id);
        unloaded_.erase(id);
        forgetSourcesOf(world.at(id));
        if (!setup.isEditing) { // In the editor, an undo can bring the Element back.
            killHandle(lua, id);
        }
        stage->erase(id);
    }
    endTasksOf(ids);
    if (root == world.settings.cameraTarget) {
        WorldSettings settings = world.settings;
        settings.cameraTarget = Id::None;
        stage->setSettings(std::move(settings));
    }
}

void Machine::releaseStrayPieces() {
    for (std::vector<Id> strays; !(strays = stage->takeStrayPieces()).empty();) {
        for (const Id piece : strays) {
            // Keep a Piece that a script has enabled.
            if (const Element* body = stage->find(piece); body != nullptr && !body->as<Body>().enabled) {
                release(piece);
                fireQueued();
            }
        }
    }
}

void Machine::forgetSourcesOf(const Element& released) {
    constexpr std::size_t mostKept = 1000;
    for (const Event& event : released.events) {
        oldSources_.push_back(chunkNameOf(released.id, event.kind));
    }
    for (; oldSources_.size() > mostKept; oldSources_.pop_front()) {
        sources_.erase(oldSources_.front());
    }
}

void Machine::put(Element element) {
    const Id id = element.id;
    const auto sizeOf = [&](const Element* each) {
        const Property<Element>* size = each != nullptr && handlers_[indexOf(EventKind::OnSize)].contains(id)
                                            ? findProperty(tableOf(*each), "Size")
                                            : nullptr;
        return size != nullptr ? size->get(*each) : Value();
    };
    const bool isResized = sizeOf(stage->structure().find(id)) != sizeOf(&element);
    if (const Element* before = stage->structure().find(id);
        before != nullptr && element.is<Sprite>() &&
        before->as<Sprite>().playing != element.as<Sprite>().playing) {
        element.as<Sprite>().playingSince = time;
    }
    orFail(stage->put(std::move(element)));
    if (const Element& now = stage->structure().at(id); now.is<Sprite>() && !setup.isEditing) {
        counters.admit(now);
    }
    if (isResized) {
        queue(id, EventKind::OnSize);
    }
}

void Machine::setHandler(Id element, EventKind kind, std::optional<Handler> handler) {
    auto& handlers = handlers_[indexOf(kind)];
    if (const auto old = handlers.find(element); old != handlers.end()) {
        luaL_unref(lua, LUA_REGISTRYINDEX, old->second.reference);
        handlers.erase(old);
    }
    if (handler) {
        handlers.emplace(element, std::move(*handler));
    }
    listeners_[indexOf(kind)].reset();
    readsMouse = readsMouse || kind == EventKind::OnClick;
    renewWatch(element);
}

void Machine::renewWatch(Id collider) {
    const Element* element = stage->structure().find(collider);
    const auto listens = [&](Id id) {
        return wires.needsTouches(id) ||
               std::ranges::any_of(
                   std::array{EventKind::OnCollide, EventKind::OnSeparate}, [&](EventKind kind) {
                       return handlers_[indexOf(kind)].contains(id) || behaviours.hears(id, kind);
                   });
    };
    if (element != nullptr && isCollider(*element) && (listens(collider) || listens(element->parent))) {
        watchedShapes.insert(collider);
    } else {
        watchedShapes.erase(collider);
    }
}

void Machine::compile(lua_State* thread, Id element, const Event& event) {
    if (event.file.empty()) {
        const std::string& file = event.codeFile.empty() ? setup.worldFile : event.codeFile;
        load(thread, chunkOf(event), chunkNameOf(element, event.kind),
             {file, event.codeLine, element, event.kind});
        return;
    }
    loadFile(thread, event.file);
    lua_call(thread, 0, 1);
    if (!lua_isfunction(thread, -1)) {
        fail("{} must return the function that handles {}", event.file, nameOf(event.kind));
    }
}

} // namespace orb::script
