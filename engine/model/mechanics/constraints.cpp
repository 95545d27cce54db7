#include "engine/model/mechanics/constraints.h"

#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"

#include <fmt/core.h>

namespace orb {

std::optional<EntryFault> nameFault(const World& world, const std::string& name, std::string property) {
    if (name.empty()) {
        return EntryFault{std::move(property), "it needs the Name of a Body"};
    }
    if (world.bodiesNamed(name).size() > 1) {
        return EntryFault{std::move(property),
                          fmt::format("{} Bodies are named {}, so it cannot tell which is meant",
                                      world.bodiesNamed(name).size(), inQuotes(name))};
    }
    return std::nullopt;
}

std::optional<EntryFault> constraintFault(const World& world, const Constraint& constraint) {
    for (const auto& [name, property] : {std::pair(&constraint.a, "/@A"), std::pair(&constraint.b, "/@B")}) {
        if (std::optional<EntryFault> fault = nameFault(world, *name, property)) {
            return fault;
        }
    }
    if (constraint.a == constraint.b) {
        return EntryFault{"/@B", "A and B are the same Body"};
    }
    const Element* a = world.soleBodyNamed(constraint.a);
    const Element* b = world.soleBodyNamed(constraint.b);
    if (a != nullptr && b != nullptr && a->parent != b->parent) {
        return EntryFault{
            "/@B", fmt::format("{} and {} are on different Layers, and each Layer is its own simulation",
                               inQuotes(constraint.a), inQuotes(constraint.b))};
    }
    return std::nullopt;
}

Element jointFor(const World& world, const Constraint& constraint, Id a, Id b) {
    constexpr std::array types{JointType::Pin,   JointType::Slide, JointType::Spring,
                               JointType::Pivot, JointType::Pivot, JointType::Weld};
    const Transform frameA = frameOf(world, a);
    const Transform frameB = frameOf(world, b);
    Element element{.parent = world.at(a).parent,
                    .data = Joint::of(types[static_cast<std::size_t>(constraint.type)], a, b)};
    auto& joint = element.as<Joint>();
    joint.collide = constraint.collide;
    joint.maxForce = constraint.maxForce;
    if (constraint.spans()) {
        joint.length = constraint.length.value_or(distance(frameA.origin, frameB.origin));
        joint.max = *joint.length;
        joint.restLength = *joint.length;
        return element;
    }
    joint.pivot = constraint.anchor.value_or(lerp(frameA.origin, frameB.origin, 0.5));
    joint.gap = constraint.gap;
    joint.restAngle = constraint.restAngle;
    if (constraint.type == ConstraintType::Hinge) {
        joint.lower = constraint.lower;
        joint.upper = constraint.upper;
    } else if (constraint.type == ConstraintType::Fixed) {
        element.position = frameA.inverse()(joint.pivot);
        element.size = frameB.inverse()(joint.pivot + joint.gap);
    }
    return element;
}

std::optional<Element> jointFor(const World& world, const Constraint& constraint) {
    const Element* a = world.soleBodyNamed(constraint.a);
    const Element* b = world.soleBodyNamed(constraint.b);
    if (a == nullptr || b == nullptr || a == b || a->parent != b->parent) {
        return std::nullopt;
    }
    return jointFor(world, constraint, a->id, b->id);
}

std::vector<Element> tiesOf(const World& world) {
    std::vector<Element> ties;
    for (const Constraint& constraint : world.settings.physics.constraints) {
        if (std::optional<Element> joint = jointFor(world, constraint)) {
            ties.push_back(std::move(*joint));
        }
    }
    return ties;
}

} // namespace orb
