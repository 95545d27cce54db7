#include "engine/script/behaviours.h"

#include "engine/model/values/value_text.h"
#include "engine/project/behaviour_files.h"
#include "engine/script/machine.h"
#include "engine/script/values.h"

namespace orb::script {
namespace {

constexpr std::array<std::string_view, 2> ownHookNames{"OnIdle", "OnLateUpdate"};

std::string hookName(std::size_t hook) {
    return std::string(hook < eventNames.size() ? eventNames[hook] : ownHookNames[hook - eventNames.size()]);
}

// The metamethods of a Behaviour's table have its Element, its Type and its methods as upvalues.
const int elementUpvalue = lua_upvalueindex(1);
const int typeUpvalue = lua_upvalueindex(2);
const int methodsUpvalue = lua_upvalueindex(3);

/// Returns the parameter that the key at index 2 names, or null for a key that does not start with a capital.
const PropertyInfo* parameterAt(lua_State* thread) {
    const std::string_view name = lua_type(thread, 2) == LUA_TSTRING ? textAt(thread, 2) : "";
    if (name.empty() || name[0] < 'A' || name[0] > 'Z') {
        return nullptr;
    }
    const BehaviourType& type = Machine::of(thread).types->at(lua_tostring(thread, typeUpvalue));
    if (const auto found = std::ranges::find(type.parameters, name, &Parameter::name);
        found != type.parameters.end()) {
        return &*found;
    }
    if (const PropertyInfo* own = findProperty(tableOf(Behaviour()), name)) {
        return own;
    }
    fail("a {} has no {}{}", type.name, inQuotes(name),
         type.parameters.empty()
             ? ""
             : fmt::format("; the nearest name is {}", nearestProperty(name, type.parameters)));
}

int indexBehaviour(lua_State* thread) {
    lua_pushvalue(thread, 2);
    if (lua_gettable(thread, methodsUpvalue) != LUA_TNIL) {
        return 1;
    }
    if (const PropertyInfo* parameter = parameterAt(thread)) {
        const Element& element = Machine::of(thread).stage->structure().at(idAt(thread, elementUpvalue));
        const Behaviour& behaviour = *findBehaviour(element, textAt(thread, typeUpvalue));
        const Property<Behaviour>* own = findProperty(tableOf(behaviour), parameter->name);
        pushValue(thread, *parameter,
                  own != nullptr ? own->get(behaviour) : parameterOf(behaviour, *parameter));
    }
    return 1;
}

int setBehaviourField(lua_State* thread) {
    const PropertyInfo* parameter = parameterAt(thread);
    if (parameter == nullptr) {
        lua_rawset(thread, 1);
        return 0;
    }
    if (parameter->role == Role::Name) {
        fail("Type cannot be changed");
    }
    const std::string text = spellParameter(*parameter, valueAt(thread, 3, *parameter));
    Element element = elementAt(thread, elementUpvalue);
    orFail(setField(*findAttachment(element.attachments, keyOf(Behaviour{lua_tostring(thread, typeUpvalue)})),
                    parameter->name, text));
    Machine::of(thread).put(std::move(element));
    return 0;
}

} // namespace

void Behaviours::admit(const Element& element) {
    if (element.attachments.empty() || attached_.contains(element.id)) {
        return;
    }
    const Id id = element.id;
    std::vector<Attached> all;
    // Loading a class runs Lua, which may change the Element, so the loop reads copies.
    const Kind kind = element.kind();
    const auto attachments = element.attachments; // NOLINT(performance-unnecessary-copy-initialization)
    for (const Behaviour& behaviour : allOfType<Behaviour>(attachments)) {
        const BehaviourType& type = machine_.types->at(behaviour.type);
        const bool works = !type.fault.empty() || type.kinds.contains(kind);
        if (works && std::ranges::find(all, behaviour.type, &Attached::type) == all.end()) {
            all.push_back({behaviour.type, &classNamed(behaviour.type)});
        }
    }
    if (!all.empty()) {
        attached_[id] = std::move(all);
    }
    if (hasHook(id, OnLateUpdate)) {
        late_.insert(id);
    }
}

void Behaviours::forget(Id element) {
    if (const auto gone = attached_.extract(element)) {
        for (const Attached& each : gone.mapped()) {
            luaL_unref(machine_.lua, LUA_REGISTRYINDEX, each.reference != 0 ? each.reference : LUA_NOREF);
        }
        late_.erase(element);
    }
}

void Behaviours::leaveWorld() {
    while (!attached_.empty()) {
        forget(attached_.begin()->first);
    }
}

void Behaviours::reload(const fs::path& file) {
    for (auto& [type, loaded] : classes_) {
        if (resolved(machine_.types->at(type).file) == resolved(file)) {
            load(type, loaded);
        }
    }
    for (const Id id : std::views::keys(attached_)) {
        hasHook(id, OnLateUpdate) ? void(late_.insert(id)) : void(late_.erase(id));
    }
}

bool Behaviours::hears(Id element, EventKind kind) const {
    return hasHook(element, static_cast<std::size_t>(kind)) ||
           (kind == EventKind::OnUpdate && hasHook(element, OnIdle));
}

std::vector<Id> Behaviours::listenersOf(EventKind kind) const {
    std::vector<Id> ids;
    std::ranges::copy_if(std::views::keys(attached_), std::back_inserter(ids),
                         [&](Id id) { return hears(id, kind); });
    return ids;
}

void Behaviours::fire(Id element, EventKind kind, const Pusher& more) {
    call(element, static_cast<std::size_t>(kind), more);
    if (kind == EventKind::OnUpdate) {
        call(element, OnIdle, more);
    }
}

void Behaviours::fireLateUpdate(const Pusher& more) {
    for (const Id id : std::vector(late_.begin(), late_.end())) {
        call(id, OnLateUpdate, more);
        machine_.fireQueued();
    }
}

void Behaviours::push(lua_State* thread, Id element, const std::string& type) {
    if (const auto all = attached_.find(element); all != attached_.end()) {
        if (const auto found = std::ranges::find(all->second, type, &Attached::type);
            found != all->second.end()) {
            pushTable(thread, element, *found);
            return;
        }
    }
    lua_pushnil(thread);
}

const Behaviours::Class& Behaviours::classNamed(const std::string& type) {
    const auto [entry, isNew] = classes_.try_emplace(type);
    if (isNew && !machine_.setup.isEditing) {
        load(type, entry->second);
    }
    return entry->second;
}

void Behaviours::load(const std::string& type, Class& loaded) {
    machine_.attempt([&](lua_State* thread) {
        const std::string path = pathOfBehaviour(type);
        machine_.loadFile(thread, path);
        lua_call(thread, 0, 1);
        if (const BehaviourType& declared = machine_.types->at(type);
            !lua_istable(thread, -1) || !declared.fault.empty()) {
            fail("{}:{}: {}", path, std::max(declared.faultLine, 1),
                 declared.fault.empty() ? "it must return the table that orb.behaviour gives"
                                        : declared.fault);
        }
        if (loaded.reference == 0) {
            lua_pushvalue(thread, -1);
            loaded.reference = luaL_ref(thread, LUA_REGISTRYINDEX);
        }
        // After a reload, the new methods go into the table that running Behaviours already hold.
        const int fresh = lua_gettop(thread);
        lua_rawgeti(thread, LUA_REGISTRYINDEX, loaded.reference);
        for (lua_pushnil(thread); lua_next(thread, fresh) != 0;) {
            lua_pushvalue(thread, -2);
            lua_insert(thread, -2);
            lua_rawset(thread, fresh + 1);
        }
        for (std::size_t hook = 0; hook < HookCount; ++hook, lua_pop(thread, 1)) {
            loaded.hooks[hook] = lua_getfield(thread, fresh, hookName(hook).c_str()) == LUA_TFUNCTION;
        }
    });
}

bool Behaviours::hasHook(Id element, std::size_t hook) const {
    const auto all = attached_.find(element);
    return all != attached_.end() &&
           std::ranges::any_of(all->second, [&](const Attached& each) { return each.loaded->hooks[hook]; });
}

void Behaviours::call(Id element, std::size_t hook, const Pusher& more) {
    const auto is = [&](EventKind kind) { return hook == static_cast<std::size_t>(kind); };
    // A method may release the Element, so it is looked up anew for each Behaviour.
    for (std::size_t i = 0; attached_.contains(element) && i < attached_.at(element).size(); ++i) {
        Attached& attached = attached_.at(element)[i];
        const Element* holder =
            attached.loaded->hooks[hook] ? machine_.stage->structure().find(element) : nullptr;
        if (holder == nullptr) {
            continue;
        }
        const bool isDue = is(EventKind::OnLoad)
                               ? !std::exchange(attached.hasLoaded, true)
                               : is(EventKind::OnUnload) || is(EventKind::OnSeparate) ||
                                     findBehaviour(*holder, attached.type)->isActive == (hook != OnIdle);
        const auto pushCall = [&](lua_State* thread) {
            pushTable(thread, element, attached);
            lua_getfield(thread, -1, hookName(hook).c_str());
            lua_insert(thread, -2);
            return 2 + (more ? more(thread) : 0);
        };
        if (isDue) {
            machine_.start(pushCall, element,
                           is(EventKind::OnBreak) || is(EventKind::OnUnload) ? Machine::Purpose::Farewell
                                                                             : Machine::Purpose::Ordinary);
        }
    }
}

void Behaviours::pushTable(lua_State* thread, Id element, Attached& attached) {
    if (attached.reference != 0) {
        lua_rawgeti(thread, LUA_REGISTRYINDEX, attached.reference);
        return;
    }
    lua_newtable(thread);
    pushElement(thread, element);
    lua_setfield(thread, -2, "Element");
    lua_newtable(thread);
    for (const auto& [name, function] :
         {luaL_Reg{"__index", guarded<indexBehaviour>}, luaL_Reg{"__newindex", guarded<setBehaviourField>}}) {
        pushElement(thread, element);
        lua_pushstring(thread, attached.type.c_str());
        attached.loaded->reference != 0
            ? void(lua_rawgeti(thread, LUA_REGISTRYINDEX, attached.loaded->reference))
            : lua_newtable(thread);
        lua_pushcclosure(thread, function, 3);
        lua_setfield(thread, -2, name);
    }
    lua_pushliteral(thread, "Behaviour");
    lua_setfield(thread, -2, "__metatable");
    lua_setmetatable(thread, -2);
    lua_pushvalue(thread, -1);
    attached.reference = luaL_ref(thread, LUA_REGISTRYINDEX);
}

} // namespace orb::script
