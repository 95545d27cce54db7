#include "editor/core/tools/drag.h"

namespace orb {

namespace {

class DragGesture : public Gesture {
public:
    DragGesture(Document& document, const Pointer& press, DragPlan plan)
        : document_(document), plan_(std::move(plan)), transaction_(document, plan_.label), start_(press.at),
          space_(press.space), overlay_{.hint = plan_.hint, .cursor = plan_.cursor} {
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
        transaction_.commit();
        if (!hasStarted_ && plan_.click) {
            plan_.click();
        }
        if (!outcome_) {
            emit document_.notice(outcome_.error());
        }
    }

    const Overlay& overlay() const override { return overlay_; }

    Id space() const override { return space_; }

    bool isOver() const override { return !transaction_.isOpen(); }

private:
    void follow(const Pointer& pointer) {
        if (!std::exchange(hasStarted_, true) && plan_.prepare) {
            if (const Result<> prepared = transaction_.attempt(plan_.prepare); !prepared) {
                transaction_.cancel();
                emit document_.notice(prepared.error());
                return;
            }
            transaction_.keep();
        }
        overlay_ = {.hint = plan_.hint, .cursor = plan_.cursor};
        outcome_ = transaction_.attempt(plan_.step(pointer, overlay_));
        if (plan_.describe) {
            plan_.describe(overlay_);
        }
        if (!outcome_) {
            overlay_.hint = outcome_.error();
        }
    }

    Document& document_;
    DragPlan plan_;
    Transaction transaction_;
    Vec2 start_;
    Id space_;
    Overlay overlay_;
    Result<> outcome_;
    bool hasStarted_ = false;
};

} // namespace

GesturePtr startDrag(Document& document, const Pointer& press, DragPlan plan) {
    return std::make_unique<DragGesture>(document, press, std::move(plan));
}

} // namespace orb
