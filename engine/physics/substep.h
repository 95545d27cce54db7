#pragma once

namespace orb::physics {

/// The part of a step that Box2D is solving. A step has the world's own Substeps, and each of those is split
/// further while fast Bodies or loaded Joints need it.
struct Substep {
    float seconds = 0;
    int split = 1; ///< Into how many parts each of the world's own Substeps is split in this step.
    int index = 0; ///< This substep's index within the step, from 0.
    int count = 1; ///< The number of substeps in the step.

    /// This substep's index among the parts of one of the world's own Substeps, from 0.
    int part() const { return index % split; }

    bool isLast() const { return index + 1 == count; }
};

} // namespace orb::physics
