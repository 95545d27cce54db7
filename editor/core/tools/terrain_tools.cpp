#include "editor/core/operations/geometry/brushes.h"
#include "editor/core/operations/geometry/knife.h"
#include "editor/core/operations/geometry/reshape.h"
#include "editor/core/operations/geometry/terrain.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

/// The Shapes that a stroke may change, with their bounds before the stroke.
class Candidates {
public:
    /// Collects the solid, clickable Shapes of the active Layer, except members of prefabs.
    Candidates(const ToolContext& context, bool isStaticOnly) {
        const World& world = context.world();
        for (const Id item : allTargets(context, Id::None)) {
            const Element& element = world.at(item);
            if (element.recipe != Id::None || (isStaticOnly && !element.is<Shape>()) ||
                spaceOf(world, item) != context.document.activeSpace()) {
                continue;
            }
            for (const Id shape : shapesAmong(world, {item})) {
                if (!world.at(shape).as<Shape>().sensor && !world.at(shape).locked) {
                    shapes_.emplace_back(shape, boundsOf(worldContourOf(world, world.at(shape))));
                }
            }
        }
    }

    Ids near(const Rect& area) const {
        Ids ids;
        for (const auto& [id, bounds] : shapes_) {
            if (bounds.intersects(area)) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    std::optional<double> bottomOf(const Ids& ids) const {
        std::optional<double> lowest;
        for (const auto& [id, bounds] : shapes_) {
            if (std::ranges::find(ids, id) != ids.end()) {
                lowest = std::max(lowest.value_or(-infinity), bounds.bottom);
            }
        }
        return lowest;
    }

private:
    std::vector<std::pair<Id, Rect>> shapes_;
};

struct Sketch {
    Stroke stroke;
    Spline line;
    double floor;
    bool joins;
    Ids near;
};

void draw(Transaction& edit, const Sketch& sketch, const ShapeStyle& style, bool withGrass) {
    if (sketch.line.knots.size() < 2) {
        return;
    }
    Ids items;
    bool isJoined = false;
    if (sketch.stroke == Stroke::Line) {
        items = itemsHolding(edit.world(), {addShape(edit, shapeAlong(sketch.line), Id::None, style)});
    } else {
        edit.drawAlong(sketch.line);
        const Points line = sketch.line.flattened();
        const Polygons area = sketch.stroke == Stroke::Hill ? groundUnder(line, sketch.floor)
                                                            : combined({line}, {}, Boolean::Union);
        if (sketch.stroke == Stroke::Carve) {
            sculpt(edit, sketch.near, area, Boolean::Difference);
            return;
        }
        items = sketch.joins ? sculpt(edit, sketch.near, area, Boolean::Union) : Ids();
        isJoined = !items.empty();
        items = isJoined ? items : addTerrain(edit, area, style);
    }
    if (withGrass && style.withSprite && !style.isDynamic && style.material.empty()) {
        addGrass(edit, items);
    }
    edit.select(isJoined ? Ids() : items);
}

class FreehandTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        const World& world = context.world();
        const Stroke stroke = context.options.stroke;
        const Rect view =
            world.contains(pointer.space) ? viewportOf(world, pointer.space, cameraOf(world)) : Rect();
        Overlay unused;
        const Vec2 start = Snapper(context, pointer, unused, Snapper::Own::Attracts).point(pointer.at);
        const auto step = [=, trail = Points{start}, ground = Candidates(context, true)](
                              const Pointer& now, Overlay& overlay) mutable -> Transaction::Operation {
            trail.push_back(now.at);
            // A camera that follows something along the lowest valley still sees only ground below.
            const double floor = std::ceil(std::max(view.bottom, boundsOf(trail).bottom + view.height()));
            const bool isClosed = stroke == Stroke::Blob || stroke == Stroke::Carve;
            Sketch sketch{stroke, smoothedTrail(trail, isClosed, now.pixel), floor, now.shift};
            Rect reach = boundsOf(trail);
            reach.bottom = stroke == Stroke::Hill ? std::max(reach.bottom, floor) : reach.bottom;
            sketch.near = ground.near(reach);
            sketch.floor = sketch.joins ? ground.bottomOf(sketch.near).value_or(floor) : floor;
            overlay.paths.push_back({trail, isClosed, Overlay::Style::Draft});
            return [sketch = std::move(sketch), options = context.options](Transaction& edit) {
                draw(edit, sketch, options.style, options.withGrass);
            };
        };
        return startDrag(context.document, pointer,
                         {.label = stroke == Stroke::Carve ? "Carve" : "Draw Freehand",
                          .hint = stroke == Stroke::Carve || stroke == Stroke::Line
                                      ? "Esc: cancel"
                                      : "Shift: join it to the ground that it touches · Esc: cancel",
                          .step = step});
    }

