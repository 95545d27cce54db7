#include "editor/core/tools/drag.h"

#include "editor/core/document/tentative_edit.h"

namespace orb {

namespace {

class DragGesture : public Gesture {
public:
    DragGesture(Document& document, const Pointer& press, DragPlan plan)
        : document_(document), plan_(std::move(plan)), edit_(document, plan_.label), start_(press.at),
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
        if (!outcome_ && plan_.isAllOrNothing) {
            edit_.cancel();
        } else {
            edit_.commit();
        }
        if (!hasStarted_ && plan_.click) {
            plan_.click();
        }
        if (!outcome_) {
            emit document_.notice(outcome_.error());
        }
    }

    const Overlay& overlay() const override { return overlay_; }

    Id space() const override { return space_; }

    bool isOver() const override { return !edit_.isOpen(); }

private:
    void follow(const Pointer& pointer) {
        if (!std::exchange(hasStarted_, true) && plan_.prepare) {
            if (const Result<> prepared = edit_.prepare(plan_.prepare, plan_.elements); !prepared) {
                edit_.cancel();
                emit document_.notice(prepared.error());
                return;
            }
        }
        overlay_ = {.hint = plan_.hint, .cursor = plan_.cursor};
        outcome_ = edit_.attempt(plan_.step(pointer, overlay_), plan_.elements);
        if (edit_.isPutOff()) {
            overlay_.paths.push_back({{start_, pointer.at}, false, Overlay::Style::Draft});
            overlay_.hint = "So many follow only when you let go · " + plan_.hint;
        }
        if (plan_.describe) {
            plan_.describe(overlay_);
        }
        if (!outcome_) {
            overlay_.hint = outcome_.error();
        }
    }

    Document& document_;
    DragPlan plan_;
    TentativeEdit edit_;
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
