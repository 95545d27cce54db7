#include "editor/core/document/units.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/geometry/vertices.h"
#include "editor/core/tools/camera_handles.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/rope_handles.h"
#include "editor/core/tools/select_drags.h"
#include "editor/core/tools/tool_table.h"
#include "editor/core/tools/wire_lines.h"
#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/constraints.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

bool isOnEdge(const World& world, const Element& shape, const Pointer& given) {
    const Pointer pointer = given.in(world, spaceOf(world, shape.id));
    if (!shape.is<Shape>() || shape.as<Shape>().type == ShapeType::Circle) {
        return false;
    }
    const Points contour = frameOf(world, shape.parent).map(contourOf(shape));
    return nearestOnContour(contour, shape.as<Shape>().hasArea(), pointer.at).distance <=
           pickReach * pointer.pixel;
}

/// Returns the item to pick within: with Ctrl the item under the pointer, otherwise the entered item.
Id levelAt(const ToolContext& context, const Pointer& pointer) {
    const Ids items = pointer.ctrl ? targetsAt(context, pointer, Id::None) : Ids();
    const Id inside = context.document.selection().inside;
    if (items.empty() || std::ranges::find(items, inside) != items.end()) {
        return inside;
    }
    return context.world().at(items.front()).is<Joint>() ? Id::None : items.front();
}

/// Returns the Constraint of the active Layer that is under the pointer. Over an Element, only its middle
/// counts.
std::optional<std::size_t> constraintAt(const ToolContext& context, const Pointer& pointer, bool isBlank) {
    const World& world = context.world();
    const bool isPickable = !context.options.hiddenKinds.contains(Kind::Joint) &&
                            !context.options.unpickableKinds.contains(Kind::Joint);
    for (std::size_t i = 0; isPickable && !pointer.shift && i < world.settings.physics.constraints.size();
         ++i) {
        const std::optional<Element> tie = jointFor(world, world.settings.physics.constraints[i]);
        if (!tie || spaceOf(world, tie->as<Joint>().bodyA) != context.document.activeSpace()) {
            continue;
        }
        const Anchors anchors = anchorsOf(world, *tie);
        if (pointer.isNear(isBlank ? nearestOnSegment(anchors.a, anchors.b, pointer.at)
                                   : lerp(anchors.a, anchors.b, 0.5),
                           pickReach)) {
            return i;
        }
    }
    return std::nullopt;
}

void highlightAll(Overlay& overlay, const World& world, const Ids& ids, const Pointer& pointer) {
    constexpr std::size_t mostTraced = 40;
    for (const Id id : ids | std::views::take(mostTraced)) {
        overlay.highlight(world, world.at(id), pointer);
    }
}

/// What a press can take, from the front. A hidden Element can be taken once it is selected in the Outline.
Ids pressTargetsAt(const ToolContext& context, const Pointer& pointer, Id inside) {
    const World& world = context.world();
    Ids targets = targetsAt(context, pointer, inside);
    if (const Element* chosen = world.find(context.document.selection().single());
        chosen != nullptr && !chosen->visible && !isLocked(world, *chosen) &&
        treeBounds(world, *chosen, pointer.from(world, spaceOf(world, chosen->id))).contains(pointer.at)) {
        targets.insert(targets.begin(), chosen->id);
    }
    return targets;
}

class SelectTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        const Handles& handles = handlesFor(context, pointer);
        if (const Handle* handle = handles.under(pointer)) {
            return dragHandle(context, pointer, *handle, handles.frame);
        }

        const Id inside = levelAt(context, pointer);
        const Ids targets = pressTargetsAt(context, pointer, inside);
        const bool isAgain = isAtLastClick(context, pointer);
        pressed_ = targets.empty() ? Id::None : choose(context, targets, isAgain);
        lastClick_ = pointer;
        if (const std::optional<WireLine> line = wireAt(context, pointer, targets.empty())) {
            DragPlan plan = planBox(context, pointer);
            plan.click = [&document = context.document, id = line->id] {
                document.select(Selection{.wire = id});
            };
            return startDrag(context.document, pointer, std::move(plan));
        }
        if (const std::optional<std::size_t> constraint = constraintAt(context, pointer, targets.empty())) {
            DragPlan plan = planBox(context, pointer);
            plan.click = [&document = context.document, constraint] {
                document.select(Selection{.constraint = constraint});
            };
            return startDrag(context.document, pointer, std::move(plan));
        }
        if (targets.empty()) {
            return startDrag(context.document, pointer, planBox(context, pointer));
        }

        Document& document = context.document;
        const Selection before = document.selection();
        const bool wasSelected = before.ids.contains(pressed_) && before.inside == inside;
        Selection only = selecting(context, pressed_, inside);
        Selection onClick = only;
        if (pointer.shift) {
            onClick = {before.ids,
                       before.ids.empty() || before.inside == only.inside ? only.inside : Id::None};
            onClick.ids.insert(only.ids.begin(), only.ids.end());
            document.select(onClick);
            if (before.ids.contains(pressed_)) {
                std::erase_if(onClick.ids, [&](Id id) { return only.ids.contains(id); });
            }
        } else if (!wasSelected) {
            document.select(std::move(only));
        } else if (isAgain && before.ids == only.ids) {
            const auto next = std::find_if(std::ranges::find(targets, pressed_), targets.end(),
                                           [&](Id id) { return !only.ids.contains(id); });
            onClick = selecting(context, next == targets.end() ? targets.front() : *next, inside);
        }
        const Pointer own = pointer.in(context.world(), spaceOf(context.world(), pressed_));
        DragPlan plan = planMove(context, own, pressed_);
        plan.click = [&document, onClick] { document.select(onClick); };
        return startDrag(document, own, std::move(plan));
    }

    GesturePtr doubleClick(const ToolContext& context, const Pointer& pointer) override {
        const World& world = context.world();
        const Handle* handle = handlesFor(context, pointer).under(pointer);
        if (pointer.shift || pointer.ctrl) {
            return press(context, pointer);
        }
        if (handle != nullptr &&
            (handle->role == Handle::Role::Vertex || handle->role == Handle::Role::Tangent)) {
            return toggleSmooth(context, pointer, *handle);
        }
        if (handle != nullptr && handle->role == Handle::Role::RopePoint) {
            removeWaypoint(context.document, *handle);
            return nullptr;
        }
        if (handle == nullptr && enterUnit(context)) {
            lastClick_.reset();
            return nullptr;
        }
        if (const Element* shape = shapeWithEdgeAt(context, pointer)) {
            return addVertex(context, pointer.in(world, spaceOf(world, shape->id)), shape->id);
        }

        // The first of the two clicks may have cycled the selection to an item behind.
        const Element* item =
            itemOf(world, handle != nullptr ? context.document.selection().single() : pressed_);
        if (item != nullptr && !item->is<Joint>()) {
            const Ids parts = targetsAt(context, pointer, item->id);
            const auto part =
                std::ranges::find_if(parts, [&](Id id) { return isWithin(world, id, item->id); });
            context.document.select(Selection{{part != parts.end() ? *part : item->id}, item->id});
        }
        lastClick_ = pointer;
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        const Selection& selection = context.document.selection();
        Overlay overlay;
        overlay.hint =
            selection.inside != Id::None
                ? "Inside: click a part to select it · Double-click an edge: add a vertex · Esc: come out"
                : "Click or drag a box to select · Shift: add · Wheel: zoom · Space or middle button: pan";
        const Handles& handles = handlesFor(context, pointer);
        const Handle* lit = pointer.isOnCanvas ? handles.under(pointer) : nullptr;
        if (lit != nullptr) {
            describe(*lit, handles, overlay);
        } else if (const Ids targets = pointer.isOnCanvas
                                           ? pressTargetsAt(context, pointer, levelAt(context, pointer))
                                           : Ids();
                   !targets.empty()) {
            const Id target = choose(context, targets, isAtLastClick(context, pointer));
            if (!selection.ids.contains(target)) {
                highlightAll(overlay, context.world(),
                             pointer.ctrl ? Ids{target} : groupingFor(context).wholeOf(target), pointer);
            }
            overlay.cursor = Cursor::Move;
            const bool isInside =
                selection.inside != Id::None && isWithin(context.world(), target, selection.inside);
            const std::string_view doubleClick = shapeWithEdgeAt(context, pointer) != nullptr
                                                     ? "Double-click: add a vertex"
                                                 : isInside ? "Esc: come out"
                                                            : "Double-click or Ctrl+click: go inside";
            overlay.hint =
                fmt::format("Drag to move · Alt: duplicate · {} · Click again: what lies under", doubleClick);
        }
        if (const std::optional<WireLine> line =
                lit == nullptr && pointer.isOnCanvas
                    ? wireAt(context, pointer, overlay.cursor == Cursor::Arrow)
                    : std::nullopt) {
            overlay = {.readout = line->caption,
                       .hint = "Click to select the Wire · Then Delete: remove it",
                       .cursor = Cursor::Point};
        }
        if (const Element* joint = context.world().find(selection.single());
            joint != nullptr && joint->is<Joint>()) {
            for (const Id end : {joint->as<Joint>().bodyA, joint->as<Joint>().bodyB}) {
                if (context.world().at(end).is<Body>()) {
                    overlay.highlight(context.world(), context.world().at(end), pointer);
                }
            }
        }
        handles.addTo(overlay, lit, selection);
        return overlay;
    }

