#include "editor/core/document/kept_curves.h"

#include "engine/geometry/spline_fitting.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"

namespace orb {

void restoreCurves(Transaction& edit, const World& before, const std::vector<Swap>& swaps,
                   const std::vector<Spline>& drawn) {
    const auto outlineOf = [](const ElementPtr& element) {
        return element ? std::get_if<Shape>(&element->data) : nullptr;
    };
    std::vector<const Element*> sources;
    Ids redrawn;
    for (const Swap& swap : swaps) {
        const Shape* was = outlineOf(swap.before);
        const Shape* is = outlineOf(swap.after);
        if (was != nullptr && !was->curve.empty() && (is == nullptr || is->curve.empty())) {
            sources.push_back(swap.before.get());
        }
        if (is != nullptr && is->hasPoints() && is->curve.empty() &&
            (was == nullptr || was->points != is->points)) {
            redrawn.push_back(swap.id);
        }
    }
    if (redrawn.empty() || (sources.empty() && drawn.empty())) {
        return;
    }
    CurveMemory memory;
    for (const Element* source : sources) {
        memory.remember(splineOf(source->as<Shape>()).mapped(frameOf(before, source->id)));
    }
    std::ranges::for_each(drawn, [&](const Spline& spline) { memory.remember(spline); });
    for (const Id id : redrawn) {
        Element element = edit.world().at(id);
        const Transform frame = frameOf(edit.world(), id);
        const Spline plain = splineOf(element.as<Shape>());
        const Spline found = memory.recall(frame.map(plain.flattened()), plain.isClosed);
        setSpline(element.as<Shape>(), found.mapped(frame.inverse()));
        if (found.isCurved() && !shapeFault(element)) {
            edit.put(std::move(element));
        }
    }
}

} // namespace orb
