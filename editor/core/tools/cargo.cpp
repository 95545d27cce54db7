#include "editor/core/tools/cargo.h"

#include "engine/model/tree.h"

namespace orb {

namespace {

std::vector<Overlay::Path> ghostOf(const ToolContext& context, const Cargo& cargo, const Pointer& press) {
    constexpr std::ptrdiff_t mostTraced = 400;
    const World& world = context.world();
    std::vector<std::pair<double, Id>> ranked;
    ranked.reserve(cargo.roots.size());
    for (const Id id : cargo.roots) {
        const Rect bounds = context.document.index().boundsOf(itemOf(world, id)->id);
        ranked.emplace_back(bounds.isNone() ? limits::coordinate : distance(bounds.centre(), press.at), id);
    }
    const std::ptrdiff_t traced = std::min(mostTraced, std::ssize(ranked));
    std::ranges::partial_sort(ranked, ranked.begin() + traced);
    Overlay ghost;
    for (const auto& [away, id] : ranked | std::views::take(traced)) {
        ghost.highlight(world, world.at(id), press);
    }
    ghost.addBox(cargo.box, Overlay::Style::Frame);
    return std::move(ghost.paths);
}

} // namespace

void Cargo::pickUp(const ToolContext& context, const Pointer& press) {
    if (std::exchange(isPickedUp, true)) {
        return;
    }
    const IdSet& selected = context.document.selection().ids;
    roots = rootsOf(context.world(), selected);
    box = boundsOf(context.world(), roots);
    if (selected.size() >= Document::many) {
        ghost = ghostOf(context, *this, press);
    }
}

Transaction::Operation carrying(const std::shared_ptr<Cargo>& cargo, const Motion& motion,
                                const Pointer& pointer, Overlay& overlay) {
    for (const Overlay::Path& path : cargo->ghost) {
        overlay.paths.push_back({motion.map.map(path.points), path.isClosed, path.style});
    }
    return [=](Transaction& edit) {
        const World& world = edit.world();
        std::map<Id, Ids> bySpace;
        for (const Id id : cargo->roots) {
            bySpace[world.settings.layers.size() > 1 ? spaceOf(world, id) : pointer.space].push_back(id);
        }
        for (const auto& [space, ids] : bySpace) {
            const Transform map = pointer.from(world, space);
            transformElements(edit, ids, {map.inverse() * motion.map * map, motion.turn});
        }
    };
}

} // namespace orb
