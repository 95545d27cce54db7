#include "editor/core/tools/drag.h"

namespace orb {

namespace {

class DragGesture : public Gesture {
public:
    DragGesture(Document& document, const Pointer& press, DragPlan plan)
        : plan_(std::move(plan)), edit_(document, plan_.label), start_(press.at), space_(press.space),
          overlay_{.hint = plan_.hint, .cursor = plan_.cursor} {
        edit_.onOutcome([this] { refreshOverlay(); });
        if (plan_.startsAtPress) {
            follow(press);
        }
    }

    void move(const Pointer& pointer) override {
        if (hasStarted_ || !pointer.isNear(start_, clickSlop)) {
            follow(pointer);
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (isOver()) {
            return;
        }
        edit_.commit({.isAllOrNothing = plan_.isAllOrNothing});
        if (!hasStarted_ && plan_.click) {
            plan_.click();
        }
    }

    const Overlay& overlay() const override { return overlay_; }

    Id space() const override { return space_; }

    bool isOver() const override { return !edit_.isOpen(); }

private:
    void follow(const Pointer& pointer) {
        hasStarted_ = true;
        stepOverlay_ = {.hint = plan_.hint, .cursor = plan_.cursor};
        edit_.attempt(plan_.step(pointer, stepOverlay_));
        if (edit_.isBehind()) {
            refreshOverlay();
        }
    }

    void refreshOverlay() {
        overlay_ = stepOverlay_;
        if (edit_.isBehind()) {
            if (plan_.addGhost) {
                plan_.addGhost(overlay_);
            }
            return;
        }
        if (plan_.describe) {
            plan_.describe(overlay_);
        }
        if (!edit_.outcome()) {
            overlay_.hint = edit_.outcome().error();
        }
    }

    DragPlan plan_;
    TentativeEdit edit_;
    Vec2 start_;
    Id space_;
    Overlay overlay_;
    Overlay stepOverlay_; ///< The overlay as the last `DragPlan::step` filled it in.
    bool hasStarted_ = false;
};

} // namespace

GesturePtr startDrag(Document& document, const Pointer& press, DragPlan plan) {
    return std::make_unique<DragGesture>(document, press, std::move(plan));
}

} // namespace orb
