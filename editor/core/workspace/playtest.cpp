#include "editor/core/workspace/playtest.h"

#include "editor/core/tools/picking.h"
#include "engine/model/tree.h"

#include <chrono>

namespace orb {

bool Playtest::advance(double seconds) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds budget{30};
    constexpr double longestLag = 0.1;
    if (isPaused) {
        return false;
    }
    const Clock::time_point deadline = Clock::now() + budget;
    const std::int64_t before = runtime_.steps();
    owedSeconds_ = std::min(owedSeconds_ + seconds, longestLag + runtime_.stepSeconds());
    while (owedSeconds_ >= runtime_.stepSeconds() && Clock::now() < deadline) {
        runtime_.step();
        owedSeconds_ -= runtime_.stepSeconds();
    }
    return runtime_.steps() != before;
}

const Element* Playtest::bodyAt(const Pointer& pointer) {
    std::vector<const Element*> bodies;
    for (const Layer& layer : world().settings.layers) {
        std::ranges::copy_if(
            world().children(layer.space), std::back_inserter(bodies),
            [](const Element* child) { return child->is<Body>() && child->as<Body>().enabled; });
    }
    const std::vector<const Element*> hits = hitsAmong(world(), std::move(bodies), pointer, {});
    return hits.empty() ? nullptr : bodyOf(world(), hits.front()->id);
}

Id Playtest::grab(const Pointer& pointer) {
    const Element* body = bodyAt(pointer);
    if (body == nullptr) {
        return Id::None;
    }
    heldSpace_ = body->parent;
    runtime_.send(Grab{body->id, pointer.in(world(), heldSpace_).at});
    return body->id;
}

void Playtest::dragTo(const Pointer& pointer) {
    if (isHolding()) {
        runtime_.send(Drag{pointer.in(world(), heldSpace_).at});
    }
}

void Playtest::release() {
    if (std::exchange(heldSpace_, Id::None) != Id::None) {
        runtime_.send(Release{});
    }
}

} // namespace orb