private:
    const Grouping& groupingFor(const ToolContext& context) {
        if (std::exchange(groupedAt_, context.document.revision()) != groupedAt_ || !grouping_) {
            grouping_.emplace(context.world(), context.document.selection());
        }
        return *grouping_;
    }

    /// What a click on the target selects.
    Selection selecting(const ToolContext& context, Id target, Id inside) {
        if (isWithin(context.world(), target, inside)) {
            return {{target}, inside};
        }
        const Ids whole = groupingFor(context).wholeOf(target);
        return {{whole.begin(), whole.end()}};
    }

    /// Enters the Group or Instance that was pressed on, by one level. Returns false if there is none.
    bool enterUnit(const ToolContext& context) {
        if (!context.world().contains(pressed_)) {
            return false;
        }
        const Grouping& grouping = groupingFor(context);
        const std::size_t outer = grouping.wholeOf(pressed_).size();
        for (std::size_t depth = 1; outer > 1; ++depth) {
            if (const Ids inner = grouping.wholeOf(pressed_, depth); inner.size() < outer) {
                const bool isNew = IdSet(inner.begin(), inner.end()) != context.document.selection().ids;
                context.document.select(inner);
                return isNew;
            }
        }
        return false;
    }

    /// What the handles depend on: the document's revision, the zoom and the camera.
    using State = std::tuple<std::uint64_t, double, Vec2>;

    const Handles& handlesFor(const ToolContext& context, const Pointer& pointer) {
        const State state{context.document.revision(), pointer.pixel, pointer.camera};
        if (const Selection& selection = context.document.selection();
            selection.ids.empty() && !selection.constraint && !selection.wire) {
            handles_ = cameraHandlesOf(context.world(), pointer);
        } else if (state != state_) {
            handles_ = handlesOf(context.document, pointer);
        }
        state_ = state;
        return handles_;
    }

    bool isAtLastClick(const ToolContext& context, const Pointer& pointer) const {
        return lastClick_ && pointer.isNear(lastClick_->in(context.world(), pointer.space).at, handleReach);
    }

    /// Returns the front target. A selected target wins if it is no larger, or if `isAgain`.
    static Id choose(const ToolContext& context, const Ids& targets, bool isAgain) {
        const auto extent = [&](Id id) {
            return length(context.document.index().boundsOf(itemOf(context.world(), id)->id).size());
        };
        const auto selected = std::ranges::find_if(
            targets, [&](Id id) { return context.document.selection().ids.contains(id); });
        const bool isMeant =
            selected != targets.end() && (isAgain || extent(*selected) <= extent(targets.front()));
        return isMeant ? *selected : targets.front();
    }

    static void describe(const Handle& handle, const Handles& handles, Overlay& overlay) {
        overlay.hint = hintFor(handle);
        overlay.cursor = handle.role == Handle::Role::Rotate ? Cursor::Rotate : Cursor::Point;
        if (handle.role == Handle::Role::Resize || handle.role == Handle::Role::Viewport ||
            handle.role == Handle::Role::Bounds) {
            overlay.cursor = Cursor::Resize;
            overlay.cursorAngle =
                handles.frame.value_or(Frame()).angle + angleOf(handle.fraction - Vec2{0.5, 0.5});
        }
    }

    static const Element* shapeWithEdgeAt(const ToolContext& context, const Pointer& pointer) {
        const World& world = context.world();
        const Element* handled = handledShapeOf(world, context.document.selection());
        if (handled != nullptr && isOnEdge(world, *handled, pointer)) {
            return handled;
        }
        const std::vector<const Element*> hits = hitsAt(context, pointer);
        return !hits.empty() && isOnEdge(world, *hits.front(), pointer) ? hits.front() : nullptr;
    }

    static GesturePtr dragHandle(const ToolContext& context, const Pointer& pointer, const Handle& handle,
                                 const std::optional<Frame>& frame) {
        if (handle.role == Handle::Role::Vertex) {
            Selection selection = context.document.selection();
            selection.vertex = handle.index;
            context.document.select(std::move(selection));
        }
        return startDrag(context.document, pointer, planHandleDrag(context, pointer, handle, frame));
    }

    /// A second press that goes on to drag moves the handle, as a first press would.
    static GesturePtr toggleSmooth(const ToolContext& context, const Pointer& pointer, const Handle& handle) {
        DragPlan plan = planHandleDrag(context, pointer, handle, {});
        if (const auto& shape = context.world().at(handle.element).as<Shape>(); shape.hasPoints()) {
            const bool smooths =
                handle.role == Handle::Role::Tangent || splineOf(shape).knots[handle.index].isPlain();
            plan.click = [&document = context.document, handle, smooths] {
                edit(document, smooths ? "Make Smooth" : "Make Corner", [=](Transaction& change) {
                    setSmooth(change, handle.element, {handle.index}, smooths);
                });
            };
        }
        return startDrag(context.document, pointer, std::move(plan));
    }

    /// The new vertex can be dragged before the button is released.
    static GesturePtr addVertex(const ToolContext& context, const Pointer& pointer, Id shape) {
        const auto insert = [shape, point = pointer.at](Transaction& edit) {
            const World& world = edit.world();
            const Id item = itemOf(world, shape)->id;
            const std::size_t index = insertVertex(edit, shape, point);
            const bool standsForIt = item == shape || soleShapeOf(world, world.at(item)) != nullptr;
            const bool staysOutside = standsForIt && edit.selectionAtStart().inside == Id::None;
            edit.select(staysOutside ? Selection{{item}, Id::None, index} : Selection{{shape}, item, index});
        };
        const Result<Change> inserted = Transaction::run(context.document.snapshot(), insert);
        if (!inserted) {
            emit context.document.notice(inserted.error());
            return nullptr;
        }
        const std::size_t index = *inserted->selection->vertex;
        const Vec2 place = verticesOf(inserted->world, inserted->world.at(shape))[index];
        const DragPlan follow =
            planHandleDrag(context, pointer, {Handle::Role::Vertex, place, shape, index}, {});
        const auto step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
            if (now.isNear(pointer.at, clickSlop)) {
                return insert;
            }
            return [insert, move = follow.step(now, overlay)](Transaction& edit) {
                insert(edit);
                move(edit);
            };
        };
        return startDrag(context.document, pointer,
                         {.label = "Add Vertex",
                          .hint = "Drag to place the new vertex · Esc: cancel",
                          .step = step,
                          .describe = follow.describe,
                          .startsAtPress = true});
    }

    std::optional<Grouping> grouping_;
    std::uint64_t groupedAt_ = 0;
    Handles handles_;
    std::optional<State> state_;
    std::optional<Pointer> lastClick_;
    Id pressed_ = Id::None;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool() {
    return std::make_unique<SelectTool>();
}

} // namespace orb
