#include "engine/physics/towers.h"

#include <ranges>
#include <unordered_map>

namespace orb::physics {

namespace {

/// The one dynamic Body that it lies flat on. Null if there is none, or more than one.
const LiveBody* soleSupportOf(const LiveBody& live) {
    const float pull = live.acceleration.Length();
    const LiveBody* support = nullptr;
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
            continue;
        }
        const LiveBody* other = shapeOf(isA ? contact.GetFixtureB() : contact.GetFixtureA()).owner;
        if (downward < 0.99F * pull || !other->isDynamic() || (support != nullptr && support != other)) {
            return nullptr;
        }
        support = other;
    }
    return support;
}

/// How many Bodies each is from the foot of its tower, itself included.
class Heights {
public:
    int of(const LiveBody& top) {
        std::vector<const LiveBody*> unknown;
        const LiveBody* body = &top;
        for (; body != nullptr && heights_.try_emplace(body, 0).second; body = soleSupportOf(*body)) {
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
