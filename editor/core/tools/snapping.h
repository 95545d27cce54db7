#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// Snaps points to vertices, centres, the grid and round angles, as the options say. Ctrl suspends snapping.
/// A point that does not snap is rounded to about a screen pixel.
class Snapper {
public:
    /// Whether the selection's own vertices attract. They must not while the selection is being dragged.
    enum class Own { Attracts, Ignored };

    /// The point that is snapped to is marked in `overlay`.
    Snapper(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Own own = Own::Ignored)
        : context_(context), pointer_(pointer), overlay_(overlay), own_(own) {}

    Vec2 point(Vec2 wanted) const;

    /// Snaps the far end of a line. Shift turns the line in steps of 15°.
    Vec2 lineEnd(Vec2 start, Vec2 wanted) const;

    /// Snaps the offset `wanted` of an object with the points `features`. Only the first snaps to the grid.
    Vec2 offset(const Points& features, Vec2 wanted) const;

    double angle(double degrees) const;
    double rounded(double length) const;

    /// The nearest vertex or centre within reach, whatever the options say.
    std::optional<Vec2> nearestFeature(Vec2 wanted) const;

    /// Whether `point` would snap `wanted`, and not merely round it.
    bool pulls(Vec2 wanted) const;

private:
    std::optional<Vec2> attractor(Vec2 wanted) const;

    bool snapsToGrid() const { return context_.options.snapsToGrid && !pointer_.ctrl; }

    Vec2 onGrid(Vec2 wanted) const;
    Vec2 marked(Vec2 point) const;

    const ToolContext& context_;
    const Pointer& pointer_;
    Overlay& overlay_;
    Own own_;
};

/// Returns the vertices and centres of `root` and its descendants, in world coordinates.
Points featuresOf(const World& world, const Element& root, const IdSet& skipped = {});

} // namespace orb
