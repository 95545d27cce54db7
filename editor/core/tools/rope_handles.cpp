#include "editor/core/tools/rope_handles.h"

#include "editor/core/operations/physics/rope.h"
#include "editor/core/tools/joint_ends.h"
#include "editor/core/tools/snapping.h"
#include "engine/model/recipes/rope_recipe.h"

namespace orb {

std::vector<Handle> handlesOfRope(const Rope& rope) {
    const Points route = rope.route();
    std::vector<Handle> handles;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Points leg = lineOf({.from = route[i - 1], .to = route[i], .slack = rope.slack});
        handles.push_back(
            {Handle::Role::RopeBend, lerp(leg[leg.size() / 2], leg[(leg.size() - 1) / 2], 0.5), rope.id, i});
    }
    for (std::size_t i = 0; i < route.size(); ++i) {
        handles.push_back({Handle::Role::RopePoint, route[i], rope.id, i});
    }
    return handles;
}

DragPlan planRopeDrag(const ToolContext& context, const Pointer& press, const Handle& handle) {
    const RopePtr rope = findRope(context.world().settings, handle.element);
    const bool isLast = handle.index == rope->waypoints.size() + 1;
    if (handle.role == Handle::Role::RopePoint && (handle.index == 0 || isLast)) {
        return {.label = "Tie Rope",
                .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const RopePtr shown = findRope(context.world().settings, rope->id);
                    JointEnd end = endAt(context, now, overlay, isLast ? rope->bodyA : rope->bodyB,
                                         (shown ? shown : rope)->parts);
                    end.body = now.alt ? Id::None : end.body;
                    return [=](Transaction& edit) { retie(edit, rope->id, isLast, end); };
                }};
    }
    return {.label = "Move Waypoint",
            .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                Points route = rope->route();
                if (handle.role == Handle::Role::RopeBend) {
                    route.emplace(route.begin() + static_cast<std::ptrdiff_t>(handle.index));
                }
                route[handle.index] = Snapper(context, now, overlay).point(handle.at + now.at - press.at);
                return [=](Transaction& edit) {
                    modifyRope(edit, rope->id, [&](Rope& changed) { reroute(changed, route); });
                };
            }};
}

void removeWaypoint(Document& document, const Handle& handle) {
    edit(document, "Remove Waypoint", [handle](Transaction& change) {
        modifyRope(change, handle.element, [&](Rope& rope) {
            if (Points route = rope.route(); handle.index > 0 && handle.index + 1 < route.size()) {
                route.erase(route.begin() + static_cast<std::ptrdiff_t>(handle.index));
                reroute(rope, route);
            }
        });
    });
}

} // namespace orb
