#include "level.h"

#include <fstream>

namespace orbsmith::flat {

Node readJson(const std::filesystem::path& file) {
    std::ifstream stream(file);
    try {
        return Node::parse(stream);
    } catch (const Node::exception& error) {
        throw std::runtime_error(file.string() + ": " +
                                 (stream.is_open() ? error.what() : "it cannot be read"));
    }
}

Level::Level(Node data) : data_(std::move(data)) {
    if (!data_.is_object() || data_.value("Flat", "") != "Pixels") {
        throw std::runtime_error("This is not a flat export in pixels");
    }
    const Node& physics = *childrenOf(data_, "Physics").at(0);
    stepSeconds_ = 1 / numberOf(physics, "StepsPerSecond");
    for (const Node* node : childrenOf(data_, "Layer")) {
        for (Thing& thing : layers_.emplace_back(*node, physics).things) {
            byId_[thing.id] = things_.emplace_back(&thing);
        }
    }
    byId_.erase(0);
    camera = pointOf(data_.at("Camera"));
    followTarget(0);
}

Thing* Level::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        things_, [&](const Thing* each) { return each->name == name && !each->isGone(); });
    return found != things_.end() ? *found : nullptr;
}

Thing* Level::get(int id) const {
    return byId_.contains(id) ? byId_.at(id) : nullptr;
}

void Level::step() {
    for (Layer& layer : layers_) {
        isStepping_ = true;
        const std::vector<Thing*> allBroken = layer.step(onSubstep);
        isStepping_ = false;
        std::ranges::for_each(std::exchange(doomed_, {}), [&](Thing* thing) { destroy(*thing); });
        for (Thing* broken : allBroken) {
            if (!broken->isGone()) {
                onBreak(*broken);
                layer.destroy(*broken);
            }
        }
    }
    followTarget(std::exp(-stepSeconds_ / numberOf(data_, "CameraLag")));
}

void Level::advance(float seconds) {
    secondsDue_ += std::min(seconds, 0.25F);
    while (secondsDue_ >= stepSeconds_) {
        secondsDue_ -= stepSeconds_;
        step();
    }
}

void Level::destroy(Thing& thing) {
    isStepping_ ? doomed_.push_back(&thing) : thing.layer.destroy(thing);
}

std::vector<View> Level::viewsOf(const Layer& layer) const {
    const bool isFixed = layer.data.at("Fixed");
    const float zoom = isFixed ? 1 : numberOf(data_, "Zoom");
    std::array<std::vector<float>, 2> origins;
    for (int axis = 0; axis < 2; ++axis) {
        const float screen = pointOf(data_.at("Resolution"))(axis);
        const float period = pointOf(layer.data.at("Repeat"))(axis);
        const float scrolled = isFixed ? 0 : camera(axis) * pointOf(layer.data.at("Parallax"))(axis);
        const float centre =
            pointOf(layer.space.at("Position"))(axis) + (period > 0 ? std::fmod(scrolled, period) : scrolled);
        const int eachWay = period > 0 ? static_cast<int>(std::min(screen / zoom / period + 2, 32.0F)) : 0;
        for (int i = -eachWay; i <= eachWay; ++i) {
            origins[static_cast<std::size_t>(axis)].push_back(
                screen / 2 + (static_cast<float>(i) * period - centre) * zoom);
        }
    }
    std::vector<View> views;
    for (const float y : origins[1]) {
        std::ranges::transform(origins[0], std::back_inserter(views),
                               [&](float x) { return View{{x, y}, zoom}; });
    }
    return views;
}

/// `lag` is the share of the way to the Camera Target that is left.
void Level::followTarget(float lag) {
    const auto bounds = data_.value("CameraBounds", std::array{-1e9F, -1e9F, 1e9F, 1e9F});
    const b2Vec2 half = pointOf(data_.at("Resolution"), 2 * numberOf(data_, "Zoom"));
    const b2Vec2 least = b2Vec2(bounds[0], bounds[1]) + half;
    const b2Vec2 most = b2Vec2(bounds[2], bounds[3]) - half;
    for (const Layer& layer : layers_) {
        const auto target = layer.actors.find(data_.value("CameraTarget", 0));
        for (int axis = 0; axis < 2 && target != layer.actors.end() && layer.data.at("Fixed") == false;
             ++axis) {
            const float centre = least(axis) <= most(axis) ? std::clamp(target->second.thing.position()(axis),
                                                                        least(axis), most(axis))
                                                           : (least(axis) + most(axis)) / 2;
            const float speed = pointOf(layer.data.at("Parallax"))(axis);
            camera(axis) +=
                speed != 0 ? (1 - lag) *
                                 ((centre - pointOf(layer.space.at("Position"))(axis)) / speed - camera(axis))
                           : 0;
        }
    }
}

} // namespace orbsmith::flat
