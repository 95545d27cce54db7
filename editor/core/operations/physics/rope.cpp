#include "editor/core/operations/physics/rope.h"

#include "editor/core/document/recipes.h"
#include "editor/core/document/units.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/curves.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/recipes/rope_recipe.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

constexpr double mostNewLinks = 80;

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

/// Makes the Rope's products, and removes those of `before` that it no longer has. Returns its items.
Ids stringUp(Transaction& edit, Rope rope, Id space, const Ids& before = {}) {
    const World& world = edit.world();
    fitParts(rope, [&](Kind kind, Id last) { return edit.newIdAfter(kind, last); });
    IdSet gone(before.begin(), before.end());
    for (const Element& product : productsOf(rope, RecipeSite::of(world, space))) {
        gone.erase(product.id);
    }
    const Id id = rope.id;
    placeRecipe(edit, std::make_shared<const Rope>(std::move(rope)), space);
    if (!gone.empty()) {
        removeElements(edit, rootsOf(world, gone));
    }
    return Grouping(world, {}).itemsOf({.recipe = id});
}

} // namespace

void addRope(Transaction& edit, RopeKind kind, JointEnd from, JointEnd to) {
    const World& world = edit.world();
    const Id space = drawableSpace(edit);
    const RopeLook& look = lookOf(kind);
    Rope rope{.id = edit.newId(ropeIds),
              .kind = kind,
              .bodyA = from.body,
              .bodyB = to.body,
              .from = tidy(exitPoint(world, from, to.point)),
              .to = tidy(exitPoint(world, to, from.point)),
              .order = world.nextOrder(space)};
    const double span = distance(rope.from, rope.to);
    if (span < look.linkSize.x) {
        Transaction::refuse("Drag further: there is no room for two links");
    }
    rope.links = static_cast<int>(std::clamp(std::round(span / look.linkSize.x), 2.0, mostNewLinks));
    for (const Id body : {from.body, to.body}) {
        if (const double needed =
                moves(world, body) ? toThreeFigures(joinedMass(world, {body}) / loadInLinks) : 0;
            needed > rope.linkMass.value_or(look.linkMass)) {
            rope.linkMass = std::min(needed, 1e9);
        }
    }
    if (to.body != Id::None && !moves(world, from.body) && !moves(world, to.body)) {
        const double level = (rope.to.x - rope.from.x) / span;
        rope.slack = std::round(100 * look.slack * level * level) / 100;
    }
    edit.select(stringUp(edit, std::move(rope), space));
}

void modifyRope(Transaction& edit, Id rope, const std::function<void(Rope&)>& change) {
    const RopePtr before = findRope(edit.world().settings, rope);
    if (!before) {
        Transaction::refuse("That Rope is gone");
    }
    Rope changed = *before;
    change(changed);
    const Ids items = stringUp(edit, std::move(changed), spaceOfRecipe(edit.world().settings, rope),
                               productsIn(edit.world(), before));
    if (const IdSet& selected = edit.selectionAtStart().ids; selected.contains(before->parts.front())) {
        Selection selection{selected};
        selection.ids.insert(items.begin(), items.end());
        std::erase_if(selection.ids, [&](Id id) { return !edit.world().contains(id); });
        edit.select(std::move(selection));
    }
}

void reroute(Rope& rope, const Points& route) {
    const double linkLength = std::max(lengthOfLine(rope.route()) / rope.links, 1.0);
    rope.setRoute(tidy(route));
    rope.links =
        static_cast<int>(std::clamp<double>(std::round(lengthOfLine(route) / linkLength), 2, mostRopeLinks));
}

void retie(Transaction& edit, Id rope, bool isLast, JointEnd end) {
    modifyRope(edit, rope, [&](Rope& changed) {
        Points route = changed.route();
        (isLast ? route.back() : route.front()) =
            exitPoint(edit.world(), end, isLast ? route[route.size() - 2] : route[1]);
        (isLast ? changed.bodyB : changed.bodyA) = end.body;
        reroute(changed, route);
    });
}

void unpackRope(Transaction& edit, Id rope) {
    const World& world = edit.world();
    const RopePtr record = findRope(world.settings, rope);
    const Ids items = Grouping(world, {}).itemsOf({.recipe = rope});
    for (const Id id : productsIn(world, record)) {
        edit.modify(id, detachFromRecipe);
    }
    edit.settings().layerOf(spaceOfRecipe(world.settings, rope))->recipes.erase(rope);
    group(edit, items, titleOf(*record));
}

} // namespace orb
