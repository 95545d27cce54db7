#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/script/acts.h"
#include "engine/script/fields.h"

#include <sstream>

namespace orb::script {

namespace {

int getElementsOfWorld(lua_State* thread) {
    return pushAnswer(thread, std::string(textAt(thread, 1)), Id::None);
}

int find(lua_State* thread) {
    pushElement(thread, Machine::of(thread).stage->named(std::string(textAt(thread, 1))));
    return 1;
}

int get(lua_State* thread) {
    const auto id = static_cast<Id>(
        std::clamp<lua_Integer>(luaL_checkinteger(thread, 1), 0, std::numeric_limits<int>::max()));
    pushElement(thread, Machine::of(thread).stage->structure().contains(id) ? id : Id::None);
    return 1;
}

std::set<std::string> wordsOf(const std::string& text) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    return {std::istream_iterator<std::string>(stream), {}};
}

template <bool needsAll>
int withFlags(lua_State* thread) {
    std::set<std::string> wanted;
    for (int i = 1; i <= std::max(1, lua_gettop(thread)); ++i) {
        wanted.merge(wordsOf(std::string(textAt(thread, i))));
    }
    const World& world = Machine::of(thread).stage->structure();
    std::vector<Id> found;
    for (const Layer& layer : world.settings.layers) {
        for (const Element* child : world.children(layer.space)) {
            if (child->is<Body>() && (wanted.empty() || !child->as<Body>().flags.empty())) {
                const std::set<std::string> own = wordsOf(child->as<Body>().flags);
                const auto count = std::ranges::count_if(
                    own, [&](const std::string& word) { return wanted.contains(word); });
                if (needsAll ? count == std::ssize(wanted) : count > 0) {
                    found.push_back(child->id);
                }
            }
        }
    }
    pushList(thread, found);
    return 1;
}

int vec(lua_State* thread) {
    pushVector(thread, {luaL_checknumber(thread, 1), luaL_checknumber(thread, 2)});
    return 1;
}

int run(lua_State* thread) {
    luaL_checktype(thread, 1, LUA_TFUNCTION);
    const int count = lua_gettop(thread);
    Machine::of(thread).start([&](lua_State* started) {
        luaL_checkstack(started, count, nullptr);
        lua_xmove(thread, started, count);
        return count;
    });
    return 0;
}

/// Returns the time at which the gradual change at `index` ends, or the last of a list of changes.
double endOf(lua_State* thread, int index) {
    luaL_checktype(thread, index, LUA_TTABLE);
    lua_pushliteral(thread, "ends");
    double latest = lua_rawget(thread, index) == LUA_TNUMBER ? lua_tonumber(thread, -1) : 0;
    for (lua_Integer i = 1; index == 1 && lua_rawgeti(thread, 1, i) != LUA_TNIL; ++i, lua_settop(thread, 1)) {
        latest = std::max(latest, endOf(thread, lua_gettop(thread)));
    }
    return latest;
}

int pause(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    const double seconds = lua_isnoneornil(thread, 1) ? 0
                           : lua_istable(thread, 1)   ? std::max(0.0, endOf(thread, 1) - machine.time)
                                                      : luaL_checknumber(thread, 1);
    if (!(seconds >= 0)) {
        fail("a pause cannot last {} seconds", seconds);
    }
    return machine.pause(thread, machine.timeAfter(seconds));
}

int time(lua_State* thread) {
    lua_pushnumber(thread, Machine::of(thread).time);
    return 1;
}

std::string keyAt(lua_State* thread, int index) {
    const std::string_view key = textAt(thread, index);
    orFail(checkKeyName(key));
    return std::string(key);
}

int keyDown(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    const std::string key = keyAt(thread, 1);
    machine.readsMouse = machine.readsMouse || key.starts_with("Mouse");
    machine.keys.noteAsked(key);
    lua_pushboolean(thread, machine.keys.isDown(key) ? 1 : 0);
    return 1;
}

int mouseOnScreen(lua_State* thread) {
    Machine::of(thread).readsMouse = true;
    pushVector(thread, Machine::of(thread).mouse);
    return 1;
}

void send(lua_State* thread, PlayerInput input) {
    Machine::of(thread).requireRun("Input");
    charge(thread, sizeof(PlayerInput));
    Machine::of(thread).requests.inputs.push_back(std::move(input));
}

template <bool isDown>
int changeKey(lua_State* thread) {
    send(thread, KeyChange{keyAt(thread, 1), isDown});
    return 0;
}

int moveMouse(lua_State* thread) {
    int index = 1;
    send(thread, MouseMove{limits::clamped(takePoint(thread, index))});
    return 0;
}

int loadWorld(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.requireRun("orb.loadWorld");
    if (!lua_isnone(thread, 1) && textAt(thread, 1).empty()) {
        fail("the project has no world \"\"");
    }
    requestWorld(machine, std::string(lua_isnone(thread, 1) ? "" : textAt(thread, 1)));
    return 0;
}

int quit(lua_State* thread) {
    Machine::of(thread).requireRun("orb.quit");
    Machine::of(thread).requests.quits = true;
    return 0;
}

} // namespace

std::vector<ApiCall> orbCalls() {
    return {
        {"orb", "find", "name: string", "Element?", "The first Element with this Name, in document order.",
         guarded<find>},
        {"orb", "get", "id: integer", "Element?", "The Element with this ID.", guarded<get>},
        {"orb", "getElements", "xpath: string", "List",
         "Runs XPath 1.0 over the live world, default values included. A count or a string comes back as "
         "such.",
         guarded<getElementsOfWorld>},
        {"orb", "withAllFlags", "flags: string", "List", "The Bodies whose Flags have all of these words.",
         guarded<withFlags<true>>},
        {"orb", "withAnyFlags", "flags: string", "List", "The Bodies whose Flags have any of these words.",
         guarded<withFlags<false>>},
        {"orb", "vec", "x: number, y: number", "Vector",
         "A vector, with arithmetic and the methods length, normalized and dot.", guarded<vec>},
        {"orb", "run", "body: function, ...: any", "",
         "Starts a coroutine, which runs at once until it pauses.", guarded<run>},
        {"orb", "pause", "wait?: number|Change", "",
         "Waits for seconds, rounded up to whole steps, or for a gradual change to end. 0 is one step.",
         guarded<pause>},
        {"orb", "time", "", "number", "Simulated seconds since the run began, across worlds.", guarded<time>},
        {"orb", "keyDown", "key: string", "boolean", "Whether a key or a mouse button is held.",
         guarded<keyDown>},
        {"orb", "mouse", "", "Vector", "The pointer, in pixels of the Resolution.", guarded<mouseOnScreen>},
        {"orb", "loadWorld", "path?: string", "",
         "After this step, ends the world and starts another. Only globals, counters, the time and a test "
         "script go on. With no path, this world starts again, with the counters that it began with.",
         guarded<loadWorld>},
        {"orb", "quit", "", "", "Ends the run after this step.", guarded<quit>},
        {"orb", "pressKey", "key: string", "", "For a test: the key goes down on the next step.",
         guarded<changeKey<true>>},
        {"orb", "releaseKey", "key: string", "", "For a test: the key goes up on the next step.",
         guarded<changeKey<false>>},
        {"orb", "moveMouse", "x: number, y: number", "",
         "For a test: the pointer moves there on the next step.", guarded<moveMouse>},
    };
}

} // namespace orb::script
