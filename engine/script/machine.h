#pragma once

#include "engine/project/scripts.h"
#include "engine/script/behaviours.h"
#include "engine/script/budget.h"
#include "engine/script/counters.h"
#include "engine/script/held_keys.h"
#include "engine/script/interpreter.h"
#include "engine/script/wires.h"
#include "engine/stage/effects.h"

#include <fmt/format.h>
// lua.hpp is avoided because it declares C linkage, which the C++ build of Lua lacks on some systems.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <deque>
#include <functional>
#include <stdexcept>

namespace orb::script {

/// Throws an exception that becomes a Lua error at the line that made the call.
template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...));
}

template <class Type>
Type orFail(Result<Type> result) {
    if (!result) {
        fail("{}", result.error());
    }
    if constexpr (!std::is_void_v<Type>) {
        return std::move(*result);
    }
}

/// A property that is changing over time. Each step takes it a part of the way.
struct GradualChange {
    Id element;
    std::string_view property;
    std::int64_t steps;
    double (*ease)(double);
    std::function<void(double fraction)> apply;
    std::int64_t stepsDone = 0;
};

/// The state behind an Interpreter, which the bindings share.
class Machine {
public:
    using Pusher = std::function<int(lua_State*)>; ///< Pushes values, and returns how many.

    /// Where a chunk of Lua came from.
    struct Source {
        std::string file;
        int firstLine = 1;
        Id owner = Id::None;
        std::optional<EventKind> event;
    };

    /// Why a coroutine runs. A Farewell is OnBreak, OnUnload or a coroutine they start, and outlives its
    /// Element.
    enum class Purpose { Ordinary, Farewell, Test };

    explicit Machine(ScriptSetup given);
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    static Machine& of(lua_State* thread) { return **static_cast<Machine**>(lua_getextraspace(thread)); }

    // Coroutines: tasks.cpp.

    /// Runs a function as a coroutine until it pauses or ends. `push` pushes the function, then its
    /// arguments.
    void start(const Pusher& push, Id element = Id::None, Purpose purpose = Purpose::Ordinary);
    /// Runs `work` as `start` would run a function, so that what it throws is reported.
    void attempt(const std::function<void(lua_State*)>& work, Id element = Id::None);
    void resumeDue();

    /// Suspends the running coroutine until the time `until`. `orb.pause` must return the result.
    int pause(lua_State* thread, double until);

    /// The time after a wait, which is rounded up to whole steps.
    double timeAfter(double seconds) const;
    std::int64_t stepsFor(double seconds) const;
    void dropWorldTasks();
    void reportWaitingTest();

    /// Pushes a function, or raises its syntax error.
    void load(lua_State* thread, std::string_view code, const std::string& name, Source source);

    /// Pushes the function compiled from the project's Lua file at `path`.
    void loadFile(lua_State* thread, const std::string& path);

    // Events: handlers.cpp.

    /// Call for each Element that has come into play, after its parent, to set its attachments to work.
    void admit(Id id);
    void bindEvents(const Element& element);
    void bindEvent(Id element, const Event& event);

    /// Pops a function and binds it as the Element's handler. Nil unbinds the handler.
    void bindFunction(lua_State* thread, Id element, EventKind kind);
    void copyHandlers(lua_State* thread, Id from, Id to);
    void unbindAll(Id element);
    void reload(const fs::path& file);
    /// Runs OnUnload for Elements that are about to stream out.
    void unload(const std::vector<Id>& elements);
    /// Keeps the handlers of Elements that have streamed out.
    void stow(const std::vector<Id>& elements);
    /// Gives Elements that have streamed in the handlers that they left with, or else their Events.
    void unstow(const std::vector<Id>& elements);
    /// Forgets all that belongs to the world that is ending.
    void leaveWorld();

    /// Returns the Elements that have a handler, a Behaviour or a Wire for `kind`, in document order.
    std::vector<Id> listenersOf(EventKind kind);

    /// Runs the Element's handler, and then its Behaviours. `more` pushes the arguments after `self`.
    void fire(Id element, EventKind kind, const Pusher& more = {});

    /// Fires the event once the running handler has paused or ended.
    void queue(Id element, EventKind kind) { queued_.emplace_back(element, kind); }

    void fireQueued();

    /// Runs OnUnload, then removes the Element with all below it and its Joints. Their paused coroutines end.
    void release(Id root);
    /// The Pieces of released prefabs go at the end of a step, so that a script can still name them until
    /// then.
    void releaseStrayPieces();

