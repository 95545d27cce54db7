#include "editor/core/tools/guides.h"

#include "engine/model/world/tree.h"

namespace orb {

namespace {

struct Match {
    double gap = infinity;
    double at = 0;
    Rect other;
};

void consider(Match& best, const Rect& moved, const Rect& other, Vec2 axis) {
    for (const double ownPart : {0.0, 0.5, 1.0}) {
        for (const double part : {0.0, 0.5, 1.0}) {
            const double at = dot(other.at({part, part}), axis);
            const double gap = at - dot(moved.at({ownPart, ownPart}), axis);
            if ((ownPart == 0.5) == (part == 0.5) && std::abs(gap) < std::abs(best.gap)) {
                best = {gap, at, other};
            }
        }
    }
}

} // namespace

Vec2 guidedOffset(const ToolContext& context, const Pointer& pointer, const Rect& box, Vec2 offset,
                  Overlay& overlay) {
    // In pixels of the screen.
    constexpr double sight = 500;
    constexpr double pull = 5;
    constexpr std::size_t mostItems = 1000;
    const World& world = context.world();
    const ItemIndex& index = context.document.index();
    const Rect moved = Transform::translation(offset).bounds(box.corners());
    const std::vector<const Element*> near = index.itemsIn(moved.grown(sight * pointer.pixel));
    if (near.size() > mostItems) {
        return offset;
    }
    Match across;
    Match down;
    for (const Element* item : near) {
        if (!item->is<Joint>() && !context.document.selection().ids.contains(item->id) &&
            isShown(world, *item) && spaceOf(world, item->id) == context.document.activeSpace() &&
            item->id != context.document.selection().inside) {
            consider(across, moved, index.boundsOf(item->id), {1, 0});
            consider(down, moved, index.boundsOf(item->id), {0, 1});
        }
    }
    if (std::abs(across.gap) <= pull * pointer.pixel) {
        offset.x += across.gap;
        across.other.include(moved);
        overlay.paths.push_back({{{across.at, across.other.top}, {across.at, across.other.bottom}},
                                 false,
                                 Overlay::Style::Guide});
    }
    if (std::abs(down.gap) <= pull * pointer.pixel) {
        offset.y += down.gap;
        down.other.include(moved);
        overlay.paths.push_back(
            {{{down.other.left, down.at}, {down.other.right, down.at}}, false, Overlay::Style::Guide});
    }
    return offset;
}

} // namespace orb
