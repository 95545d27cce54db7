#include "editor/core/tools/drawing.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"
#include "engine/geometry/polygon.h"
#include "engine/geometry/transform.h"

namespace orb {

namespace {

/// Returns a regular polygon that stands on a flat side.
Points uprightPolygon(int sides) {
    return regularPolygon({}, direction(90 - 180.0 / sides), sides);
}

Points fittedTo(const Points& points, const Rect& box) {
    const Rect own = boundsOf(points);
    const Vec2 scale{box.width() / own.width(), box.height() / own.height()};
    return (Transform::pose(box.topLeft(), 0, scale) * Transform::translation(-own.topLeft())).map(points);
}

class PolygonGesture : public QObject, public Gesture {
public:
    PolygonGesture(const ToolContext& context, const Pointer& press, ShapeAdder adding, bool isPen)
        : context_(context), adding_(adding), isPen_(isPen), start_(shapeStartAt(context, press, overlay_)),
          pressedAt_(press.at), knots_{{start_.point, isPen && !press.alt}} {
        open();
        showDraft(press);
    }

    void press(const Pointer& pointer) override {
        if (closesAt(pointer)) {
            finish(true);
        } else if (const Vec2 point = nextPoint(pointer);
                   !pointer.isNear(knots_.back().at, clickSlop) && point != knots_.back().at) {
            knots_.push_back({point, isPen_ && !pointer.alt});
            pressedAt_ = pointer.at;
            isPlacing_ = true;
            showDraft(pointer);
        }
    }

    void move(const Pointer& pointer) override {
        const bool pulls = isPlacing_ && !pointer.isNear(pressedAt_, 2 * clickSlop);
        if (isPen_ && pulls) {
            knots_.back() = {knots_.back().at, true,
                             Tangents{pressedAt_ - pointer.at, pointer.at - pressedAt_}};
        }
        isDragged_ = isDragged_ || (!isPen_ && isFirstPress_ && pulls);
        if (!isDragged_) {
            showDraft(pointer);
            return;
        }
        overlay_ = {.hint = std::string(boxHint), .cursor = Cursor::Cross};
        const Points regular = uprightPolygon(context_.options.sides);
        const Rect box = draggedBox(context_, start_.point, pointer, overlay_, boundsOf(regular).size());
        edit_->attempt(adding_(context_, polygonThrough(fittedTo(regular, box)), start_.holder));
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        isFirstPress_ = false;
        isPlacing_ = false;
        if (isDragged_) {
            edit_->commit({});
        }
    }

    void finish(bool closes) override {
        if (isDragged_) {
            return;
        }
        edit_->cancel();
        if (knots_.size() < 2 && !closes) {
            return;
        }
        edit(context_.document, closes ? "Draw Polygon" : "Draw Chain",
             adding_(context_, shapeAlong({knots_, closes}), start_.holder))
            .then(*this, [this, closes](const Result<>& added) {
                if (!added && closes) {
                    open(); // Reopen a refused Polygon, so that its points can be fixed.
                }
            });
    }

    bool stepBack() override {
        if (isDragged_ || knots_.size() < 2) {
            return false;
        }
        knots_.pop_back();
        showDraft(last_);
        return true;
    }

    const Overlay& overlay() const override { return overlay_; }

    Id space() const override { return last_.space; }

    bool isOver() const override { return !edit_->isOpen(); }

private:
    void open() { edit_.emplace(context_.document, "Draw Polygon"); }

    bool closesAt(const Pointer& pointer) const {
        return knots_.size() >= 3 && pointer.isNear(knots_.front().at, handleReach);
    }

    Vec2 nextPoint(const Pointer& pointer) {
        return Snapper(context_, pointer, overlay_, Snapper::Own::Attracts)
            .lineEnd(knots_.back().at, pointer.at);
    }

    void showDraft(const Pointer& pointer) {
        last_ = pointer;
        overlay_ = {.hint =
                        fmt::format("{} · Enter: close as a Polygon · Double-click: leave open as a Chain · "
                                    "Backspace: take one back · Esc: cancel",
                                    isPen_ ? "Click: a smooth point · Drag: set its tangent · Alt: a corner"
                                           : "Click to add a point"),
                    .cursor = Cursor::Cross};
        const Vec2 next = closesAt(pointer)      ? knots_.front().at
                          : isPen_ && isPlacing_ ? knots_.back().at
                                                 : nextPoint(pointer);
        Spline draft{knots_, closesAt(pointer)};
        if (!draft.isClosed && next != knots_.back().at) {
            draft.knots.push_back({next});
        }
        for (std::size_t i = 0; i < draft.spanCount(); ++i) {
            overlay_.paths.push_back(
                {draft.pointsOfSpan(i), false,
                 i + 1 < knots_.size() ? Overlay::Style::Highlight : Overlay::Style::Draft});
        }
        if (const Knot& last = knots_.back(); last.tangents) {
            overlay_.paths.push_back({{last.at + last.tangents->before, last.at + last.tangents->after}});
        }
        for (const Knot& knot : knots_) {
            overlay_.marks.push_back(
                {knot.at, Overlay::Glyph::Vertex, &knot == knots_.data() && draft.isClosed});
        }
        if (next != knots_.back().at) {
            overlay_.readout = fmt::format("{} px  {}°", brief(distance(knots_.back().at, next)),
                                           brief(angleOf(next - knots_.back().at)));
        }
    }

    ToolContext context_;
    ShapeAdder adding_;
    bool isPen_;
    Overlay overlay_;
    DrawingStart start_;
    Vec2 pressedAt_;
    Pointer last_;
    Knots knots_;
    std::optional<TentativeEdit> edit_;
    bool isFirstPress_ = true;
    bool isPlacing_ = true; ///< The button is still down on the last point.
    bool isDragged_ = false;
};

class PolygonTool : public Tool {
public:
    explicit PolygonTool(bool isPen) : isPen_(isPen) {}

    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        return std::make_unique<PolygonGesture>(context, pointer, addingShape, isPen_);
    }

    /// The second half of a double-click that closed a Polygon must not begin another.
    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        return previewShape(context, pointer,
                            isPen_ ? "Click points for a curve to go through"
                                   : "Drag a box, or click point by point");
    }

private:
    bool isPen_;
};

} // namespace

GesturePtr startPolygon(const ToolContext& context, const Pointer& press, ShapeAdder adding) {
    return std::make_unique<PolygonGesture>(context, press, adding, false);
}

std::unique_ptr<Tool> makePolygonTool() {
    return std::make_unique<PolygonTool>(false);
}

std::unique_ptr<Tool> makePenTool() {
    return std::make_unique<PolygonTool>(true);
}

} // namespace orb
