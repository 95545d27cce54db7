#include "editor/core/tools/joint_ends.h"

#include "editor/core/operations/elements/bodies.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/snapping.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

Ids bodiesAt(const ToolContext& context, const Pointer& pointer) {
    Ids hits;
    for (const Element* hit : activeHitsAt(context, pointer)) {
        hits.push_back(hit->id);
    }
    return bodiesOf(context.world(), hits);
}

JointEnd endAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Id other,
               const Ids& drafted) {
    const World& world = context.world();
    Ids bodies = bodiesAt(context, pointer);
    std::erase_if(bodies, [&](Id id) { return std::ranges::find(drafted, id) != drafted.end(); });
    const auto body = std::ranges::find_if(bodies, [&](Id id) { return id != other; });
    const Vec2 point = (drafted.empty() ? Snapper(context, pointer, overlay, Snapper::Own::Attracts)
                                        : Snapper(context, pointer, overlay))
                           .point(pointer.at);
    if (body == bodies.end()) {
        return {bodies.empty() ? staticBodyOf(world, context.document.activeSpace()) : other, point};
    }
    const Element& found = world.at(*body);
    overlay.highlight(world, found, pointer);
    const bool isOnGear =
        !pointer.ctrl && pointer.isNear(found.position, gearRadius(found, 1 / pointer.pixel));
    return {*body, isOnGear ? found.position : point};
}

} // namespace orb
