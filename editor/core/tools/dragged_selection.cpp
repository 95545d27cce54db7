#include "editor/core/tools/dragged_selection.h"

#include "editor/core/operations/elements/copy.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

const Rect& DraggedSelection::box() {
    pickUp();
    return box_;
}

Transaction::Operation DraggedSelection::moving(const Motion& motion, const Pointer& pointer,
                                                bool movesACopy) {
    pickUp();
    lastMap_ = motion.map;
    return [motion, pointer, movesACopy, roots = roots_](Transaction& edit) {
        const World& world = edit.world();
        const Ids moved = movesACopy ? duplicate(edit, *roots) : *roots;
        if (movesACopy) {
            edit.select(moved);
        }
        std::map<Id, Ids> bySpace;
        for (const Id id : moved) {
            bySpace[world.settings.layers.size() > 1 ? spaceOf(world, id) : pointer.space].push_back(id);
        }
        for (const auto& [space, ids] : bySpace) {
            const Transform map = pointer.from(world, space);
            transformElements(edit, ids, {map.inverse() * motion.map * map, motion.turn});
        }
    };
}

void DraggedSelection::addGhost(Overlay& overlay) {
    if (ghost_.empty()) {
        ghost_ = traceGhost();
    }
    for (const Overlay::Path& path : ghost_) {
        overlay.paths.push_back({lastMap_.map(path.points), path.isClosed, path.style});
    }
}

void DraggedSelection::pickUp() {
    if (!roots_) {
        start_ = context_.world();
        roots_ = std::make_shared<const Ids>(rootsOf(start_, context_.document.selection().ids));
        box_ = boundsOf(start_, *roots_);
    }
}

std::vector<Overlay::Path> DraggedSelection::traceGhost() const {
    constexpr std::ptrdiff_t mostTraced = 400;
    std::vector<std::pair<double, Id>> ranked;
    ranked.reserve(roots_->size());
    for (const Id id : *roots_) {
        const Rect bounds = treeBounds(start_, start_.at(id));
        ranked.emplace_back(bounds.isNone() ? limits::coordinate : distance(bounds.centre(), press_.at), id);
    }
    const std::ptrdiff_t traced = std::min(mostTraced, std::ssize(ranked));
    std::ranges::partial_sort(ranked, ranked.begin() + traced);
    Overlay ghost;
    for (const auto& [away, id] : ranked | std::views::take(traced)) {
        ghost.highlight(start_, start_.at(id), press_);
    }
    if (!box_.isNone()) {
        ghost.addBox(box_, Overlay::Style::Frame);
    }
    return std::move(ghost.paths);
}

} // namespace orb
