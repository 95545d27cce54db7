#pragma once

#include "engine/model/elements/element.h"
#include "engine/platform/files.h"

#include <bitset>
#include <set>

struct lua_State;

namespace orb::script {

class Machine;

/// The Behaviours of a run. Each is a Lua table, whose methods come from its file and its parameters from its
/// Element.
class Behaviours {
public:
    using Pusher = std::function<int(lua_State*)>;

    explicit Behaviours(Machine& machine) : machine_(machine) {}

    /// Call for each Element that comes into play. It loads the files that have not been needed before.
    void admit(const Element& element);
    void forget(Id element);
    void leaveWorld();
    void reload(const fs::path& file);

    /// Whether a Behaviour of the Element has a method for the event.
    bool hears(Id element, EventKind kind) const;
    /// The Elements for which `hears` holds, whether or not they are streamed in.
    std::vector<Id> listenersOf(EventKind kind) const;
    /// Calls the method of each of the Element's Behaviours. `more` pushes the arguments after `self`.
    void fire(Id element, EventKind kind, const Pusher& more);
    /// Calls OnLateUpdate, in the order of the IDs.
    void fireLateUpdate(const Pusher& more);

    /// Pushes the table of the Element's Behaviour, or nil if it has none of that Type.
    void push(lua_State* thread, Id element, const std::string& type);

private:
    /// The methods that the engine calls: one for each event, and then these.
    enum Hook : std::size_t { OnIdle = eventNames.size(), OnLateUpdate, HookCount };

    struct Class {
        int reference = 0; ///< Of the table that its file has returned. It is 0 if there is none.
        std::bitset<HookCount> hooks;
    };

    struct Attached {
        std::string type;
        const Class* loaded;
        int reference = 0; ///< Of its own table. It is 0 until that is needed.
        bool hasLoaded = false;
    };

    const Class& classNamed(const std::string& type);
    void load(const std::string& type, Class& loaded);
    bool hasHook(Id element, std::size_t hook) const;
    void call(Id element, std::size_t hook, const Pusher& more);
    void pushTable(lua_State* thread, Id element, Attached& attached);

    Machine& machine_;
    std::map<std::string, Class> classes_;
    std::map<Id, std::vector<Attached>> attached_;
    std::set<Id> late_; ///< The Elements that have an OnLateUpdate.
};

} // namespace orb::script
