#include "engine/model/recipes/rope_recipe.h"

#include "engine/geometry/curves.h"
#include "engine/model/values/text.h"

namespace orb {
namespace {

/// Rounds to a whole number of `steps` in a pixel.
Vec2 roundedTo(Vec2 point, double steps) {
    return Vec2{std::round(point.x * steps), std::round(point.y * steps)} / steps + Vec2{};
}

Vec2 inWorld(Vec2 point) {
    return limits::clamped(roundedTo(point, 1e4));
}

/// Returns the ends of the links, relative to `from`, so that a Rope has the same shape wherever it is moved.
Points joinsOf(Rope rope) {
    Points route = rope.route();
    std::ranges::transform(route, route.begin(),
                           [from = rope.from](Vec2 point) { return roundedTo(point - from, 1e4); });
    rope.setRoute(route);
    const Points line = welded(lineOf(rope), false);
    Points joins(static_cast<std::size_t>(rope.links) + 1);
    if (line.size() > 1) {
        std::ranges::transform(stationsAlong(line, false, rope.links + 1), joins.begin(),
                               [](const Station& each) { return roundedTo(each.point, 100); });
    }
    return joins;
}

/// Returns a parabola from `start` to `end`, without `start`, that is `slack` percent longer than their
/// distance.
Points bowBetween(Vec2 start, Vec2 end, double slack) {
    constexpr int steps = 48;
    const Vec2 across = perpendicular(end - start);
    const Vec2 down = across.y < 0 || (across.y == 0 && across.x < 0) ? -across : across;
    const auto bowOf = [&](double depth) {
        Points points;
        for (int i = 1; i <= steps; ++i) {
            const double part = 1.0 * i / steps;
            points.push_back(lerp(start, end, part) + down * (4 * depth * part * (1 - part)));
        }
        return points;
    };
    double shallow = 0;
    double deep = 4;
    for (int halving = 0; halving < 24 && slack > 0; ++halving) {
        const double depth = (shallow + deep) / 2;
        (lengthOfLine(bowOf(depth)) + distance(start, bowOf(depth).front()) <
                 distance(start, end) * (1 + slack / 100)
             ? shallow
             : deep) = depth;
    }
    return bowOf(shallow);
}

/// Whether `now` differs from the product `expected` only in what the Rope follows, or works out again.
bool isStillProduct(Element now, const Element& expected) {
    now.markup = expected.markup;
    if (now.is<Body>() || now.is<Joint>()) {
        std::tie(now.parent, now.order, now.group, now.visible, now.locked) =
            std::tie(expected.parent, expected.order, expected.group, expected.visible, expected.locked);
    } else {
        now.order = expected.order;
    }
    if (auto* hinge = std::get_if<Joint>(&now.data)) {
        const auto& usual = expected.as<Joint>();
        std::tie(hinge->bodyA, hinge->bodyB, hinge->pivot, hinge->gap, hinge->restAngle) =
            std::tie(usual.bodyA, usual.bodyB, usual.pivot, usual.gap, usual.restAngle);
    }
    return now == expected;
}

} // namespace

const RopeLook& lookOf(RopeKind kind) {
    static constexpr std::array<RopeLook, 3> looks{{
        {"Rope", {22, 6}, 0.05, 2.6, "Wood", "images/rope.png", 3},
        {"Link", {26, 10}, 0.15, 2.6, "Metal", "images/link.png", 0},
        {"Plank", {48, 12}, 1, 0.43, "Wood", "images/plank.png", 0},
    }};
    return looks[static_cast<std::size_t>(kind)];
}

Points lineOf(const Rope& rope) {
    // More waypoints than links cannot show, so they get no slack of their own.
    const Points route = rope.route();
    if (rope.slack == 0 || std::ssize(route) > mostRopeLinks) {
        return rope.route();
    }
    Points line{rope.from};
    for (std::size_t i = 1; i < route.size(); ++i) {
        std::ranges::copy(bowBetween(route[i - 1], route[i], rope.slack), std::back_inserter(line));
    }
    return line;
}

RopePtr findRope(const WorldSettings& settings, Id id) {
    const Layer* layer = layerOfRecipe(settings, id);
    const auto* rope = layer != nullptr ? std::get_if<RopePtr>(&layer->recipes.at(id)) : nullptr;
    return rope != nullptr ? *rope : nullptr;
}

std::vector<Element> productsOf(const Rope& rope, RecipeSite site) {
    const RopeLook& look = lookOf(rope.kind);
    const double thickness = rope.thickness.value_or(look.linkSize.y);
    const double mass = rope.linkMass.value_or(look.linkMass);
    const Points joins = joinsOf(rope);

    std::vector<Element> made;
    std::int64_t order = rope.order;
    const auto add = [&](Element element, Id id, Id parent) {
        element.id = id;
        element.parent = parent;
        element.recipe = rope.id;
        element.markup.line = rope.markup.line;
        if (parent == site.space) {
            std::tie(element.order, element.group, element.visible, element.locked) =
                std::tuple(order++, rope.group, rope.visible, rope.locked);
        }
        made.push_back(std::move(element));
    };
    std::vector<Id> bodies = rope.partsOfKind(Kind::Body);
    const std::vector<Id> shapes = rope.partsOfKind(Kind::Shape);
    const std::vector<Id> sprites = rope.partsOfKind(Kind::Sprite);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const double span =
            std::clamp(std::round(distance(joins[i], joins[i + 1]) * 100) / 100, 1.0, limits::coordinate / 2);
        // With a true Moment, a thin link under tension would spin faster than a step can follow.
        const Body link{.angle = std::round(angleOf(joins[i + 1] - joins[i]) * 100) / 100 + 0.0,
                        .mass = mass,
                        .moment = mass * std::round(span * span),
                        .autoMoment = false,
                        .angularDamping = 1};
        const std::array corners = Rect::centred({}, {span, thickness}).corners();
        add({.position = inWorld(rope.from + lerp(joins[i], joins[i + 1], 0.5)),
             .size = {8, 8},
             .data = link,
             .name = std::string(look.linkName)},
            bodies[i], site.space);
        add({.data = Shape{.type = ShapeType::Polygon,
                           .points = {corners.begin(), corners.end()},
                           .material = std::string(look.material)}},
            shapes[i], bodies[i]);
        add({.size = {span + look.overlap, thickness},
             .data = Sprite{.texture = rope.texture.empty() ? std::string(look.texture) : rope.texture}},
            sprites[i], shapes[i]);
    }
    bodies.insert(bodies.begin(), rope.bodyA);
    bodies.push_back(rope.bodyB);
    for (std::size_t i = 0; const Id id : rope.partsOfKind(Kind::Joint)) {
        const Vec2 pivot = i == 0                  ? rope.from
                           : i + 1 == joins.size() ? rope.to
                                                   : inWorld(rope.from + joins[i]);
        Joint hinge = Joint::of(JointType::Pivot, bodies[i], bodies[i + 1]);
        std::tie(hinge.pivot, hinge.collide, hinge.isCuttable, hinge.maxForce) =
            std::tuple(pivot, false, true, rope.maxForce);
        ++i;
        if (hinge.bodyA != Id::None && hinge.bodyB != Id::None) {
            add({.data = hinge, .name = rope.name}, id, site.space);
        }
    }
    return made;
}

