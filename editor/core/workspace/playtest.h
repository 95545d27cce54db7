#pragma once

#include "editor/core/tools/tool.h"
#include "engine/runtime/runtime.h"

namespace orb {

/// A run inside the editor: it keeps pace with the clock, and lets the mouse hold a Body.
class Playtest {
public:
    explicit Playtest(const World& authored) : runtime_(authored) {}

    const World& world() { return runtime_.world(); }

    double seconds() const { return runtime_.seconds(); }

    /// Takes the steps that are due after this much real time, and says whether there were any.
    /// A world too heavy for that plays slowly, so that the window stays alive.
    bool advance(double seconds);

    void step() { runtime_.step(); }

    /// The front Body under the pointer, or null.
    const Element* bodyAt(const Pointer& pointer);

    /// Returns the Body that it takes hold of, if any.
    Id grab(const Pointer& pointer);
    void dragTo(const Pointer& pointer);
    void release();

    bool isHolding() const { return heldSpace_ != Id::None; }

    bool isPaused = false;
    bool isViewFree = false; ///< Once the user has panned, the view no longer follows the CameraTarget.

private:
    Runtime runtime_;
    double owedSeconds_ = 0;
    Id heldSpace_ = Id::None;
};

} // namespace orb
