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

/// The dynamic Body that it stands squarely on, or else the only one that holds it up. Null if there is none,
/// as in a heap, where Bodies lie askew and prop each other up.
const LiveBody* supportOf(const LiveBody& live) {
    const float pull = live.acceleration.Length();
    const LiveBody* support = nullptr;
    bool isHemmedIn = false;
    for (const b2ContactEdge* edge = live.body->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        if (!contact.IsEnabled() || contact.GetManifold()->pointCount == 0) {
            continue;
        }
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        const bool isA = contact.GetFixtureA()->GetBody() == live.body;
        const float downward = b2Dot(isA ? manifold.normal : -manifold.normal, live.acceleration);
        if (downward <= 0.5F * pull) {
            isHemmedIn = isHemmedIn || downward >= -0.5F * pull;
            continue;
        }
        const LiveBody* other = shapeOf(isA ? contact.GetFixtureB() : contact.GetFixtureA()).owner;
        // In a block of columns, a Body that sways also touches the corner of the one below its neighbour.
        if (downward > 0.99F * pull && isStackedSquarely(contact, manifold)) {
            return other->isDynamic() ? other : nullptr;
        }
        isHemmedIn = isHemmedIn || downward < 0.99F * pull || (support != nullptr && support != other);
        support = other;
    }
    return support != nullptr && support->isDynamic() && !isHemmedIn ? support : nullptr;
}

/// How many Bodies each is from the foot of its tower, itself included.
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
    constexpr int stepsBetweenLooks = 12;
    // A tower sags by gravity × (height × substep)². By trial, it stands while the root of that is below
    // this.
    constexpr float greatestRootOfSag = 0.7F;
    if (stepsToNextLook_-- > 0) {
        return needed_;
    }
    stepsToNextLook_ = stepsBetweenLooks;
    needed_ = 0;
    Heights heights;
    for (const LiveBody& live : bodies) {
        if (live.role == Role::Free && live.isActive()) {
            const auto height = static_cast<float>(heights.of(live));
            needed_ = std::max(needed_,
                               height * seconds * std::sqrt(live.acceleration.Length()) / greatestRootOfSag);
        }
    }
    return needed_;
}

} // namespace orb::physics
