#include "editor/core/operations/geometry/reshape.h"
#include "editor/core/operations/geometry/vertices.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

using Places = std::map<VertexId, Vec2>;

/// Returns the vertices in `area` of the active Layer's Shapes that are neither hidden nor locked.
Places verticesIn(const ToolContext& context, const Rect& area) {
    const World& world = context.world();
    Places found;
    for (const Element* item : context.document.index().itemsIn(area)) {
        for (const Id id : spaceOf(world, item->id) == context.document.activeSpace()
                               ? shapesAmong(world, {item->id})
                               : Ids()) {
            const Element& shape = world.at(id);
            const Points points =
                isShown(world, shape) && !isLocked(world, shape) ? verticesOf(world, shape) : Points();
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (area.contains(points[i])) {
                    found[{id, i}] = points[i];
                }
            }
        }
    }
    return found;
}

/// Returns the nearest vertex in reach and all others at the same place, so that a seam stays closed.
Places verticesAt(const ToolContext& context, const Pointer& pointer) {
    Places found = verticesIn(context, Rect::around(pointer.at, handleReach * pointer.pixel));
    if (!found.empty()) {
        const Vec2 nearest = std::ranges::min(std::views::values(found), {},
                                              [&](Vec2 point) { return distance(point, pointer.at); });
        std::erase_if(found, [&](const auto& each) { return distance(each.second, nearest) > 0.05; });
    }
    return found;
}

Selection selecting(std::set<VertexId> vertices, const Places& more) {
    std::ranges::copy(std::views::keys(more), std::inserter(vertices, vertices.end()));
    Selection selection;
    std::ranges::copy(std::views::keys(vertices), std::inserter(selection.ids, selection.ids.end()));
    selection.vertices = std::move(vertices);
    return selection;
}

void markSelected(const Document& document, Overlay& overlay) {
    for (const auto& [shape, indices] : verticesByShape(document.world(), document.selection().vertices)) {
        const Points points = verticesOf(document.world(), document.world().at(shape));
        for (std::size_t i = 0; i < points.size(); ++i) {
            overlay.marks.push_back({points[i], Overlay::Glyph::Vertex, indices.contains(i)});
        }
    }
}

class VertexTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        const std::set<VertexId> before = document.selection().vertices;
        const std::set<VertexId> kept = pointer.shift ? before : std::set<VertexId>();
        const Places pressed = verticesAt(context, pointer);
        const bool wasSelected = !pressed.empty() && before.contains(pressed.begin()->first);
        if (!pressed.empty() && !wasSelected) {
            document.select(selecting(kept, pressed));
        }
        DragPlan plan = pressed.empty() ? planBox(context, pointer, kept)
                                        : planMove(context, pointer, pressed.begin()->second);
        plan.describe = [&document](Overlay& overlay) { markSelected(document, overlay); };
        plan.click = [=, &document] {
            std::set<VertexId> others = kept;
            std::erase_if(others, [&](const VertexId& vertex) { return pressed.contains(vertex); });
            document.select(selecting(others, wasSelected && pointer.shift ? Places() : pressed));
        };
        return startDrag(document, pointer, std::move(plan));
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        constexpr double shownReach = 160;
        constexpr std::size_t mostItems = 200;
        Overlay overlay{.hint = "Drag a box round vertices of any Shapes, then drag one of them · Shift: add "
                                "· Arrows: nudge · Delete: remove"};
        const Rect near = Rect::around(pointer.at, shownReach * pointer.pixel);
        if (pointer.isOnCanvas && context.document.index().itemsIn(near).size() <= mostItems) {
            for (const auto& [vertex, point] : verticesIn(context, near)) {
                overlay.marks.push_back({point, Overlay::Glyph::Vertex});
            }
            overlay.cursor = verticesAt(context, pointer).empty() ? Cursor::Arrow : Cursor::Point;
        }
        markSelected(context.document, overlay);
        return overlay;
    }

private:
    static DragPlan planBox(const ToolContext& context, const Pointer& press,
                            const std::set<VertexId>& kept) {
        return {.hint = "Shift: add to the selection · Esc: cancel",
                .cursor = Cursor::Arrow,
                .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const Rect box = Rect::between(press.at, now.at);
                    Selection selection = selecting(kept, verticesIn(context, box));
                    overlay.addBox(box, Overlay::Style::Band);
                    overlay.readout = fmt::format("{} selected", selection.vertices.size());
                    return [selection = std::move(selection)](Transaction& edit) { edit.select(selection); };
                }};
    }

    static DragPlan planMove(const ToolContext& context, const Pointer& press, Vec2 grabbed) {
        return {.label = "Move Vertices",
                .hint = "Ctrl: no snapping · Esc: cancel",
                .cursor = Cursor::Move,
                .step = [=, vertices = context.document.selection().vertices](
                            const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const Vec2 offset = Snapper(context, now, overlay).offset({grabbed}, now.at - press.at);
                    overlay.readout = fmt::format("Δ {}, {}", brief(offset.x), brief(offset.y));
                    return [=](Transaction& edit) { moveVertices(edit, vertices, offset); };
                }};
    }
};

} // namespace

std::unique_ptr<Tool> makeVertexTool() {
    return std::make_unique<VertexTool>();
}

} // namespace orb
