#include "editor/core/tools/drawing.h"

#include "editor/core/tools/picking.h"
#include "editor/core/tools/snapping.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

DrawingStart startAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay,
                     const std::function<Id(const Element&)>& holderFor) {
    DrawingStart start;
    for (const Element* hit : activeHitsAt(context, pointer)) {
        start.holder = hit->is<Body>() ? hit->id : holderFor(*hit);
        if (start.holder != Id::None) {
            overlay.highlight(context.world(), context.world().at(start.holder), pointer);
            if (hit->is<Body>() && !pointer.ctrl) {
                return {hit->position, hit->id};
            }
            break;
        }
    }
    start.point = Snapper(context, pointer, overlay, Snapper::Own::Attracts).point(pointer.at);
    return start;
}

} // namespace

DrawingStart shapeStartAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay) {
    return startAt(context, pointer, overlay, [&](const Element& hit) {
        return pointer.ctrl && hit.is<Shape>() && context.world().at(hit.parent).is<Body>() ? hit.parent
                                                                                            : Id::None;
    });
}

DrawingStart spriteStartAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay) {
    return startAt(context, pointer, overlay,
                   [](const Element& hit) { return hit.is<Shape>() ? hit.id : Id::None; });
}

Overlay previewShape(const ToolContext& context, const Pointer& pointer, std::string_view how) {
    Overlay overlay{.cursor = Cursor::Cross};
    std::string_view fate = context.options.style.isDynamic ? "It gets a Body of its own · D: make it static"
                                                            : "It will be static · D: make it dynamic";
    if (pointer.isOnCanvas && shapeStartAt(context, pointer, overlay).holder != Id::None) {
        fate = "It joins the lit Body";
    }
    overlay.hint = fmt::format("{} · {} · Begin on a gear, or with Ctrl on a Body, to join it", how, fate);
    return overlay;
}

Transaction::Operation addingShape(const ToolContext& context, Element shape, Id holder) {
    return [shape = std::move(shape), holder, style = context.options.style](Transaction& edit) {
        const Id id = addShape(edit, shape, holder, style);
        const Element& body = *bodyOf(edit.world(), id);
        edit.select(Ids{soleShapeOf(edit.world(), body) != nullptr ? body.id : id});
    };
}

Rect draggedBox(const ToolContext& context, Vec2 start, const Pointer& pointer, Overlay& overlay,
                Vec2 aspect) {
    Vec2 reach = Snapper(context, pointer, overlay).point(pointer.at) - start;
    if (pointer.shift) {
        const Vec2 size = aspect * std::max(std::abs(reach.x) / aspect.x, std::abs(reach.y) / aspect.y);
        reach = {std::copysign(size.x, reach.x), std::copysign(size.y, reach.y)};
    }
    const Rect box = Rect::between(pointer.alt ? start - reach : start, start + reach);
    overlay.readout = fmt::format("{} × {}", brief(box.width()), brief(box.height()));
    return box;
}

} // namespace orb
