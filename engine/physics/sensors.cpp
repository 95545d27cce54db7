#include "engine/physics/sensors.h"

#include "engine/physics/divergence.h"
#include "engine/physics/fixtures.h"

#include <box2d/b2_time_of_impact.h>

namespace orb::physics {

namespace {

b2Transform frameOf(const Pose& pose) {
    return {pose.position, b2Rot(pose.angle)};
}

/// The part of a path between two of `legs` even stations along it.
b2Sweep legOf(const std::vector<Pose>& path, std::size_t leg, std::size_t legs) {
    const auto poseAt = [&](std::size_t station) {
        const std::size_t scaled = station * (path.size() - 1);
        const Pose& from = path[scaled / legs];
        const Pose& to = path[std::min(scaled / legs + 1, path.size() - 1)];
        const float part = static_cast<float>(scaled % legs) / static_cast<float>(legs);
        return Pose{from.position + part * (to.position - from.position),
                    std::lerp(from.angle, to.angle, part)};
    };
    const Pose from = poseAt(leg);
    const Pose to = poseAt(leg + 1);
    b2Sweep sweep;
    sweep.localCenter.SetZero();
    std::tie(sweep.c0, sweep.a0, sweep.c, sweep.a) =
        std::tuple(from.position, from.angle, to.position, to.angle);
    sweep.alpha0 = 0;
    return sweep;
}

bool meetOnTheWay(const b2Shape& a, const std::vector<Pose>& pathOfA, const b2Shape& b,
                  const std::vector<Pose>& pathOfB) {
    if (pathOfA.size() == 1 && pathOfB.size() == 1) {
        return false;
    }
    const std::size_t legs =
        std::max<std::size_t>(pathOfA.size() - 1, 1) * std::max<std::size_t>(pathOfB.size() - 1, 1);
    b2TOIInput input;
    input.proxyA.Set(&a, 0);
    input.proxyB.Set(&b, 0);
    input.tMax = 1;
    for (std::size_t leg = 0; leg < legs; ++leg) {
        input.sweepA = legOf(pathOfA, leg, legs);
        input.sweepB = legOf(pathOfB, leg, legs);
        if (b2TestOverlap(&a, 0, &b, 0, frameOf({input.sweepA.c0, input.sweepA.a0}),
                          frameOf({input.sweepB.c0, input.sweepB.a0}))) {
            return true;
        }
        b2TOIOutput output{};
        b2TimeOfImpact(&output, &input);
        if (output.state == b2TOIOutput::e_touching && output.t > 0) {
            return true;
        }
    }
    return false;
}

bool isMobile(const LiveBody& body) {
    return body.isDynamic() || body.role == BodyRole::Manual;
}

} // namespace

void Sensors::afterSubstep(b2World& box2d, const LiveBody& ground, const std::list<LiveBody>& bodies) {
    if (touches_.watchesAny()) {
        // Box2D has a contact for each pair whose boxes met along the way, if one of the two is dynamic.
        for (b2Contact* contact = box2d.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
            sense(*contact->GetFixtureA(), *contact->GetFixtureB());
        }
        for (const LiveBody& body : bodies) {
            const bool isUnlisted = body.role == BodyRole::Manual || body.isInFlight;
            if ((!isUnlisted && glides_.empty()) || !body.body->IsEnabled() || !isFinite(*body.body)) {
                continue;
            }
            for (const auto& [id, piece] : body.pieces) {
                if (isUnlisted || isGliding(body.authored->id) || isGliding(id)) {
                    search(box2d, *piece.fixture);
                }
            }
        }
        for (const Id shape : std::views::keys(glides_)) {
            const auto [first, last] = ground.pieces.equal_range(shape);
            std::for_each(first, last, [&](const auto& entry) { search(box2d, *entry.second.fixture); });
        }
    }
    glides_.clear();
}

std::vector<Pose> Sensors::pathOf(b2Fixture& fixture) const {
    const LiveShape& piece = shapeOf(&fixture);
    const LiveBody& owner = *piece.owner;
    const Pose now{fixture.GetBody()->GetPosition(), fixture.GetBody()->GetAngle()};
    std::vector<Pose> path;
    if (owner.role != BodyRole::Ground && owner.drive != Drive::Placed) {
        path.push_back({owner.stepStart.position, owner.stepStart.angle});
        std::ranges::copy(rules_.bouncesOf(owner), std::back_inserter(path));
    }
    if (path.empty() || !(path.back().position == now.position) || path.back().angle != now.angle) {
        path.push_back(now);
    }
    if (const auto glide = glides_.find(owner.authored->id);
        glide != glides_.end() && owner.drive == Drive::None) {
        path.insert(path.begin(), {path.front().position - glide->second.position,
                                   path.front().angle - glide->second.angle});
    }
    if (const auto glide = glides_.find(piece.id); glide != glides_.end()) {
        path.insert(path.begin(),
                    {b2Mul(frameOf(path.front()), -glide->second.position), path.front().angle});
    }
    return path;
}

void Sensors::search(const b2World& box2d, b2Fixture& fixture) {
    b2AABB swept = fixture.GetAABB(0);
    for (const Pose& pose : pathOf(fixture)) {
        b2AABB box;
        fixture.GetShape()->ComputeAABB(&box, frameOf(pose), 0);
        swept.Combine(box);
    }
    const LiveBody& own = *shapeOf(&fixture).owner;
    for (b2Fixture* other : fixturesIn(box2d, swept)) {
        const LiveBody& owner = *shapeOf(other).owner;
        if (&owner != &own && (isMobile(own) || isMobile(owner)) && rules_.ShouldCollide(&fixture, other)) {
            sense(fixture, *other);
        }
    }
}

void Sensors::sense(b2Fixture& a, b2Fixture& b) {
    if (!(a.IsSensor() || b.IsSensor()) || !touches_.watches(&a, &b) || !isFinite(*a.GetBody()) ||
        !isFinite(*b.GetBody())) {
        return;
    }
    // A Manual Body whose Position was set counts only where it ends up.
    if (!substep_.isLast() &&
        (shapeOf(&a).owner->drive == Drive::Placed || shapeOf(&b).owner->drive == Drive::Placed)) {
        return;
    }
    const bool overlaps = b2TestOverlap(a.GetShape(), 0, b.GetShape(), 0, a.GetBody()->GetTransform(),
                                        b.GetBody()->GetTransform());
    if (overlaps || meetOnTheWay(*a.GetShape(), pathOf(a), *b.GetShape(), pathOf(b))) {
        touches_.add(overlapOf(&a, &b, units_), overlaps && substep_.isLast());
    }
}

} // namespace orb::physics
