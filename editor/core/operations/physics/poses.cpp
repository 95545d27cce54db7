#include "editor/core/operations/physics/poses.h"

#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/model/mechanics/constraints.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

/// Rounds to 0.01, since finer digits are the solver's noise.
double coarse(double number) {
    return tidy(std::round(number * 100) / 100);
}

/// Returns the Joint with its length and rest angle made explicit, so that they survive a change of pose.
Joint pinned(const World& world, const Element& element) {
    Joint joint = element.as<Joint>();
    if ((joint.type == JointType::Pin || joint.type == JointType::Pulley) && !joint.length) {
        joint.length = std::min(tidy(heldLengthOf(world, element)), range::span.most);
    }
    if (joint.hasRestAngle() && !joint.restAngle && (joint.type != JointType::Pivot || joint.isLimited())) {
        joint.restAngle = angleBetween(world, joint);
    }
    return joint;
}

using Moves = std::unordered_map<Id, Transform>;

/// Returns the motion of a Joint's hinge, which moves only if both Bodies move.
Transform moveOfHinge(const Joint& joint, const Moves& moves) {
    return moves.contains(joint.bodyA) && moves.contains(joint.bodyB) ? moves.at(joint.bodyA) : Transform();
}

void pinConstraints(Transaction& edit, const Moves& moves) {
    const World& world = edit.world();
    for (Constraint& constraint : edit.settings().physics.constraints) {
        const std::optional<Element> element = jointFor(world, constraint);
        if (!element ||
            (!moves.contains(element->as<Joint>().bodyA) && !moves.contains(element->as<Joint>().bodyB))) {
            continue;
        }
        const Joint joint = pinned(world, *element);
        const Anchors anchors = anchorsOf(world, *element);
        if (constraint.spans()) {
            constraint.length = constraint.length.value_or(tidy(distance(anchors.a, anchors.b)));
        } else {
            constraint.anchor = tidy(moveOfHinge(joint, moves)(anchors.a));
            constraint.restAngle = joint.restAngle;
        }
    }
}

} // namespace

void takePoses(Transaction& edit, const World& source, const Ids& bodies) {
    const World& world = edit.world();
    std::vector<Element> posed;
    Moves moves;
    std::set<Id> joints;
    for (const Id id : bodies) {
        if (const Element* now = source.find(id);
            now != nullptr && now->is<Body>() && !ropeIds.contains(world.at(id).recipe)) {
            Element& body = posed.emplace_back(world.at(id));
            body.position = {coarse(now->position.x), coarse(now->position.y)};
            // Whole turns matter to a Joint's limits and gears.
            const double angle = now->as<Body>().angle;
            const bool isFree = world.jointsOn(id).empty() && world.settings.physics.constraints.empty();
            body.as<Body>().angle = coarse(isFree ? std::remainder(angle, 360) : angle);
            moves[id] = localFrame(body) * localFrame(world.at(id)).inverse();
            joints.insert(world.jointsOn(id).begin(), world.jointsOn(id).end());
        }
    }
    if (posed.empty()) {
        Transaction::refuse(
            "Select a Body that is both in the run and in the document, and is no link of a Rope");
    }
    pinConstraints(edit, moves);
    for (const Id id : joints) {
        edit.modify(id, [&](Element& element) {
            auto& joint = element.as<Joint>() = pinned(world, element);
            if (ropeIds.contains(element.recipe)) { // The Rope is strung anew from where its end goes.
                joint.pivot =
                    tidy(moves.at(moves.contains(joint.bodyA) ? joint.bodyA : joint.bodyB)(joint.pivot));
            } else if (joint.type == JointType::Pivot) {
                joint.pivot = tidyIfMoved(joint.pivot, moveOfHinge(joint, moves)(joint.pivot));
            }
        });
    }
    const IdSet pieces = waitingPieces(world);
    for (Element& body : posed) {
        if (const Element before = world.at(body.id); !pieces.contains(body.id)) {
            edit.put(std::move(body));
            carryPieces(edit, before);
        }
    }
}

void applyTweaks(Transaction& edit, const std::vector<Tweak>& tweaks) {
    for (const Tweak& tweak : tweaks) {
        if (!tweak.isOfElement()) {
            applyTweak(edit.settings(), tweak);
        } else if (edit.world().contains(tweak.target)) {
            edit.modify(tweak.target, [&](Element& element) { applyTweak(element, tweak); });
        }
    }
}

} // namespace orb
