#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/script/acts.h"
#include "engine/script/fields.h"
#include "engine/script/values.h"

namespace orb::script {
namespace {

int declareBehaviour(lua_State* thread) {
    luaL_checktype(thread, 1, LUA_TTABLE);
    lua_newtable(thread);
    return 1;
}

int behaviourOf(lua_State* thread) {
    Machine::of(thread).behaviours.push(thread, idAt(thread, 1), std::string(textAt(thread, 2)));
    return 1;
}

int signal(lua_State* thread) {
    const World& world = Machine::of(thread).stage->structure();
    const Element* other = lua_isnoneornil(thread, 3) ? nullptr : itemOf(world, idAt(thread, 3));
    Machine::of(thread).wires.trigger(
        idAt(thread, 1), Wire::When::Signal, other != nullptr ? other->id : Id::None,
        [name = textAt(thread, 2)](const Wire& wire) { return wire.signal == name; });
    return 0;
}

template <bool runs>
int startOrStop(lua_State* thread) {
    setRunning(Machine::of(thread), idAt(thread, 1), runs);
    return 0;
}

int shatterElement(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.requireRun("shatter");
    const Element element = elementAt(thread, 1);
    if (!receives(element.kind(), EventKind::OnBreak)) {
        fail("only a Body or a Joint can break, and this is a {}", nameOf(element.kind()));
    }
    shatter(machine, element.id);
    return 0;
}

int boundsOfElement(lua_State* thread) {
    Stage& stage = *Machine::of(thread).stage;
    const World& world = stage.structure();
    const Id id = idAt(thread, 1);
    const Vec2 place = stage.placeOf(id);
    Rect box = Rect::none();
    for (const bool countsSensors : {false, true}) {
        for (const Element* shape :
             world.at(id).is<Shape>() ? std::vector{&world.at(id)} : shapesOf(world, id)) {
            if (shape->as<Shape>().sensor == countsSensors) {
                box.include(frameOf(world, shape->parent).bounds(contourOf(*shape, 16)));
            }
        }
        if (!box.isNone()) {
            break;
        }
    }
    box = box.isNone() ? treeBounds(world, world.at(id)) : box;
    pushValue(thread, {.kind = ValueKind::Box}, box.isNone() ? Rect::around(place, 0) : box);
    return 1;
}

int toLayer(lua_State* thread) {
    int index = 2;
    const Vec2 point = takePoint(thread, index);
    pushVector(thread, Machine::of(thread).stage->frameOf(idAt(thread, 1))(point));
    return 1;
}

int jointsOfBody(lua_State* thread) {
    Stage& stage = *Machine::of(thread).stage;
    const std::set<Id>& joints = stage.structure().jointsOn(idAt(thread, 1));
    pushList(thread, stage.inDocumentOrder({joints.begin(), joints.end()}));
    return 1;
}

int counter(lua_State* thread) {
    pushValue(thread, {.kind = ValueKind::Number},
              Machine::of(thread).counters.valueOf(std::string(textAt(thread, 1))));
    return 1;
}

int setCounterCall(lua_State* thread) {
    Machine::of(thread).requireRun("orb.setCounter");
    charge(thread, textAt(thread, 1).size() + sizeof(std::string));
    setCounter(Machine::of(thread), std::string(textAt(thread, 1)), numberAt(thread, 2));
    return 0;
}

template <bool (HeldKeys::*ask)(std::string_view) const>
int askInput(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    const std::string_view input = textAt(thread, 1);
    orFail(machine.keys.check(input));
    machine.keys.noteAsked(input);
    machine.readsMouse = machine.readsMouse || machine.keys.isOfMouse(input);
    lua_pushboolean(thread, (machine.keys.*ask)(input) ? 1 : 0);
    return 1;
}

} // namespace

std::vector<ApiCall> gameCalls() {
    return {
        {"orb", "behaviour", "declaration: table", "table",
         "Declares the Behaviour of this file, and gives the table for its methods.",
         guarded<declareBehaviour>},
        {"orb", "counter", "name: string", "number",
         "A counter's value. It is 0 at first, and lasts from world to world.", guarded<counter>},
        {"orb", "setCounter", "name: string, value: number", "",
         "Sets a counter. Wires and the Text of Sprites follow it.", guarded<setCounterCall>},
        {"orb", "held", "input: string", "boolean", "Whether an action of the project, or a key, is held.",
         guarded<askInput<&HeldKeys::isDown>>},
        {"orb", "pressed", "input: string", "boolean",
         "Whether an action or a key has gone down in this step.", guarded<askInput<&HeldKeys::wasPressed>>},
        {"Element", "behaviour", "type: string", "Behaviour?",
         "Its Behaviour of that Type, with the parameters as fields.", guarded<behaviourOf>},
        {"Element", "signal", "name: string, other?: Element", "",
         "Sets off its Wires that wait for this Signal.", guarded<signal>},
        {"Element", "start", "", "",
         "Starts its Behaviours, Emitters, Sounds and motors, and those of its parts.",
         guarded<startOrStop<true>>},
        {"Element", "stop", "", "", "Stops them.", guarded<startOrStop<false>>},
        {"Element", "shatter", "", "", "Breaks a Body or a Joint, as a hard hit would.",
         guarded<shatterElement>},
        {"Element", "bounds", "", "Box",
         "The upright box round its solid Shapes, or round all of it if it has none.",
         guarded<boundsOfElement>},
        {"Element", "toLayer", "point: Vector", "Vector",
         "Where a point of its own coordinates is in its Layer.", guarded<toLayer>},
        {"Body", "joints", "", "List", "The Joints that have it at either end.", guarded<jointsOfBody>},
    };
}

} // namespace orb::script
