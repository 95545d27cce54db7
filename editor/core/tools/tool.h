#pragma once

#include "editor/core/document/document.h"
#include "editor/core/tools/options.h"
#include "editor/core/tools/overlay.h"

#include <memory>

namespace orb {

/// How far the pointer may stray, in pixels of the screen, and still make a click or a hit.
inline constexpr double clickSlop = 3;
inline constexpr double pickReach = 5;
inline constexpr double handleReach = 7;

struct ToolContext {
    Document& document;
    const Options& options;

    const World& world() const { return document.world(); }
};

/// One undo step in the making. Destroying it before it is over puts everything back.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual const Overlay& overlay() const = 0;

    /// The Layer in whose coordinates it takes the pointer and gives its overlay.
    virtual Id space() const = 0;

    /// Finished, or interrupted by something else that changed the document.
    virtual bool isOver() const = 0;

    // A gesture of several clicks also takes these.

    virtual void press(const Pointer& /*pointer*/) {}

    /// Ends with what has been clicked so far.
    virtual void finish(bool /*closes*/) {}

    /// Takes back the last click, and says whether the gesture goes on.
    virtual bool stepBack() { return false; }
};

using GesturePtr = std::unique_ptr<Gesture>;

/// It is given the pointer in the active Layer.
class Tool {
public:
    virtual ~Tool() = default;

    /// Null if the press starts nothing.
    virtual GesturePtr press(const ToolContext& context, const Pointer& pointer) = 0;

    virtual GesturePtr doubleClick(const ToolContext& context, const Pointer& pointer) {
        return press(context, pointer);
    }

    /// What a press would do.
    virtual Overlay preview(const ToolContext& context, const Pointer& pointer) = 0;
};

} // namespace orb