std::set<Id> productIdsOf(const Rope& rope) {
    return {rope.parts.begin(), rope.parts.end()};
}

Result<Recipe> revisedToMatch(const Rope& rope, const World& world, RecipeSite site) {
    const std::vector<Id> hinges = rope.partsOfKind(Kind::Joint);
    for (const Element& expected : productsOf(rope, site)) {
        const Element* now = world.find(expected.id);
        if (now != nullptr ? !isStillProduct(*now, expected)
                           : expected.id != hinges.front() && expected.id != hinges.back()) {
            return tl::unexpected(whyNothingCanBeAdded(rope));
        }
    }
    Rope revised = rope;
    const Element& first = world.at(rope.parts.front());
    std::tie(revised.order, revised.group, revised.visible, revised.locked) =
        std::tie(first.order, first.group, first.visible, first.locked);
    const Element* start = world.find(hinges.front());
    const Element* end = world.find(hinges.back());
    // A Rope that is tied at one end moves as a whole with that end.
    if ((start == nullptr) != (end == nullptr)) {
        const Vec2 shift =
            start != nullptr ? start->as<Joint>().pivot - rope.from : end->as<Joint>().pivot - rope.to;
        Points route = rope.route();
        std::ranges::transform(route, route.begin(),
                               [&](Vec2 point) { return shift == Vec2{} ? point : inWorld(point + shift); });
        revised.setRoute(route);
    }
    std::tie(revised.bodyA, revised.from) =
        start != nullptr ? std::pair(start->as<Joint>().bodyA, start->as<Joint>().pivot)
                         : std::pair(Id::None, revised.from);
    std::tie(revised.bodyB, revised.to) = end != nullptr
                                              ? std::pair(end->as<Joint>().bodyB, end->as<Joint>().pivot)
                                              : std::pair(Id::None, revised.to);
    return std::make_shared<const Rope>(std::move(revised));
}

std::string whyNothingCanBeAdded(const Rope& rope) {
    return fmt::format("{} makes its own links. Select all of it and use its handles or its rows in the "
                       "Inspector, or unpack it there",
                       inQuotes(titleOf(rope)));
}

} // namespace orb
