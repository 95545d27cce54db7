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

/// One undo step in the making. Destroying a Gesture before it is over cancels its edit.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual const Overlay& overlay() const = 0;

    /// The Layer whose coordinates the gesture uses for the pointer and the overlay.
    virtual Id space() const = 0;

    /// Whether the gesture has finished, or was interrupted by another change to the document.
    virtual bool isOver() const = 0;

    // Only a gesture of several clicks needs `press`, `finish` and `stepBack`.

    virtual void press(const Pointer& /*pointer*/) {}

    /// Ends the gesture with the points that have been clicked so far.
    virtual void finish(bool /*closes*/) {}

    /// Takes back the last click. Returns true if the gesture goes on.
    virtual bool stepBack() { return false; }
};

using GesturePtr = std::unique_ptr<Gesture>;

/// A canvas tool. Every Pointer that a Tool receives is in the coordinates of the active Layer.
class Tool {
public:
    virtual ~Tool() = default;

    /// Returns the gesture that the press starts, or null.
    virtual GesturePtr press(const ToolContext& context, const Pointer& pointer) = 0;

    virtual GesturePtr doubleClick(const ToolContext& context, const Pointer& pointer) {
        return press(context, pointer);
    }

    /// Returns an overlay that shows what a press at `pointer` would do.
    virtual Overlay preview(const ToolContext& context, const Pointer& pointer) = 0;
};

} // namespace orb
