#include "editor/core/workspace/playtest.h"

#include "editor/core/tools/picking.h"
#include "engine/model/tree.h"
#include "engine/project/scripts.h"

#include <chrono>

namespace orb {

Playtest::Playtest(const World& authored, const ScriptSetup& setup)
    : runtime_(authored, setup), firstFile_(setup.worldFile), assets_(setup.assets),
      isScripted_(authored.settings.actionRange > 0 ||
                  std::ranges::any_of(authored.elements(),
                                      [](const ElementPtr& element) { return !element->events.empty(); })) {
    gatherMessages();
    reloadScripts();
}

void Playtest::step() {
    runtime_.step();
    gatherMessages();
}

const ActionZone* Playtest::zoneOf(Id space) {
    const Streamer* streamer = runtime_.stage().streamer();
    return streamer != nullptr ? streamer->zoneOf(space) : nullptr;
}

void Playtest::setKey(const std::string& key, bool isDown) {
    if (!key.empty() && (isDown ? keysDown_.insert(key).second : keysDown_.erase(key) > 0)) {
        runtime_.send(KeyChange{key, isDown});
    }
}

void Playtest::releaseKeys() {
    while (!keysDown_.empty()) {
        setKey(std::string(*keysDown_.begin()), false);
    }
}

void Playtest::moveMouse(const Pointer& pointer) {
    const World& now = world();
    if (now.settings.layerOf(pointer.space) != nullptr) {
        runtime_.send(MouseMove{
            gameView(now, pointer.space, cameraOf(now), now.settings.resolution).toPicture(pointer.at)});
    }
}

void Playtest::evaluate(const std::string& code, const IdSet& selection) {
    Ids ids;
    std::ranges::copy_if(selection, std::back_inserter(ids), [&](Id id) { return world().contains(id); });
    std::ranges::sort(ids);
    isScripted_ = true;
    runtime_.send(Evaluate{code, ids});
    std::ranges::move(runtime_.takeMessages(),
                      std::back_inserter(messages_)); // A slip at the prompt pauses nothing.
}

void Playtest::reloadScripts() {
    for (const std::string& path : isScripted_ ? scriptPathsOf(world(), assets_) : std::set<std::string>()) {
        const FileStamp stamp = FileStamp::of(assets_.find(path).value_or(Asset{}).file);
        if (const auto [known, isNew] = scripts_.try_emplace(stamp.file, stamp);
            std::exchange(known->second, stamp) != stamp || (isNew && runtime_.steps() > 0)) {
            runtime_.send(Reload{stamp.file});
        }
    }
}

std::vector<Message> Playtest::takeMessages() {
    gatherMessages();
    return std::exchange(messages_, {});
}

void Playtest::gatherMessages() {
    for (Message& message : runtime_.takeMessages()) {
        isPaused = isPaused || message.isError;
        messages_.push_back(std::move(message));
    }
}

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
    while (owedSeconds_ >= runtime_.stepSeconds() && Clock::now() < deadline && !isPaused) {
        step();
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
