#include "editor/core/operations/physics/rope.h"

#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

struct Make {
    const char* name;
    Vec2 size; ///< The size of one link.
    double mass;
    /// The sag between two fixed ends, as a fraction of the span. A taut line would have unbounded tension.
    double sag;
    const char* material;
    const char* texture;
    double overlap; ///< How far each link's Sprite overlaps the next.
};

constexpr std::array<Make, 3> makes{{
    {"Rope", {22, 6}, 0.05, 0.1, "Wood", "images/rope.png", 3},
    {"Link", {26, 10}, 0.15, 0.1, "Metal", "images/link.png", 0},
    {"Plank", {48, 12}, 1, 0.04, "Wood", "images/plank.png", 0},
}};

constexpr double mostLinks = 80;

/// A longer chain needs heavier links, for the solver to carry a load along it.
constexpr double loadInLinks = 20;

bool moves(const World& world, Id body) {
    return world.contains(body) && world.at(body).is<Body>() && world.at(body).as<Body>().isDynamic();
}

/// Returns where the line leaves the Shapes of `end.body`, so that no link starts buried. Searches only
/// halfway to `toward`.
Vec2 exitPoint(const World& world, const JointEnd& end, Vec2 toward) {
    constexpr int steps = 400;
    std::vector<Points> solids;
    for (const Element* shape :
         world.contains(end.body) ? shapesOf(world, end.body) : std::vector<const Element*>()) {
        if (shape->as<Shape>().hasArea() && !shape->as<Shape>().sensor &&
            treeBounds(world, *shape).intersects(Rect::between(end.point, toward))) {
            solids.push_back(frameOf(world, end.body).map(contourOf(*shape)));
        }
    }
    for (int i = 0; i < steps / 2; ++i) {
        const Vec2 point = lerp(end.point, toward, 1.0 * i / steps);
        if (std::ranges::none_of(solids, [&](const Points& solid) { return contains(solid, point); })) {
            return point;
        }
    }
    return end.point;
}

Id addLink(Transaction& edit, const Make& make, Vec2 start, Vec2 end, double mass) {
    const double span = tidy(distance(start, end));
    // With a true Moment, a thin link under tension would spin faster than a step can follow.
    const Body body{.angle = tidy(angleOf(end - start)),
                    .mass = mass,
                    .moment = toThreeFigures(mass * span * span),
                    .autoMoment = false,
                    .angularDamping = 1};
    const Id link =
        edit.add({.position = tidy(lerp(start, end, 0.5)), .size = {8, 8}, .data = body, .name = make.name},
                 drawableSpace(edit));
    const std::array corners = Rect::centred({}, {span, make.size.y}).corners();
    const Id shape = edit.add({.data = Shape{.type = ShapeType::Polygon,
                                             .points = {corners.begin(), corners.end()},
                                             .material = make.material}},
                              link);
    edit.add({.size = {span + make.overlap, make.size.y}, .data = Sprite{.texture = make.texture}}, shape);
    return link;
}

Id addHinge(Transaction& edit, Id a, Id b, Vec2 point) {
    Joint joint = Joint::of(JointType::Pivot, a, b);
    joint.pivot = tidy(point);
    joint.collide = false;
    return edit.add({.data = joint}, drawableSpace(edit));
}

} // namespace

Ids addRope(Transaction& edit, RopeKind kind, JointEnd from, JointEnd to) {
    const World& world = edit.world();
    const Make& make = makes[static_cast<std::size_t>(kind)];
    const Vec2 start = exitPoint(world, from, to.point);
    const Vec2 end = exitPoint(world, to, from.point);
    if (distance(start, end) < make.size.x) {
        Transaction::refuse("Drag further: there is no room for two links");
    }
    double mass = make.mass;
    for (const Id body : {from.body, to.body}) {
        mass =
            std::max(mass, moves(world, body) ? toThreeFigures(joinedMass(world, {body}) / loadInLinks) : 0);
    }
    const bool isSlung = to.body != Id::None && !moves(world, from.body) && !moves(world, to.body);
    const Vec2 gravity =
        world.at(drawableSpace(edit)).as<WorldSpace>().gravity.value_or(world.settings.physics.gravity);
    const Vec2 sag =
        normalized(gravity) * (isSlung ? make.sag * std::abs(cross(end - start, normalized(gravity))) : 0);
    const double count = std::clamp(std::round(distance(start, end) / make.size.x), 2.0, mostLinks);
    const auto pointAt = [&](int index) {
        const double part = index / count;
        return lerp(start, end, part) + sag * (4 * part * (1 - part));
    };
    Ids bodies{from.body};
    for (int i = 0; i < count; ++i) {
        bodies.push_back(addLink(edit, make, pointAt(i), pointAt(i + 1), mass));
    }
    Ids made(bodies.begin() + 1, bodies.end());
    if (to.body != Id::None) {
        bodies.push_back(to.body);
    }
    for (std::size_t i = 0; i + 1 < bodies.size(); ++i) {
        made.push_back(addHinge(edit, bodies[i], bodies[i + 1], pointAt(static_cast<int>(i))));
    }
    return made;
}

} // namespace orb
