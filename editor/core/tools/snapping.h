#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// Pulls points to vertices, centres, the grid and round angles, as the options say. Ctrl suspends
/// it. What it does not pull is rounded to about a pixel of the screen.
class Snapper {
public:
    /// Whether the selection's own vertices attract. They must not while it is being dragged.
    enum class Own { Attracts, Ignored };

    /// What it snaps to is marked in `overlay`.
    Snapper(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Own own = Own::Ignored)
        : context_(context), pointer_(pointer), overlay_(overlay), own_(own) {}

    Vec2 point(Vec2 wanted) const;

    /// The far end of a line. Shift turns it in steps of 15°.
    Vec2 lineEnd(Vec2 start, Vec2 wanted) const;

    /// How far to move something that has these points, of which the first is the one for the grid.
    Vec2 offset(const Points& features, Vec2 wanted) const;

    double angle(double degrees) const;
    double rounded(double length) const;

    /// The nearest vertex or centre within reach, whatever the options say.
    std::optional<Vec2> nearestFeature(Vec2 wanted) const;

    /// Whether `point` would do more than round it.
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

/// The vertices and centres of an Element and those below it, in world coordinates.
Points featuresOf(const World& world, const Element& root, const IdSet& skipped = {});

} // namespace orb
