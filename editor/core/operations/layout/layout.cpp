#include "editor/core/operations/layout/layout.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/geometry/reshape.h"
#include "engine/base/progress.h"
#include "engine/geometry/curves.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

struct Thing {
    Ids roots;
    Rect box;
};

std::vector<Thing> thingsAmong(const World& world, const Ids& roots, std::size_t fewest) {
    const Grouping grouping(world, selectionOf(world, roots));
    std::map<Unit, std::size_t> places;
    std::vector<Thing> things;
    for (const Id id : roots) {
        const std::optional<Unit> unit = grouping.unitOf(id);
        if (!unit && world.at(id).is<Joint>()) {
            continue;
        }
        const std::size_t place =
            unit ? places.try_emplace(*unit, things.size()).first->second : things.size();
        things.resize(std::max(things.size(), place + 1));
        things[place].roots.push_back(id);
    }
    if (things.size() < fewest) {
        Transaction::refuse(fmt::format("Select {} or more things. A Group counts as one", fewest));
    }
    for (Thing& thing : things) {
        thing.box = boundsOf(world, thing.roots);
    }
    return things;
}

/// `motionOf` is called for the copies, numbered from 1, and last for the original, numbered 0.
Ids repeat(Transaction& edit, const Ids& roots, int count, const std::function<Motion(int)>& motionOf) {
    constexpr std::size_t mostElements = 200'000;
    std::size_t size = 0;
    for (const Id id : roots) {
        forEachInTree(edit.world(), edit.world().at(id), [&](const Element& /*element*/) { ++size; });
    }
    if (count < 1 || count > mostRepeats || size * static_cast<std::size_t>(count) > mostElements) {
        Transaction::refuse(
            fmt::format("One repeat makes up to {} copies, and {} Elements", mostRepeats, mostElements));
    }
    Ids all = roots;
    ProgressScope progress(1, static_cast<std::size_t>(count - 1));
    for (int place = 1; place < count; ++place) {
        progress.next();
        const Ids copies = duplicate(edit, roots);
        transformElements(edit, copies, motionOf(place));
        all.insert(all.end(), copies.begin(), copies.end());
    }
    transformElements(edit, withJoints(edit.world(), roots, true), motionOf(0));
    return all;
}

/// Returns the motion that takes `from` to `to`, and turns by `turn` degrees about `to`.
Motion carrying(Vec2 from, Vec2 to, double turn) {
    return {Transform::pose(to, turn) * Transform::translation(-from), turn};
}

} // namespace

void align(Transaction& edit, const Ids& roots, Side side) {
    const bool across = side <= Side::Right;
    const double part = static_cast<int>(side) % 3 / 2.0;
    const std::vector<Thing> things = thingsAmong(edit.world(), roots, 2);
    Rect all = Rect::none();
    for (const Thing& thing : things) {
        all.include(thing.box);
    }
    for (const Thing& thing : things) {
        const Vec2 gap = all.at({part, part}) - thing.box.at({part, part});
        transformElements(edit, thing.roots, Motion::shift(across ? Vec2{gap.x, 0} : Vec2{0, gap.y}));
    }
}

void distribute(Transaction& edit, const Ids& roots, bool across) {
    const Vec2 axis = across ? Vec2{1, 0} : Vec2{0, 1};
    std::vector<Thing> things = thingsAmong(edit.world(), roots, 3);
    std::ranges::stable_sort(things, {}, [&](const Thing& thing) { return dot(thing.box.centre(), axis); });
    double at = dot(things.front().box.topLeft(), axis);
    double room = dot(things.back().box.at({1, 1}), axis) - at;
    for (const Thing& thing : things) {
        room -= dot(thing.box.size(), axis);
    }
    for (const Thing& thing : things) {
        transformElements(edit, thing.roots, Motion::shift(axis * (at - dot(thing.box.topLeft(), axis))));
        at += dot(thing.box.size(), axis) + room / static_cast<double>(things.size() - 1);
    }
}

Ids repeatInRow(Transaction& edit, const Ids& roots, int count, Vec2 step, double turn) {
    const Vec2 centre = boundsOf(edit.world(), roots).centre();
    return repeat(edit, roots, count,
                  [&](int place) { return carrying(centre, centre + step * place, turn * place); });
}

Ids repeatInRing(Transaction& edit, const Ids& roots, int count, Vec2 centre, bool turns) {
    const Vec2 first = boundsOf(edit.world(), roots).centre();
    return repeat(edit, roots, count, [&](int place) {
        const double angle = 360.0 * place / count;
        return carrying(first, Motion::rotation(angle, centre).map(first), turns ? angle : 0);
    });
}

Vec2 usualRingCentre(const World& world, const Ids& roots) {
    if (const Element* item = itemOf(world, roots.front()); item->is<Body>() && item->id != roots.front()) {
        return item->position;
    }
    const Rect box = boundsOf(world, roots);
    return limits::clamped(tidy(box.centre() + Vec2{0, std::ceil(1.5 * length(box.size()))}));
}

Ids repeatAlongPath(Transaction& edit, const Ids& roots, int count, bool turns) {
    const World& world = edit.world();
    const auto extent = [&](Id id) {
        return world.at(id).is<Shape>() && world.at(world.at(id).parent).is<StaticBody>()
                   ? length(boundsOf(world, {id}).size())
                   : 0;
    };
    Ids others = roots;
    const Id path = std::ranges::max(roots, {}, extent);
    std::erase(others, path);
    if (extent(path) == 0 || others.empty()) {
        Transaction::refuse("Select what to repeat, and a static Shape for the path");
    }
    const std::vector<Station> stations =
        stationsAlong(worldContourOf(world, world.at(path)), world.at(path).as<Shape>().hasArea(),
                      std::clamp(count, 1, mostRepeats));
    if (std::ssize(stations) < std::min(count, mostRepeats)) {
        Transaction::refuse("That path has no length");
    }
    const Vec2 centre = boundsOf(world, others).centre();
    return repeat(edit, others, count, [&](int place) {
        const Station& station = stations[static_cast<std::size_t>(place)];
        return carrying(centre, station.point, turns ? station.heading : 0);
    });
}

} // namespace orb