    /// Changes or adds an Element, and queues OnSize if that is due.
    void put(Element element);

    /// Call when the running coroutine touches a streamed-out Element. If the coroutine's own Element is also
    /// streamed out, the coroutine ends with no error.
    void suppressErrorIfStreamedOut();
    /// Call when the running coroutine touches a released Element. If `touched` is the coroutine's own
    /// Element, and the coroutine has paused since the release, it ends with no error.
    void excuseIfOrphaned(Id touched);
    void requireRun(std::string_view call) const;

    ScriptSetup setup;
    Budget budget;
    lua_State* lua;
    Stage* stage = nullptr;
    int worldCount = 0; ///< Tells the Elements of this world from those of earlier ones.
    double time = 0;
    std::shared_ptr<const BehaviourTypes> types;
    HeldKeys keys;
    Behaviours behaviours{*this};
    Wires wires{*this};
    Counters counters;
    Effects effects;
    Sounds sounds;
    std::set<Id> breaking; ///< The Elements whose OnBreak is running.
    Vec2 mouse;
    bool readsMouse = false;
    std::set<Id> watchedShapes;
    std::map<std::string, std::shared_ptr<const Prefab>> prefabs; ///< The spawned prefabs, by path.
    /// The path and the resolved file of each name that `require` has found, to spare the disk at every step.
    std::map<std::string, std::pair<std::string, std::string>, std::less<>> modules;
    std::vector<GradualChange> changes;
    std::vector<Message> messages;
    ScriptRequests requests;

private:
    struct Task {
        int reference = LUA_NOREF;
        lua_State* thread = nullptr;
        lua_State* starter = nullptr; ///< The thread that is waiting for this one to pause.
        Id element = Id::None;
        std::string elementName;
        bool isTest = false;
        bool isTestItself = false;
        bool isFarewell = false;
        /// The task's Element was released while it ran, and the task has paused since.
        bool isOrphan = false;
        bool isExcused = false;
        double wakeTime = 0;
    };

    /// A function that is made from its Event only when it is first needed.
    struct Handler {
        int reference = LUA_NOREF;
        std::optional<Event> event;
        bool isBroken = false;
    };

    Task takeWaiting(std::uint64_t key);
    void endTasksOf(const std::vector<Id>& released);
    void forgetSourcesOf(const Element& released);
    void run(Task task, int arguments);
    void report(const Task& task, std::string text);
    void setHandler(Id element, EventKind kind, std::optional<Handler> handler);
    void fireHandler(Id element, EventKind kind, const Pusher& more);

    void forgetListeners() { listeners_ = {}; }

    /// Notes whether anything waits for the touches of a Shape or a TileMap.
    void renewWatch(Id collider);
    void compile(lua_State* thread, Id element, const Event& event);

    std::map<std::uint64_t, Task> waiting_; ///< The paused tasks, in the order in which they paused.
    /// The paused tasks that end with their Elements.
    std::set<std::pair<Id, std::uint64_t>> waitingByElement_;
    std::uint64_t pauseCount_ = 0;
    /// The chunk names of released Elements, whose functions may still be called.
    std::deque<std::string> oldSources_;
    Task* running_ = nullptr;
    /// Keeps the tasks that started a timed-out task from reporting the timeout again.
    bool hasReportedTime_ = false;
    std::map<std::string, Source, std::less<>> sources_; ///< By chunk name.
    std::array<std::map<Id, Handler>, eventNames.size()> handlers_;
    std::array<std::optional<std::vector<Id>>, eventNames.size()> listeners_;
    std::map<Id, std::map<EventKind, Handler>> stowed_;
    std::deque<std::pair<Id, EventKind>> queued_;
    std::set<Id> unloaded_; ///< The Elements being released whose OnUnload has already run.
};

/// Wraps a binding, so that what it throws becomes a Lua error.
template <int (*binding)(lua_State*)>
int guarded(lua_State* thread) {
    try {
        return binding(thread);
    } catch (const std::exception& error) {
        lua_pushstring(thread, error.what());
    }
    luaL_where(thread, 1);
    lua_insert(thread, -2);
    lua_concat(thread, 2);
    return lua_error(thread);
}

/// Opens the libraries that scripts may use, each made safe and repeatable.
void openSandbox(lua_State* lua);

/// Registers `orb`, and the metatables of Elements, lists and values.
void openBindings(lua_State* lua);

} // namespace orb::script
