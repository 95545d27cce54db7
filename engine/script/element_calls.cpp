#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/script/fields.h"

namespace orb::script {

namespace {

int getElements(lua_State* thread) {
    return pushAnswer(thread, std::string(textAt(thread, 2)), idAt(thread, 1));
}

std::size_t choiceAt(lua_State* thread, int index, std::span<const std::string_view> choices) {
    const std::string_view name =
        lua_type(thread, index) == LUA_TSTRING ? textAt(thread, index) : luaL_typename(thread, index);
    const auto found = std::ranges::find_if(
        choices, [&](std::string_view choice) { return equalsIgnoringCase(choice, name); });
    if (found == choices.end()) {
        fail("{} is not one of {}", inQuotes(name), fmt::join(choices, ", "));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

/// Sets fields in the property table's order, as a file is read. Returns the names that were given.
std::set<std::string> setFields(lua_State* thread, Element& element, int table) {
    std::set<std::string> given;
    for (lua_pushnil(thread); lua_next(thread, table) != 0; lua_pop(thread, 1)) {
        if (lua_type(thread, -2) != LUA_TSTRING) {
            fail("properties are given by name, as in {{Mass = 2}}");
        }
        given.emplace(textAt(thread, -2));
    }
    if (given.contains("ID")) {
        fail("an ID cannot be chosen");
    }
    std::vector<std::string> names(given.begin(), given.end());
    std::ranges::stable_sort(names, {},
                             [&](const std::string& name) { return findProperty(tableOf(element), name); });
    for (const std::string& name : names) {
        lua_getfield(thread, table, name.c_str());
        setField(thread, element, name, -1);
        lua_pop(thread, 1);
    }
    return given;
}

Id add(lua_State* thread, Element element, Id parent) {
    Machine& machine = Machine::of(thread);
    charge(thread, sizeof(Element) + element.name.size() + element.meta.size() +
                       (element.is<Shape>() ? element.as<Shape>().points.size() * sizeof(Vec2) : 0));
    const Id id = orFail(machine.stage->newId(element.kind()));
    element.id = id;
    element.parent = parent;
    element.order = machine.stage->structure().nextOrder(parent);
    machine.put(std::move(element));
    machine.admit(id);
    machine.queue(id, EventKind::OnLoad);
    return id;
}

int create(lua_State* thread) {
    const auto kind = static_cast<Kind>(choiceAt(thread, 2, kindNames));
    const Kind parentKind = elementAt(thread, 1).kind();
    if (!canHold(parentKind, kind) || kind == Kind::StaticBody) {
        fail("a {} cannot hold {} {}", nameOf(parentKind), kind == Kind::StaticBody ? "a new" : "a",
             nameOf(kind));
    }
    lua_settop(thread, 3);
    if (lua_isnil(thread, 3)) {
        lua_newtable(thread);
        lua_replace(thread, 3);
    }
    luaL_checktype(thread, 3, LUA_TTABLE);
    if (lua_getfield(thread, 3, "Type") == LUA_TNIL && !typeNamesOf(kind).empty()) {
        fail("a {} needs a Type: one of {}", nameOf(kind), fmt::join(typeNamesOf(kind), ", "));
    }
    Element element = makeElement(
        kind, typeNamesOf(kind).empty() ? 0 : static_cast<int>(choiceAt(thread, 4, typeNamesOf(kind))));
    const std::set<std::string> given = setFields(thread, element, 3);
    if (kind == Kind::Joint) {
        deriveJointDefaults(Machine::of(thread).stage->world(), element,
                            [&](std::string_view name) { return given.contains(std::string(name)); });
    }
    pushElement(thread, add(thread, std::move(element), idAt(thread, 1)));
    return 1;
}

Id cloneTree(lua_State* thread, Id original, Id parent, std::map<Id, Id>& copies) {
    Machine& machine = Machine::of(thread);
    Element copy = *machine.stage->find(original);
    if (copy.is<Body>() && copy.as<Body>().isDynamic() && !machine.setup.isEditing) {
        copy.as<Body>().asleep = false;
    }
    const Id id = add(thread, std::move(copy), parent);
    copies[original] = id;
    machine.copyHandlers(thread, original, id);
    for (const Element* child : machine.stage->structure().children(original)) {
        cloneTree(thread, child->id, id, copies);
    }
    return id;
}

int clone(lua_State* thread) {
    const Element original = elementAt(thread, 1);
    if (original.is<WorldSpace>() || original.is<StaticBody>()) {
        fail("a {} cannot be cloned", nameOf(original.kind()));
    }
    Machine& machine = Machine::of(thread);
    std::map<Id, Id> copies;
    pushElement(thread, cloneTree(thread, original.id, original.parent, copies));
    for (const Id id : std::views::values(copies)) {
        if (Element copy = *machine.stage->find(id); !linkedIdsOf(copy).empty()) {
            remapReferences(copy,
                            [&](Id target) { return copies.contains(target) ? copies.at(target) : target; });
            machine.put(std::move(copy));
        }
    }
    machine.wires.follow(copies);
    return 1;
}

int release(lua_State* thread) {
    const Element& element = Machine::of(thread).stage->structure().at(idAt(thread, 1));
    if (element.is<WorldSpace>() || element.is<StaticBody>()) {
        fail("a {} cannot be released", nameOf(element.kind()));
    }
    Machine::of(thread).release(element.id);
    return 0;
}

int setEventHandler(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.requireRun("setEventHandler");
    const Element element = elementAt(thread, 1);
    const auto event = static_cast<EventKind>(choiceAt(thread, 2, eventNames));
    if (!receives(element.kind(), event)) {
        fail("a {} gets no {}", nameOf(element.kind()), nameOf(event));
    }
    lua_settop(thread, 3);
    if (!lua_isnil(thread, 3)) {
        luaL_checktype(thread, 3, LUA_TFUNCTION);
    }
    machine.bindFunction(thread, element.id, event);
    return 0;
}

} // namespace

std::vector<ApiCall> elementCalls() {
    return {
        {"Element", "getElements", "xpath: string", "List", "Runs XPath from this Element.",
         guarded<getElements>},
        {"Element", "create", "kind: string, properties?: table", "Element",
         "Adds a child. A Shape or a Joint needs a Type.", guarded<create>},
        {"Element", "clone", "", "Element",
         "Copies it, with its children and handlers, to the end of its parent.", guarded<clone>},
        {"Element", "release", "", "",
         "Removes it at once, with its children and Joints. Its queued events are dropped, and its paused "
         "coroutines end.",
         guarded<release>},
        {"Element", "setEventHandler", "event: string, handler?: function", "",
         "Binds, replaces or removes a handler.", guarded<setEventHandler>},
    };
}

} // namespace orb::script