    Overlay preview(const ToolContext& context, const Pointer& /*pointer*/) override {
        constexpr std::array hints{
            "Drag the skyline, and ground fills in under it · Shift: join it to the ground that it touches",
            "Drag round an island or a rock · Shift: join it to the ground that it touches",
            "Drag a line, which becomes a Chain", "Drag round what should be taken out of the ground"};
        return {.hint = hints[static_cast<std::size_t>(context.options.stroke)], .cursor = Cursor::Cross};
    }
};

class SculptTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        const BrushMode mode = pointer.shift ? BrushMode::Smooth : context.options.brushMode;
        const auto step = [stroke = BrushStroke{mode, radiusAt(context, pointer), {pointer.at}},
                           ground = Candidates(context, true)](
                              const Pointer& now, Overlay& overlay) mutable -> Transaction::Operation {
            stroke.trail.push_back(now.at);
            showRim(overlay, now.at, stroke.radius);
            return [stroke, shapes = ground.near(boundsOf(stroke.trail).grown(stroke.radius))](
                       Transaction& edit) { brushOutlines(edit, shapes, stroke); };
        };
        return startDrag(context.document, pointer,
                         {.label = mode == BrushMode::Push ? "Push Ground" : "Smooth Ground",
                          .hint = "Esc: cancel",
                          .step = step});
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.hint = context.options.brushMode == BrushMode::Push
                                    ? "Drag the edge of the ground to push it · Shift: smooth"
                                    : "Drag along the edge of the ground to smooth it",
                        .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            showRim(overlay, pointer.at, radiusAt(context, pointer));
        }
        return overlay;
    }

private:
    static double radiusAt(const ToolContext& context, const Pointer& pointer) {
        return context.options.brushRadius * pointer.pixel;
    }

    static void showRim(Overlay& overlay, Vec2 centre, double radius) {
        overlay.paths.push_back({regularPolygon(centre, {radius, 0}, 64), true, Overlay::Style::Draft});
    }
};

class KnifeTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const Vec2 start = Snapper(context, pointer, unused, Snapper::Own::Attracts).point(pointer.at);
        const auto describe = [context](Overlay& overlay) {
            if (context.document.selection().ids.empty()) {
                overlay.readout = "Cuts nothing";
                overlay.hint = "Go in on one side of a Shape and out on the other. Prefabs, Sensors and what "
                               "is locked are spared";
            }
        };
        const auto step = [=, solids = Candidates(context, false)](
                              const Pointer& now, Overlay& overlay) -> Transaction::Operation {
            // The new corners of the cut lie on the line, so the line's end must not snap to vertices.
            Pointer free = now;
            free.ctrl = now.ctrl || !context.options.snapsToGrid;
            const Vec2 end = Snapper(context, free, overlay).lineEnd(start, now.at);
            overlay.paths.push_back({{start, end}, false, Overlay::Style::Draft});
            overlay.readout = brief(angleOf(end - start)) + "°";
            return [=, shapes = solids.near(Rect::between(start, end))](Transaction& edit) {
                edit.select(cutShapes(edit, shapes, start, end));
            };
        };
        return startDrag(context.document, pointer,
                         {.label = "Cut",
                          .hint = "Shift: steps of 15° · Esc: cancel",
                          .step = step,
                          .describe = describe});
    }

    Overlay preview(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return {.hint = "Drag a line right through the Shapes that it should cut · Lock what it should spare",
                .cursor = Cursor::Cross};
    }
};

} // namespace

std::unique_ptr<Tool> makeFreehandTool() {
    return std::make_unique<FreehandTool>();
}

std::unique_ptr<Tool> makeSculptTool() {
    return std::make_unique<SculptTool>();
}

std::unique_ptr<Tool> makeKnifeTool() {
    return std::make_unique<KnifeTool>();
}

} // namespace orb
