#include "engine/physics/linkages.h"

#include <boost/pending/disjoint_sets.hpp>

#include <unordered_map>
#include <unordered_set>

namespace orb::physics {

namespace {

// The factors were found by trial: with them, chains of 2 to 100 links hold loads of up to 1,000 links within
// 3%.
constexpr float jerkFactor = 8;
constexpr float quiverFactor = 1.5F;
constexpr float mostSubsteps = 64;
/// How far a linkage may stretch, as a fraction of its length: before it gets more substeps, and after.
constexpr float harmlessStretch = 0.02F;
constexpr float aimedStretch = 0.01F;
/// The most substeps that stretch alone asks for. Joints that fight each other stay apart at any count.
constexpr float mostSubstepsForAStretch = 32;
/// A linkage at rest is taken to have fallen for this long, in seconds, so that it is ready for its weight.
constexpr float settlingTime = 0.1F;

bool isRigid(const b2Joint& joint) {
    return joint.GetType() == e_distanceJoint
               ? static_cast<const b2DistanceJoint&>(joint).GetStiffness() == 0
               : joint.GetType() != e_motorJoint && joint.GetType() != e_frictionJoint &&
                     joint.GetType() != e_mouseJoint;
}

/// The length of a distance joint; 0 for any other kind of joint.
float rodLengthOf(const b2Joint& joint) {
    return joint.GetType() == e_distanceJoint ? static_cast<const b2DistanceJoint&>(joint).GetMaxLength() : 0;
}

/// How far the joint has come apart, in metres.
float gapOf(const b2Joint& joint) {
    const bool hasOnePoint = joint.GetType() == e_revoluteJoint || joint.GetType() == e_weldJoint;
    return hasOnePoint || joint.GetType() == e_distanceJoint
               ? std::max(0.0F, b2Distance(joint.GetAnchorA(), joint.GetAnchorB()) - rodLengthOf(joint))
               : 0;
}

b2Vec2 armOf(const b2Body& body, const b2JointEdge& edge) {
    return (edge.joint->GetBodyA() == &body ? edge.joint->GetAnchorA() : edge.joint->GetAnchorB()) -
           body.GetPosition();
}

/// How fast a link would quiver under the pull on it, in rad/s. A substep must be a small part of one swing.
float quiverOf(const b2Body& link, float lastSubstep) {
    float squared = 0;
    for (const b2JointEdge* edge = link.GetJointList(); edge != nullptr; edge = edge->next) {
        const float pull = edge->joint->GetReactionForce(1 / lastSubstep).Length();
        const float rod = rodLengthOf(*edge->joint);
        squared += link.GetInertia() > 0 ? pull * armOf(link, *edge).Length() / link.GetInertia() : 0;
        squared += rod > 0 && isRigid(*edge->joint) ? 2 * pull / (link.GetMass() * rod) : 0;
    }
    return std::sqrt(squared);
}

/// The greatest difference in velocity between any two bodies that `joints` connect.
float spreadOf(const std::vector<b2Joint*>& joints) {
    b2AABB range{{b2_maxFloat, b2_maxFloat}, {-b2_maxFloat, -b2_maxFloat}};
    for (b2Joint* joint : joints) {
        for (const b2Body* end : {joint->GetBodyA(), joint->GetBodyB()}) {
            range.Combine({end->GetLinearVelocity(), end->GetLinearVelocity()});
        }
    }
    return b2Distance(range.lowerBound, range.upperBound);
}

float gapOf(const std::vector<b2Joint*>& joints) {
    float gap = 0;
    for (const b2Joint* joint : joints) {
        gap += gapOf(*joint);
    }
    return gap;
}

/// The mass that hangs from each Body, its own included. A linkage hangs from what cannot move, or if it is
/// tied to nothing, from its heaviest Body.
std::unordered_map<const b2Body*, float> loadsOf(const std::vector<const LiveBody*>& bodies) {
    std::unordered_map<const b2Body*, float> loads;
    // Each Body, with the Body that it hangs from.
    std::vector<std::pair<const b2Body*, const b2Body*>> order;
    const auto add = [&](const b2Body* body, const b2Body* from) {
        if (loads.try_emplace(body, body->GetMass()).second) {
            order.emplace_back(body, from);
        }
    };
    std::unordered_set<const b2Body*> members;
    std::ranges::transform(bodies, std::inserter(members, members.end()), &LiveBody::body);
    for (const LiveBody* live : bodies) {
        for (const b2JointEdge* edge = live->body->GetJointList(); edge != nullptr; edge = edge->next) {
            if (isRigid(*edge->joint) && !members.contains(edge->other)) {
                add(live->body, nullptr);
            }
        }
    }
    if (order.empty()) {
        add(std::ranges::max(bodies, {}, [](const LiveBody* live) { return live->body->GetMass(); })->body,
            nullptr);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (std::size_t next = 0; next < order.size(); ++next) {
        const b2Body* body = order[next].first;
        for (const b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next) {
            if (isRigid(*edge->joint) && members.contains(edge->other)) {
                add(edge->other, body);
            }
        }
    }
    for (const auto& [body, from] : order | std::views::reverse) {
        if (from != nullptr) {
            loads.at(from) += loads.at(body);
        }
    }
    return loads;
}

} // namespace

void Linkages::gather(const std::map<Id, LiveJoint>& joints) {
    std::unordered_map<const LiveBody*, std::size_t> indices;
    std::vector<const LiveBody*> bodies;
    boost::disjoint_sets_with_storage<> sets(2 * joints.size());
    std::vector<std::pair<const LiveJoint*, std::size_t>> held;
    for (const LiveJoint& joint : std::views::values(joints)) {
        std::optional<std::size_t> first;
        for (const LiveBody* end : joint.ends) {
            if (joint.live == nullptr || !isRigid(*joint.live) || end->role != BodyRole::Free) {
                continue;
            }
            const auto [known, isNew] = indices.try_emplace(end, bodies.size());
            if (isNew) {
                bodies.push_back(end);
            }
            sets.union_set(first.value_or(known->second), known->second);
            first = known->second;
        }
        if (first) {
            held.emplace_back(&joint, *first);
        }
    }
    linkages_.assign(bodies.size(), {});
    const std::map<Id, float> known = std::exchange(firstGaps_, {});
    for (const auto& [joint, body] : held) {
        const Id id = joint->authored->id;
        Linkage& linkage = linkages_[sets.find_set(body)];
        linkage.joints.push_back(joint->live);
        linkage.firstGap += firstGaps_[id] = known.contains(id) ? known.at(id) : gapOf(*joint->live);
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        linkages_[sets.find_set(i)].bodies.push_back(bodies[i]);
    }
    std::erase_if(linkages_, [](const Linkage& linkage) { return linkage.bodies.empty(); });
    std::ranges::for_each(linkages_, measure);
    std::erase_if(linkages_, [](const Linkage& linkage) { return linkage.links.empty(); });
}

float Linkages::substepsNeeded(float seconds, float lastSubstep) {
    float needed = 0;
    for (const Linkage& linkage : linkages_) {
        if (std::ranges::none_of(linkage.bodies, &LiveBody::isActive)) {
            continue;
        }
        float pull = 0;
        for (const LiveBody* body : linkage.bodies) {
            pull = std::max(pull, body->acceleration.Length());
        }
        // A sudden pull stretches a linkage in proportion to the speed, the substep and the root of its
        // softness.
        const float jerk = spreadOf(linkage.joints) + settlingTime * pull;
        const float forJerk = jerkFactor * seconds * jerk * std::sqrt(linkage.softness) / linkage.length;
        const float stretch = (gapOf(linkage.joints) - linkage.firstGap) / linkage.length;
        if (needed_ <= 1 && forJerk <= 1 && stretch <= harmlessStretch) {
            continue;
        }
        needed =
            std::max({needed, forJerk,
                      std::min(seconds / lastSubstep * stretch / aimedStretch, mostSubstepsForAStretch)});
        for (const b2Body* link : linkage.links) {
            needed = std::max(needed, quiverFactor * seconds * quiverOf(*link, lastSubstep));
        }
    }
    needed_ = std::min(std::max(needed, needed_ * (1 - seconds)), mostSubsteps);
    return needed_;
}

void Linkages::measure(Linkage& linkage) {
    const std::unordered_map<const b2Body*, float> loads = loadsOf(linkage.bodies);
    for (const LiveBody* live : linkage.bodies) {
        const b2Body& body = *live->body;
        int count = 0;
        float arms = 0;
        for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
            if (isRigid(*edge->joint)) {
                ++count;
                arms += armOf(body, *edge).Length();
            }
        }
        linkage.length += arms;
        if (count >= 2) {
            linkage.links.push_back(&body);
            linkage.softness += loads.at(&body) / body.GetMass();
        }
    }
    for (const b2Joint* joint : linkage.joints) {
        linkage.length += rodLengthOf(*joint);
    }
    linkage.length = std::max(linkage.length, 0.5F);
}

} // namespace orb::physics
