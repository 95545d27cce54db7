#include "engine/script/fields.h"

#include "engine/model/mechanics/mass.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

// The fields of Elements, Layers and the World, which come from the property tables.
namespace orb::script {

namespace {

Stage& stageOf(lua_State* thread) {
    return *Machine::of(thread).stage;
}

const ApiCall* findMethod(std::string_view name) {
    const auto found = std::ranges::find_if(
        apiCalls(), [&](const ApiCall& call) { return call.name == name && call.owner != "orb"; });
    return found == apiCalls().end() ? nullptr : &*found;
}

template <class Record>
const Property<Record>& propertyNamed(const Record& record, std::string_view type, std::string_view name) {
    if (const Property<Record>* property = findProperty(tableOf(record), name)) {
        return *property;
    }
    fail("a {} has no {}; the nearest name is {}", type, inQuotes(name),
         nearestProperty(name, tableOf(record)));
}

/// Pushes a userdata of `type` that belongs to the Element at index 1, and holds it as its user value.
int pushPart(lua_State* thread, const char* type) {
    lua_newuserdatauv(thread, 0, 1);
    lua_pushvalue(thread, 1);
    lua_setiuservalue(thread, -2, 1);
    luaL_setmetatable(thread, type);
    return 1;
}

Id ownerOfPart(lua_State* thread) {
    lua_getiuservalue(thread, 1, 1);
    const Id id = idAt(thread, -1);
    lua_pop(thread, 1);
    return id;
}

/// Pushes a field that is in no property table, such as Kind. Returns false if `name` is not such a field.
bool pushRelation(lua_State* thread, const Element& element, std::string_view name) {
    const World& world = stageOf(thread).structure();
    if (name == "Kind") {
        lua_pushstring(thread, std::string(nameOf(element.kind())).c_str());
    } else if (name == "Parent" || name == "Space") {
        pushElement(thread, name == "Parent" ? element.parent : spaceOf(world, element.id));
    } else if (name == "Children") {
        std::vector<Id> ids;
        std::ranges::transform(world.children(element.id), std::back_inserter(ids), &Element::id);
        pushList(thread, ids);
    } else if (name == "Properties" || name == "Layer") {
        pushPart(thread, name == "Layer" ? "Layer" : "Properties");
    } else {
        return false;
    }
    return true;
}

int indexElement(lua_State* thread) {
    const std::string_view name = textAt(thread, 2);
    if (name == "Alive") {
        lua_pushboolean(thread, isAlive(thread, *handleAt(thread, 1)) ? 1 : 0);
        return 1;
    }
    if (name == "release" && handleAt(thread, 1)->isReleased) {
        lua_pushcfunction(thread, [](lua_State* /*thread*/) { return 0; }); // Releasing twice is allowed.
        return 1;
    }
    const Element& element = *stageOf(thread).find(idAt(thread, 1));
    if (const ApiCall* method = name.empty() || name[0] < 'a' ? nullptr : findMethod(name)) {
        if (method->owner != "Element" && method->owner != nameOf(element.kind()) &&
            !(method->owner == "Body" && element.is<StaticBody>())) {
            fail("only a {} has {}, and this is a {}", method->owner, name, nameOf(element.kind()));
        }
        lua_pushcfunction(thread, method->function);
    } else if (element.is<Body>() && name == "Moment") {
        lua_pushnumber(thread, momentOf(stageOf(thread).structure(), element));
    } else if (element.is<Body>() && element.as<Body>().manual &&
               (name == "Velocity" || name == "AngularVelocity")) {
        const BodyVelocity pace = stageOf(thread).velocityOf(element.id);
        pushValue(thread, *findProperty(bodyTable(), name),
                  name == "Velocity" ? Value(pace.velocity) : Value(pace.spin));
    } else if (!pushRelation(thread, element, name)) {
        static const Element immovable{.data = Body{.mass = infinity, .moment = infinity}};
        const Element& holder =
            element.is<StaticBody>() && findProperty(tableOf(element), name) == nullptr ? immovable : element;
        const Property<Element>& property = propertyNamed(holder, typeNameOf(element), name);
        pushValue(thread, property, property.get(holder));
    }
    return 1;
}

int setElementField(lua_State* thread) {
    Element element = elementAt(thread, 1);
    if (textAt(thread, 2) == "Type" || textAt(thread, 2) == "ID") {
        fail("{} cannot be changed: create another Element", textAt(thread, 2));
    }
    setField(thread, element, textAt(thread, 2), 3);
    idAt(thread, 1); // Reading the value can run a script, which may have released the Element.
    Machine::of(thread).put(std::move(element));
    return 0;
}

int elementText(lua_State* thread) {
    const ElementHandle& handle = *handleAt(thread, 1);
    const Element* element = isAlive(thread, handle) ? stageOf(thread).structure().find(handle.id) : nullptr;
    const std::string name = element == nullptr || element->name.empty() ? "" : ' ' + inQuotes(element->name);
    lua_pushstring(thread, fmt::format("{} {}{}", element != nullptr ? nameOf(element->kind()) : "released",
                                       toInt(handle.id), name)
                               .c_str());
    return 1;
}

void pushCustom(lua_State* thread, const CustomProperty& custom) {
    pushValue(thread, *findProperty(tableOf(custom), "Value"), custom.value);
}

/// Returns the owner's custom properties, with the defaults of its Class.
std::vector<CustomProperty> propertiesOf(lua_State* thread, Id owner) {
    const World& world = stageOf(thread).structure();
    return allPropertiesOf(world.settings.classes.get(), world.at(owner));
}

int indexProperties(lua_State* thread) {
    const std::vector<CustomProperty> all = propertiesOf(thread, ownerOfPart(thread));
    const auto found = std::ranges::find(all, textAt(thread, 2), &CustomProperty::name);
    found != all.end() ? pushCustom(thread, *found) : lua_pushnil(thread);
    return 1;
}

void setCustom(lua_State* thread, std::vector<CustomProperty>& all, std::string_view name, int index) {
    auto found = std::ranges::find(all, name, &CustomProperty::name);
    if (lua_isnil(thread, index) && (found == all.end() || found->type != CustomType::Element)) {
        std::erase_if(all, [&](const CustomProperty& each) { return each.name == name; });
        return;
    }
    if (found == all.end()) {
        if (trimmed(name) != name || name.empty()) {
            fail("{} cannot be the name of a property", inQuotes(name));
        }
        charge(thread, name.size() + sizeof(CustomProperty));
        found = all.insert(all.end(), makeCustomProperty(customTypeAt(thread, index)));
        found->name = name;
    }
    PropertyInfo info = *findProperty(tableOf(*found), "Value");
    info.name = name;
    found->value = valueAt(thread, index, info);
}

int setProperty(lua_State* thread) {
    Element element = *stageOf(thread).find(ownerOfPart(thread));
    setCustom(thread, element.properties, textAt(thread, 2), 3);
    ownerOfPart(thread);
    Machine::of(thread).put(std::move(element));
    return 0;
}

int pairsOfProperties(lua_State* thread) {
    const Id owner = ownerOfPart(thread);
    lua_getfield(thread, LUA_REGISTRYINDEX, "next");
    lua_newtable(thread);
    for (const CustomProperty& custom : propertiesOf(thread, owner)) {
        pushCustom(thread, custom);
        lua_setfield(thread, -2, custom.name.c_str());
    }
    return 2;
}

/// Reads the field named at index 2 of a part of the settings, or sets it if there is a value at 3.
template <class Find>
int accessRecord(lua_State* thread, std::string_view type, const Find& find) {
    const auto& record = find(stageOf(thread).structure().settings);
    const auto& property = propertyNamed(record, type, textAt(thread, 2));
    if (lua_gettop(thread) < 3) {
        pushValue(thread, property, property.get(record));
        return 1;
    }
    if (property.topic == Topic::Hidden) {
        fail("{} cannot be changed", property.name);
    }
    const Value value = valueAt(thread, 3, property);
    WorldSettings settings = stageOf(thread).structure().settings;
    property.set(find(settings), value);
    if (const Element* target = stageOf(thread).structure().find(settings.cameraTarget);
        target != nullptr && !target->is<Body>()) {
        fail("CameraTarget must be a Body");
    }
    orFail(stageOf(thread).setSettings(std::move(settings)));
    return 0;
}

int accessWorld(lua_State* thread) {
    if (textAt(thread, 2) == "Gravity") {
        return accessRecord(thread, "World", [](auto& settings) -> auto& { return settings.physics; });
    }
    return accessRecord(thread, "World", [](auto& settings) -> auto& { return settings; });
}

int accessLayer(lua_State* thread) {
    const Id space = spaceOf(stageOf(thread).structure(), ownerOfPart(thread));
    return accessRecord(thread, "Layer",
                        [space](auto& settings) -> auto& { return *settings.layerOf(space); });
}

/// Calls `visit` for each unreleased item of the list at index 1, with the item on top of the stack.
void forEachAlive(lua_State* thread, const std::function<void()>& visit) {
    luaL_checktype(thread, 1, LUA_TTABLE);
    for (lua_Integer i = 1; lua_rawgeti(thread, 1, i) != LUA_TNIL; ++i) {
        const int top = lua_gettop(thread);
        if (Machine::of(thread).budget.isSpent()) {
            fail("out of time");
        }
        if (const ElementHandle* handle = handleAt(thread, -1);
            handle == nullptr || isAlive(thread, *handle)) {
            visit();
        }
        lua_settop(thread, top - 1);
    }
    lua_pop(thread, 1);
}

int callOnEach(lua_State* thread) {
    const int count = lua_gettop(thread);
    luaL_checkstack(thread, count + 4, nullptr);
    lua_newtable(thread);
    luaL_setmetatable(thread, "List");
    forEachAlive(thread, [&] {
        lua_getfield(thread, -1, lua_tostring(thread, lua_upvalueindex(1)));
        lua_pushvalue(thread, -2);
        for (int i = 2; i <= count; ++i) {
            lua_pushvalue(thread, i);
        }
        lua_call(thread, count, 1);
        lua_rawseti(thread, count + 1, static_cast<lua_Integer>(lua_rawlen(thread, count + 1)) + 1);
    });
    return 1;
}

int indexList(lua_State* thread) {
    if (lua_type(thread, 2) != LUA_TSTRING) {
        return 0;
    }
    if (findMethod(textAt(thread, 2)) == nullptr) {
        fail("a list has no {}: read it from one Element, as in list[1]", inQuotes(textAt(thread, 2)));
    }
    lua_pushcclosure(thread, guarded<callOnEach>, 1);
    return 1;
}

int setOnEach(lua_State* thread) {
    if (lua_type(thread, 2) != LUA_TSTRING) {
        lua_rawset(thread, 1);
        return 0;
    }
    forEachAlive(thread, [&] {
        lua_pushvalue(thread, 3);
        lua_setfield(thread, -2, lua_tostring(thread, 2));
    });
    return 0;
}

int listText(lua_State* thread) {
    lua_pushstring(thread, fmt::format("a list of {}", lua_rawlen(thread, 1)).c_str());
    return 1;
}

} // namespace

void setField(lua_State* thread, Element& element, std::string_view name, int valueIndex) {
    if (name == "Properties" && lua_istable(thread, valueIndex)) {
        const int table = lua_absindex(thread, valueIndex);
        for (lua_pushnil(thread); lua_next(thread, table) != 0; lua_pop(thread, 1)) {
            if (lua_type(thread, -2) != LUA_TSTRING) {
                fail("a property's name must be text");
            }
            setCustom(thread, element.properties, textAt(thread, -2), lua_gettop(thread));
        }
        std::ranges::sort(element.properties, {}, &CustomProperty::name);
    } else if (!element.is<StaticBody>() || findProperty(tableOf(element), name) != nullptr ||
               findProperty(bodyTable(), name) == nullptr) {
        const Property<Element>& property = propertyNamed(element, typeNameOf(element), name);
        property.set(element, valueAt(thread, valueIndex, property));
    }
}

int pushAnswer(lua_State* thread, const std::string& xpath, Id context) {
    Machine& machine = Machine::of(thread);
    const LiveDocument::Answer answer =
        orFail(machine.stage->query(xpath, context, machine.budget.deadline()));
    if (const auto* ids = std::get_if<std::vector<Id>>(&answer)) {
        pushList(thread, *ids);
    } else if (const auto* number = std::get_if<double>(&answer)) {
        pushValue(thread, {.kind = ValueKind::Number}, *number);
    } else if (const auto* flag = std::get_if<bool>(&answer)) {
        lua_pushboolean(thread, *flag ? 1 : 0);
    } else {
        lua_pushstring(thread, std::get<std::string>(answer).c_str());
    }
    return 1;
}

void openBindings(lua_State* lua) {
    openValues(lua);
    lua_getglobal(lua, "next");
    lua_setfield(lua, LUA_REGISTRYINDEX, "next");
    defineType(lua, "Element",
               {{"__index", guarded<indexElement>},
                {"__newindex", guarded<setElementField>},
                {"__tostring", guarded<elementText>}});
    defineType(lua, "Properties",
               {{"__index", guarded<indexProperties>},
                {"__newindex", guarded<setProperty>},
                {"__pairs", guarded<pairsOfProperties>}});
    defineType(lua, "Layer", {{"__index", guarded<accessLayer>}, {"__newindex", guarded<accessLayer>}});
    defineType(lua, "World", {{"__index", guarded<accessWorld>}, {"__newindex", guarded<accessWorld>}});
    defineType(
        lua, "List",
        {{"__index", guarded<indexList>}, {"__newindex", guarded<setOnEach>}, {"__tostring", listText}});
    lua_newtable(lua);
    for (const ApiCall& call : apiCalls()) {
        if (call.owner == "orb") {
            lua_pushcfunction(lua, call.function);
            lua_setfield(lua, -2, std::string(call.name).c_str());
        }
    }
    lua_newuserdatauv(lua, 0, 0);
    luaL_setmetatable(lua, "World");
    lua_setfield(lua, -2, "world");
    lua_setglobal(lua, "orb");
}

} // namespace orb::script
