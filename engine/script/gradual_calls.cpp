#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"
#include "engine/model/world/validity.h"
#include "engine/script/fields.h"

// Moving, growing, turning and fading, at once or over time.
namespace orb::script {

namespace {

using Easing = double (*)(double);

/// Changes an Element to how it should be at a fraction of the way.
using Stroke = std::function<void(Element&, double fraction)>;

Easing easingAt(lua_State* thread, int index) {
    static const std::map<std::string_view, Easing> easings{
        {"Linear", [](double part) { return part; }},
        {"In", [](double part) { return part * part; }},
        {"Out", [](double part) { return part * (2 - part); }},
        {"InOut", [](double part) { return part * part * (3 - 2 * part); }},
    };
    const std::string_view name = luaL_optstring(thread, index, "Linear");
    if (!easings.contains(name)) {
        fail("{} is not one of Linear, In, Out, InOut", inQuotes(name));
    }
    return easings.at(name);
}

/// Starts a gradual change, replacing any change to the same property. Seconds and an easing are at `index`.
int begin(lua_State* thread, int index, Id id, std::string_view property, const Stroke& stroke) {
    Machine& machine = Machine::of(thread);
    const double seconds = lua_isnoneornil(thread, index) ? 0 : numberAt(thread, index);
    const Easing ease = easingAt(thread, index + 1);
    if (seconds < 0) {
        fail("a change cannot last {} seconds", seconds);
    }
    const std::int64_t steps = machine.setup.isEditing ? 0 : machine.stepsFor(seconds);
    Element last = *machine.stage->find(id);
    stroke(last, 1);
    orFail(validate(machine.stage->structure(), last));

    std::erase_if(machine.changes, [&](const GradualChange& change) {
        return change.element == id && change.property == property;
    });
    if (steps == 0) {
        machine.put(std::move(last));
    } else {
        if (property == "Size") {
            machine.queue(id, EventKind::OnSize);
        }
        machine.changes.push_back({id, property, steps, ease, [&machine, id, stroke](double fraction) {
                                       Element element = *machine.stage->find(id);
                                       stroke(element, fraction);
                                       orFail(machine.stage->glide(std::move(element)));
                                   }});
    }
    lua_createtable(thread, 0, 1);
    lua_pushnumber(thread, steps == 0 ? machine.time : machine.timeAfter(seconds));
    lua_setfield(thread, -2, "ends");
    return 1;
}

/// Interpolates so that a fraction of 1 gives exactly `to`.
Vec2 between(Vec2 from, Vec2 to, double fraction) {
    return {std::lerp(from.x, to.x, fraction), std::lerp(from.y, to.y, fraction)};
}

void place(Element& element, Vec2 point) {
    if (element.is<Shape>() && element.as<Shape>().type == ShapeType::Segment) {
        element.size += point - element.position;
    }
    if (!element.is<StaticBody>()) {
        element.position = point;
    }
}

int move(lua_State* thread) {
    int index = 2;
    const Vec2 offset = takePoint(thread, index);
    Element element = elementAt(thread, 1);
    place(element, element.position + offset);
    Machine::of(thread).put(std::move(element));
    return 0;
}

int moveTo(lua_State* thread) {
    int index = 2;
    const Vec2 to = takePoint(thread, index);
    const Element start = elementAt(thread, 1);
    return begin(thread, index, start.id, "Position",
                 [from = start.position, to](Element& element, double fraction) {
                     place(element, between(from, to, fraction));
                     if (element.is<Body>() && !element.as<Body>().manual) {
                         element.as<Body>().velocity = {}; // Keeps gravity from building up speed.
                     }
                 });
}

int grow(lua_State* thread) {
    int index = 2;
    const Vec2 growth = takePoint(thread, index);
    const Element start = elementAt(thread, 1);
    const Property<Element>* size = findProperty(tableOf(start), "Size");
    if (size == nullptr) {
        fail("a {} has no Size", nameOf(start.kind()));
    }
    const Vec2 from = std::get<Vec2>(size->get(start));
    orFail(checkValue(*size, from + growth));
    return begin(thread, index, start.id, "Size", [=](Element& element, double fraction) {
        size->set(element, between(from, from + growth, fraction));
    });
}

int rotateTo(lua_State* thread) {
    const double to = numberAt(thread, 2);
    const Element start = elementAt(thread, 1);
    const Property<Element>* angle = findProperty(tableOf(start), start.is<Body>() ? "Angle" : "Rotation");
    if (angle == nullptr) {
        fail("only a Body or a Sprite can be turned, and this is a {}", nameOf(start.kind()));
    }
    return begin(thread, 3, start.id, "Angle",
                 [=, from = std::get<double>(angle->get(start))](Element& element, double fraction) {
                     angle->set(element, std::lerp(from, to, fraction));
                 });
}

int fadeTo(lua_State* thread) {
    const double to = numberAt(thread, 2);
    const World& world = Machine::of(thread).stage->structure();
    const Element& root = world.at(idAt(thread, 1));
    std::vector<std::pair<Id, double>> sprites;
    forEachInTree(world, root, [&](const Element& each) {
        if (each.is<Sprite>() && (!root.is<Sprite>() || &each == &root)) {
            sprites.emplace_back(each.id, each.as<Sprite>().color.alpha);
        }
    });
    if (sprites.empty()) {
        fail("this {} has no Sprite to fade", nameOf(root.kind()));
    }
    for (const auto& [id, from] : sprites) {
        lua_settop(thread, 4);
        begin(thread, 3, id, "Color", [to, start = from](Element& element, double fraction) {
            element.as<Sprite>().color.alpha = std::lerp(start, to, fraction);
        });
    }
    return 1;
}

} // namespace

std::vector<ApiCall> gradualCalls() {
    return {
        {"Element", "move", "dx: number, dy: number", "",
         "Moves it at once. A Manual Body pushes what it meets, unless it goes over 1.8 m in a substep.",
         guarded<move>},
        {"Element", "moveTo", "x: number, y: number, seconds?: number, easing?: Easing", "Change",
         "Moves it gradually, and returns at once with a handle for orb.pause.", guarded<moveTo>},
        {"Element", "grow", "dx: number, dy: number, seconds?: number, easing?: Easing", "Change",
         "Adds to its Size gradually.", guarded<grow>},
        {"Element", "rotateTo", "degrees: number, seconds?: number, easing?: Easing", "Change",
         "Turns a Body or a Sprite gradually.", guarded<rotateTo>},
        {"Element", "fadeTo", "alpha: number, seconds?: number, easing?: Easing", "Change",
         "Fades a Sprite, or every Sprite on anything else.", guarded<fadeTo>},
    };
}

} // namespace orb::script
