#include "engine/physics/towers.h"

#include <ranges>
#include <unordered_map>

namespace orb::physics {

namespace {

/// Whether the centres of two Bodies that lie flat on each other are in line.
bool isStackedSquarely(const b2Contact& contact, const b2WorldManifold& manifold) {
    const b2Vec2 apart =
        contact.GetFixtureB()->GetBody()->GetPosition() - contact.GetFixtureA()->GetBody()->GetPosition();
    return contact.GetManifold()->pointCount == 2 &&
           std::abs(b2Cross(apart, manifold.normal)) <
               0.1F * b2Distance(manifold.points[0], manifold.points[1]);
}

/// Returns the dynamic Body that `live` stands squarely on, or the only Body that holds it up. Returns null
/// if there is neither, as in a heap, where Bodies lie askew and prop each other up.
const LiveBody* supportOf(const LiveBody& live) {
    constexpr float greatestLean = 0.02F;
    const float pull = live.acceleration.Length();
    const LiveBody* square = nullptr;
    std::set<const LiveBody*> supports;
    float upwardPush = 0;
    float otherPush = 0;
    bool standsFree = true;
    for (const b2ContactEdge* edge = live.body->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        const b2Manifold& points = *contact.GetManifold();
        if (!contact.IsEnabled() || points.pointCount == 0) {
            continue;
        }
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        const bool isA = contact.GetFixtureA()->GetBody() == live.body;
        const float downward = b2Dot(isA ? manifold.normal : -manifold.normal, live.acceleration);
        const float push =
            points.points[0].normalImpulse + (points.pointCount > 1 ? points.points[1].normalImpulse : 0);
        if (downward > 0.99F * pull) {
            const LiveBody* other = shapeOf(isA ? contact.GetFixtureB() : contact.GetFixtureA()).owner;
            supports.insert(other);
            square = isStackedSquarely(contact, manifold) ? other : square;
            upwardPush += push;
            standsFree = standsFree && points.pointCount == 2;
        } else if (downward > -0.99F * pull) {
            otherPush += push;
            standsFree = false;
        }
    }
    const LiveBody* support = standsFree && supports.size() == 1 ? *supports.begin() : square;
    return support != nullptr && support->isDynamic() && otherPush <= greatestLean * upwardPush ? support
                                                                                                : nullptr;
}

/// Counts how many Bodies high each Body stands in its tower, itself included.
class Heights {
public:
    int of(const LiveBody& top) {
        std::vector<const LiveBody*> unknown;
        const LiveBody* body = &top;
        for (; body != nullptr && heights_.try_emplace(body, 0).second; body = supportOf(*body)) {
            unknown.push_back(body);
        }
        int height = body != nullptr ? heights_.at(body) : 0;
        for (const LiveBody* each : unknown | std::views::reverse) {
            heights_.at(each) = ++height;
        }
        return height;
    }

private:
    std::unordered_map<const LiveBody*, int> heights_;
};

} // namespace

float Towers::substepsNeeded(const std::list<LiveBody>& bodies, float seconds) {
    constexpr int stepsBetweenLooks = 20;
    // A tower sags by gravity × (height × substep)². By trial, it stands while the sag's root is below this
    // limit.
    constexpr float greatestRootOfSag = 0.7F;
    if (stepsToNextLook_-- > 0) {
        return needed_;
    }
    stepsToNextLook_ = stepsBetweenLooks;
    needed_ = 0;
    Heights heights;
    for (const LiveBody& live : bodies) {
        if (live.role == BodyRole::Free && live.isActive()) {
            const auto height = static_cast<float>(heights.of(live));
            needed_ = std::max(needed_,
                               height * seconds * std::sqrt(live.acceleration.Length()) / greatestRootOfSag);
        }
    }
    return needed_;
}

} // namespace orb::physics
