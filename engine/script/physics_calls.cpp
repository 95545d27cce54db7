#include "engine/model/mechanics/constraints.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/model/world/validity.h"
#include "engine/script/fields.h"

namespace orb::script {

namespace {

/// Returns the simulation of the Element at index 1, after bringing that Element up to date.
Simulation& simulationAt(lua_State* thread) {
    Stage& stage = *Machine::of(thread).stage;
    return stage.simulationOf(spaceOf(stage.structure(), stage.find(idAt(thread, 1))->id));
}

template <void (Simulation::*apply)(Id, Vec2, std::optional<Vec2>)>
int push(lua_State* thread) {
    int index = 2;
    const Vec2 amount = takePoint(thread, index);
    const std::optional<Vec2> point =
        lua_isnoneornil(thread, index) ? std::nullopt : std::optional(takePoint(thread, index));
    (simulationAt(thread).*apply)(idAt(thread, 1), amount, point);
    return 0;
}

int applyTorque(lua_State* thread) {
    simulationAt(thread).applyTorque(idAt(thread, 1), numberAt(thread, 2));
    return 0;
}

int contacts(lua_State* thread) {
    const std::vector<Touch> touches = simulationAt(thread).contactsOf(idAt(thread, 1));
    lua_newtable(thread);
    for (std::size_t i = 0; i < touches.size(); ++i) {
        pushTouch(thread, touches[i]);
        lua_rawseti(thread, -2, static_cast<lua_Integer>(i) + 1);
    }
    return 1;
}

int query(lua_State* thread) {
    int index = 2;
    const Vec2 corner = takePoint(thread, index);
    const Rect box = Rect::between(corner, takePoint(thread, index));
    const std::set<Id> found = simulationAt(thread).shapesIn(box);
    pushList(thread, Machine::of(thread).stage->inDocumentOrder({found.begin(), found.end()}));
    return 1;
}

int raycast(lua_State* thread) {
    const Element asker = elementAt(thread, 1);
    int index = 2;
    const Vec2 from = takePoint(thread, index);
    const Vec2 to = takePoint(thread, index);
    const std::optional<Touch> hit =
        simulationAt(thread).raycast(from, to, asker.is<Body>() ? asker.id : Id::None);
    hit ? pushTouch(thread, *hit) : lua_pushnil(thread);
    return 1;
}

Element spaceAt(lua_State* thread) {
    Element space = elementAt(thread, 1);
    if (!space.is<WorldSpace>()) {
        fail("expected a WorldSpace, not this {}", nameOf(space.kind()));
    }
    return space;
}

int explode(lua_State* thread) {
    int index = 2;
    const Vec2 centre = takePoint(thread, index);
    const double radius = numberAt(thread, index);
    if (!(radius > 0)) {
        fail("the radius must be above 0");
    }
    Machine::of(thread)
        .stage->simulationOf(spaceAt(thread).id)
        .explode(centre, radius, numberAt(thread, index + 1));
    return 0;
}

int cut(lua_State* thread) {
    int index = 2;
    const Vec2 point = takePoint(thread, index);
    double nearest = lua_isnoneornil(thread, index) ? 30 : numberAt(thread, index);
    Machine& machine = Machine::of(thread);
    Id found = Id::None;
    for (const Element* child : machine.stage->structure().children(spaceAt(thread).id)) {
        const bool isCuttable = child->is<Joint>() && child->as<Joint>().isCuttable;
        if (const double away =
                isCuttable ? distance(machine.stage->find(child->id)->as<Joint>().pivot, point) : infinity;
            away < nearest) {
            std::tie(nearest, found) = std::pair(away, child->id);
        }
    }
    if (found != Id::None) {
        machine.release(found);
    }
    lua_pushboolean(thread, found != Id::None ? 1 : 0);
    return 1;
}

int adjustGravity(lua_State* thread) {
    int index = 2;
    const Vec2 more = takePoint(thread, index);
    Machine& machine = Machine::of(thread);
    Element space = spaceAt(thread);
    std::optional<Vec2>& gravity = space.as<WorldSpace>().gravity;
    gravity = gravity.value_or(machine.stage->structure().settings.physics.gravity) + more;
    machine.put(std::move(space));
    return 0;
}

int resetGravity(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    Element space = spaceAt(thread);
    space.as<WorldSpace>().gravity = machine.stage->authoredGravity(space.id);
    machine.put(std::move(space));
    return 0;
}

int mouse(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.readsMouse = true;
    pushVector(thread, pointInLayer(machine.stage->structure(), spaceAt(thread).id, machine.mouse));
    return 1;
}

/// Reads the field on top of the stack, whose name is below it. Returns the Body that it gives, if any.
Id readField(lua_State* thread, Constraint& constraint) {
    const std::string_view name = lua_type(thread, -2) == LUA_TSTRING ? textAt(thread, -2) : "";
    const Property<Constraint>* property = findProperty(tableOf(constraint), name);
    if (property == nullptr) {
        fail("a Constraint has no {}", inQuotes(name));
    }
    if (property->kind != ValueKind::BodyName || handleAt(thread, -1) == nullptr) {
        property->set(constraint, valueAt(thread, -1, *property));
        return Id::None;
    }
    const Element body = elementAt(thread, -1);
    if (!isBodyKind(body.kind())) {
        fail("{} must be a Body, or the Name of one", name);
    }
    property->set(constraint, body.name);
    return body.id;
}

int addConstraint(lua_State* thread) {
    luaL_checktype(thread, 1, LUA_TTABLE);
    if (lua_getfield(thread, 1, "Type") == LUA_TNIL) {
        fail("a Constraint needs a Type: one of {}",
             fmt::join(findProperty(tableOf(Constraint()), "Type")->choices, ", "));
    }
    Constraint constraint;
    std::map<std::string, Id> bodies;
    for (lua_pushnil(thread); lua_next(thread, 1) != 0; lua_pop(thread, 1)) {
        const Id body = readField(thread, constraint);
        bodies[std::string(textAt(thread, -2))] = body;
    }
    Stage& stage = *Machine::of(thread).stage;
    const World& world = stage.structure();
    const Element* a = world.find(bodies["A"]);
    const Element* b = world.find(bodies["B"]);
    for (const auto& [end, name] : {std::pair(&a, &constraint.a), std::pair(&b, &constraint.b)}) {
        if (const std::optional<EntryFault> fault = nameFault(world, *name, {}); fault && *end == nullptr) {
            fail("{}: {}", end == &a ? "A" : "B", fault->message);
        }
        *end = *end != nullptr ? *end : world.soleBodyNamed(*name);
    }
    if (a != nullptr && b != nullptr && (a == b || a->parent != b->parent)) {
        fail("A and B must be two Bodies of one Layer");
    }
    if (const Result<> ordered = validateLimits(constraint.lower, constraint.upper); !ordered) {
        fail("Lower: {}", ordered.error());
    }
    charge(thread, sizeof(Constraint) + sizeof(Element));
    stage.addConstraint(std::move(constraint), bodies["A"], bodies["B"]);
    return 0;
}

} // namespace

std::vector<ApiCall> physicsCalls() {
    return {
        {"orb", "addConstraint", "fields: table", "",
         "Adds a Constraint, with the fields of the physics block. A and B are Bodies or their Names.",
         guarded<addConstraint>},
        {"Body", "applyForce", "force: Vector, point?: Vector", "",
         "Pushes for one step, at its centre or at a world point.", guarded<push<&Simulation::applyForce>>},
        {"Body", "applyImpulse", "impulse: Vector, point?: Vector", "", "Changes its momentum at once.",
         guarded<push<&Simulation::applyImpulse>>},
        {"Body", "applyTorque", "torque: number", "", "Twists it clockwise for one step.",
         guarded<applyTorque>},
        {"Body", "contacts", "", "Contact[]",
         "The solid Shapes that it touches. Each normal points from the Body, so ground has a normal.y near "
         "1.",
         guarded<contacts>},
        {"Body", "probe", "from: Vector, to: Vector", "Contact?",
         "Like a raycast, but it sees only what this Body would collide with on that way.", guarded<raycast>},
        {"WorldSpace", "query", "left: number, top: number, right: number, bottom: number", "List",
         "The Shapes and TileMaps that meet a box.", guarded<query>},
        {"WorldSpace", "raycast", "from: Vector, to: Vector", "Contact?",
         "The first solid Shape or tile on a line, with its outward normal.", guarded<raycast>},
        {"WorldSpace", "explode", "point: Vector, radius: number, impulse: number", "",
         "Pushes Bodies outward, by less with distance. It breaks those whose Toughness is below their push.",
         guarded<explode>},
        {"WorldSpace", "cut", "point: Vector, reach: number?", "boolean",
         "Parts the Rope at its hinge that is nearest to the point, within 30 px or the given reach. True if "
         "it cut one.",
         guarded<cut>},
        {"WorldSpace", "adjustGravity", "more: Vector", "", "Adds to its gravity.", guarded<adjustGravity>},
        {"WorldSpace", "resetGravity", "", "", "Puts its gravity back as it was authored.",
         guarded<resetGravity>},
        {"WorldSpace", "mouse", "", "Vector", "The pointer, in its coordinates.", guarded<mouse>},
    };
}

} // namespace orb::script
