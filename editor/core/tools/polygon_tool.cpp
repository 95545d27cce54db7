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
    PolygonGesture(const ToolContext& context, const Pointer& press, ShapeAdder adding)
        : context_(context), adding_(adding), start_(shapeStartAt(context, press, overlay_)),
          pressedAt_(press.at), points_{start_.point} {
        open();
        showDraft(press);
    }

    void press(const Pointer& pointer) override {
        if (closesAt(pointer)) {
            finish(true);
        } else if (const Vec2 point = nextPoint(pointer);
                   !pointer.isNear(points_.back(), clickSlop) && point != points_.back()) {
            points_.push_back(point);
            showDraft(pointer);
        }
    }

    void move(const Pointer& pointer) override {
        isDragged_ = isDragged_ || (isFirstPress_ && !pointer.isNear(pressedAt_, 2 * clickSlop));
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
        if (isDragged_) {
            edit_->commit({});
        }
    }

    void finish(bool closes) override {
        if (isDragged_) {
            return;
        }
        edit_->cancel();
        if (points_.size() < 2 && !closes) {
            return;
        }
        edit(context_.document, closes ? "Draw Polygon" : "Draw Chain",
             adding_(context_, closes ? polygonThrough(points_) : chainThrough(points_), start_.holder))
            .then(*this, [this, closes](const Result<>& added) {
                if (!added && closes) {
                    open(); // Reopen a refused Polygon, so that its points can be fixed.
                }
            });
    }

    bool stepBack() override {
        if (isDragged_ || points_.size() < 2) {
            return false;
        }
        points_.pop_back();
        showDraft(last_);
        return true;
    }

    const Overlay& overlay() const override { return overlay_; }

    Id space() const override { return last_.space; }

    bool isOver() const override { return !edit_->isOpen(); }

private:
    void open() { edit_.emplace(context_.document, "Draw Polygon"); }

    bool closesAt(const Pointer& pointer) const {
        return points_.size() >= 3 && pointer.isNear(points_.front(), handleReach);
    }

    Vec2 nextPoint(const Pointer& pointer) {
        return Snapper(context_, pointer, overlay_, Snapper::Own::Attracts)
            .lineEnd(points_.back(), pointer.at);
    }

    void showDraft(const Pointer& pointer) {
        last_ = pointer;
        overlay_ = {.hint = "Click to add a point · Enter: close as a Polygon · Double-click: leave open as "
                            "a Chain · Backspace: take one back · Esc: cancel",
                    .cursor = Cursor::Cross};
        const Vec2 next = closesAt(pointer) ? points_.front() : nextPoint(pointer);
        overlay_.paths = {{points_, false, Overlay::Style::Highlight},
                          {{points_.back(), next}, false, Overlay::Style::Draft}};
        for (const Vec2& point : points_) {
            overlay_.marks.push_back(
                {point, Overlay::Glyph::Vertex, &point == points_.data() && closesAt(pointer)});
        }
        if (next != points_.back()) {
            overlay_.readout = fmt::format("{} px  {}°", brief(distance(points_.back(), next)),
                                           brief(angleOf(next - points_.back())));
        }
    }

    ToolContext context_;
    ShapeAdder adding_;
    Overlay overlay_;
    DrawingStart start_;
    Vec2 pressedAt_;
    Pointer last_;
    Points points_;
    std::optional<TentativeEdit> edit_;
    bool isFirstPress_ = true;
    bool isDragged_ = false;
};

class PolygonTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        return startPolygon(context, pointer, addingShape);
    }

    /// The second half of a double-click that closed a Polygon must not begin another.
    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        return previewShape(context, pointer, "Drag a box, or click point by point");
    }
};

} // namespace

GesturePtr startPolygon(const ToolContext& context, const Pointer& press, ShapeAdder adding) {
    return std::make_unique<PolygonGesture>(context, press, adding);
}

std::unique_ptr<Tool> makePolygonTool() {
    return std::make_unique<PolygonTool>();
}

} // namespace orb
