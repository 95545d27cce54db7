#include "engine/physics/fast_bodies.h"

#include "engine/physics/divergence.h"
#include "engine/physics/fixtures.h"

#include <boost/pending/disjoint_sets.hpp>

#include <unordered_map>

namespace orb::physics {

namespace {

/// The longest move (m) and turn (rad) in a substep, a little below what Box2D allows.
constexpr float longestMove = 0.97F * b2_maxTranslation;
constexpr float longestTurn = 0.8F * b2_maxRotation;

/// The velocity that gravity and a script's force add to the Body in `seconds`.
b2Vec2 gainOf(const LiveBody& live, float seconds) {
    return live.role == BodyRole::Free ? seconds * (live.acceleration + 1 / live.body->GetMass() * live.force)
                                       : b2Vec2_zero;
}

float spinOf(const LiveBody& live, float seconds) {
    const float inertia = live.body->GetInertia();
    return std::abs(live.body->GetAngularVelocity() + (inertia > 0 ? seconds * live.torque / inertia : 0));
}

/// The box round all that the Body may reach in a step, however it turns.
b2AABB reachOf(const LiveBody& live, float seconds) {
    const b2Vec2 from = live.body->GetPosition();
    const b2Vec2 to = from + seconds * (live.body->GetLinearVelocity() + gainOf(live, seconds));
    const b2AABB box = boxOf(*live.body);
    const float radius = b2Max(box.upperBound - from, from - box.lowerBound).Length() + longestMove / 2;
    return {b2Min(from, to) - b2Vec2(radius, radius), b2Max(from, to) + b2Vec2(radius, radius)};
}

/// Sorts fast Bodies into sets that may meet. An extra set holds the Bodies that may meet anything slow.
class Meetings {
public:
    Meetings(const std::vector<LiveBody*>& fast, float seconds) : sets_(fast.size() + 1), slow_(fast.size()) {
        for (LiveBody* live : fast) {
            indices_[live->body] = boxes_.size();
            boxes_.push_back(reachOf(*live, seconds));
        }
    }

    void addNeighboursOf(const b2World& box2d, b2Body& body) {
        const std::size_t own = indices_.at(&body);
        for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
            sets_.union_set(own, indexOf(edge->other));
        }
        for (b2Fixture* near : fixturesIn(box2d, boxes_[own])) {
            if ((!near->IsSensor() || shapeOf(near).zone) && !indices_.contains(near->GetBody())) {
                sets_.union_set(own, slow_);
                break;
            }
        }
        asking_ = own;
        tree_.Query(this, boxes_[own]);
        tree_.CreateProxy(boxes_[own], &boxes_[own]);
    }

    bool QueryCallback(int32 proxy) { // NOLINT(readability-identifier-naming): Box2D calls it.
        const auto* box = static_cast<const b2AABB*>(tree_.GetUserData(proxy));
        sets_.union_set(asking_, static_cast<std::size_t>(box - boxes_.data()));
        return true;
    }

    /// The index of the Body that stands for the flight of Body `index`, or nothing if that Body is not in
    /// flight.
    std::optional<std::size_t> leaderOf(std::size_t index) {
        const std::size_t leader = sets_.find_set(index);
        return leader == sets_.find_set(slow_) ? std::nullopt : std::optional(leader);
    }

private:
    std::size_t indexOf(const b2Body* body) const {
        const auto found = indices_.find(body);
        return found == indices_.end() ? slow_ : found->second;
    }

    boost::disjoint_sets_with_storage<> sets_;
    std::size_t slow_;
    std::unordered_map<const b2Body*, std::size_t> indices_;
    std::vector<b2AABB> boxes_;
    b2DynamicTree tree_;
    std::size_t asking_ = 0;
};

/// The highest speed that a hit between two Bodies can give.
class SpeedBound {
public:
    void add(float speed) {
        second_ = std::max(second_, std::min(first_, speed));
        first_ = std::max(first_, speed);
    }

    /// A light Body that bounces off a heavy one leaves with its own speed and twice the other's.
    float afterHit() const { return 2 * first_ + second_; }

private:
    float first_ = 0;
    float second_ = 0;
};

} // namespace

float FastBodies::plan(const b2World& box2d, std::list<LiveBody>& bodies, float seconds, int leastSubsteps) {
    const float slow = longestMove / 3 * static_cast<float>(leastSubsteps) / seconds;
    std::vector<LiveBody*> fast;
    SpeedBound speeds;
    float fastestSpin = 0;
    for (LiveBody& live : bodies) {
        live.isInFlight = false;
        if (!live.isActive()) {
            continue;
        }
        const float speed = (live.body->GetLinearVelocity() + gainOf(live, seconds)).Length();
        speed > slow ? fast.push_back(&live) : speeds.add(speed);
        fastestSpin = std::max(fastestSpin, spinOf(live, seconds));
    }
    flyers_.clear();
    if (!fast.empty()) {
        findFlights(box2d, fast, seconds);
    }
    auto flyer = flyers_.begin();
    for (const LiveBody* live : fast) {
        const b2Vec2 frame = live->isInFlight ? (flyer++)->frame : b2Vec2_zero;
        speeds.add((live->body->GetLinearVelocity() + gainOf(*live, seconds) - frame).Length());
    }
    return seconds * std::max(speeds.afterHit() / longestMove, fastestSpin / longestTurn);
}

void FastBodies::beforeSubstep() const {
    for (const auto& [live, frame] : flyers_) {
        b2Body& body = *live->body;
        body.SetLinearVelocity(body.GetLinearVelocity() - frame);
        // Damping must still act on the whole velocity.
        body.ApplyForceToCenter(-body.GetMass() * body.GetLinearDamping() * frame, true);
        body.SetAwake(true);
    }
}

void FastBodies::afterSubstep(float seconds) const {
    for (const auto& [live, frame] : flyers_) {
        if (b2Body& body = *live->body; isFinite(body)) {
            body.SetLinearVelocity(body.GetLinearVelocity() + frame);
            body.SetTransform(body.GetPosition() + (body.IsEnabled() ? seconds : 0) * frame, body.GetAngle());
        }
    }
}

void FastBodies::findFlights(const b2World& box2d, const std::vector<LiveBody*>& fast, float seconds) {
    Meetings meetings(fast, seconds);
    for (const LiveBody* live : fast) {
        meetings.addNeighboursOf(box2d, *live->body);
    }
    for (std::size_t i = 0; i < fast.size(); ++i) {
        if (const std::optional<std::size_t> leader = meetings.leaderOf(i)) {
            fast[i]->isInFlight = true;
            flyers_.push_back({fast[i], fast[*leader]->body->GetLinearVelocity()});
        }
    }
}

} // namespace orb::physics
