#include "engine/model/placement/camera.h"

namespace orb {
namespace {

/// The size of a WorldSpace's viewport, in pixels of the Resolution.
Vec2 viewportSize(const World& world, const Element& space) {
    const Vec2 whole = world.settings.resolution;
    return {space.size.x > 0 ? space.size.x : whole.x, space.size.y > 0 ? space.size.y : whole.y};
}

/// The zoom is clamped, since extreme values show nothing more and overflow.
double zoomOf(const World& world, const Layer& layer) {
    return layer.fixed ? 1 : std::clamp(world.settings.zoom, 1e-6, 1e6);
}

/// Clamps `value` to `low..high`, or returns the midpoint if `low` is above `high`.
double keptWithin(double value, double low, double high) {
    return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

/// The Camera that moves the view of the camera's WorldSpace to `centre`. An axis on which that
/// Layer does not scroll keeps `present`.
Vec2 cameraFor(const World& world, Id space, Vec2 centre, Vec2 present) {
    const Vec2 speed = world.settings.layerOf(space)->scrolling();
    const Vec2 offset = centre - world.at(space).position;
    return limits::clamped(
        {speed.x != 0 ? offset.x / speed.x : present.x, speed.y != 0 ? offset.y / speed.y : present.y});
}

} // namespace

Id cameraSpaceOf(const World& world) {
    if (const Element* target = world.find(world.settings.cameraTarget);
        target != nullptr && target->is<Body>()) {
        return target->parent;
    }
    const Layer* best = nullptr;
    for (const Layer& layer : world.settings.layers) {
        const auto lag = [](const Layer& each) {
            return each.isUnread() ? infinity : distance(each.scrolling(), {1, 1});
        };
        if (best == nullptr || lag(layer) <= lag(*best)) {
            best = &layer;
        }
    }
    return best != nullptr ? best->space : Id::None;
}

Vec2 boundedCamera(const World& world, Vec2 wanted) {
    const std::optional<Rect>& bounds = world.settings.cameraBounds;
    const Id space = bounds ? cameraSpaceOf(world) : Id::None;
    if (space == Id::None) {
        return wanted;
    }
    const Rect view = viewportOf(world, space, wanted);
    if (bounds->contains(view)) {
        return wanted;
    }
    const Vec2 half = view.size() / 2;
    const Vec2 centre{keptWithin(view.centre().x, bounds->left + half.x, bounds->right - half.x),
                      keptWithin(view.centre().y, bounds->top + half.y, bounds->bottom - half.y)};
    return cameraFor(world, space, centre, wanted);
}

Vec2 cameraAt(const World& world, Vec2 point) {
    return boundedCamera(world, unboundedCameraAt(world, point));
}

Vec2 unboundedCameraAt(const World& world, Vec2 point) {
    const Id space = cameraSpaceOf(world);
    return space == Id::None ? Vec2{} : cameraFor(world, space, point, world.settings.camera);
}

Vec2 cameraAfter(const World& world, Vec2 target, double seconds) {
    const double lag = world.settings.cameraLag;
    const Vec2 goal = cameraAt(world, target);
    return lag > 0 ? lerp(goal, cameraOf(world), std::exp(-seconds / lag)) : goal;
}

Rect viewportOf(const World& world, Id space, Vec2 camera) {
    const Element& element = world.at(space);
    const Layer& layer = *world.settings.layerOf(space);
    return Rect::centred(element.position + scaled(camera, layer.scrolling()),
                         viewportSize(world, element) / zoomOf(world, layer));
}

Rect screenOf(const World& world, Vec2 camera) {
    const Layer* layer = world.settings.layerOf(cameraSpaceOf(world));
    const Vec2 size = world.settings.resolution;
    return layer == nullptr ? Rect::centred({}, size)
                            : Rect::centred(viewportOf(world, layer->space, camera).centre(),
                                            size / zoomOf(world, *layer));
}

Transform betweenLayers(const World& world, Id from, Id to, Vec2 camera) {
    const Layer* source = world.settings.layerOf(from);
    const Layer* target = world.settings.layerOf(to);
    if (from == to || source == nullptr || target == nullptr) {
        return {};
    }
    const auto centre = [&](const Layer* layer) {
        return world.at(layer->space).position + scaled(camera, layer->scrolling());
    };
    const double scale = zoomOf(world, *source) / zoomOf(world, *target);
    return Transform::pose(centre(target) - centre(source) * scale, 0, {scale, scale});
}

bool scrolls(const World& world) {
    const WorldSettings& settings = world.settings;
    return settings.cameraTarget != Id::None || settings.cameraBounds ||
           std::ranges::any_of(settings.layers,
                               [](const Layer& layer) { return layer.scrolling() != Vec2{1, 1}; });
}

Rect letterbox(const WorldSettings& settings, Vec2 pictureSize) {
    const double scale = scaleToFit(Rect::between({}, settings.resolution), pictureSize);
    return Rect::centred(pictureSize / 2, settings.resolution * scale);
}

LayerView gameView(const World& world, Id space, Vec2 camera, Vec2 pictureSize) {
    const Vec2 whole = world.settings.resolution;
    const double scale = scaleToFit(Rect::between({}, whole), pictureSize);
    const Vec2 size = viewportSize(world, world.at(space));
    const Vec2 shown{std::min(size.x, whole.x), std::min(size.y, whole.y)};
    return {lookAt(viewportOf(world, space, camera + world.settings.shake).centre(),
                   scale * zoomOf(world, *world.settings.layerOf(space)), pictureSize),
            Rect::centred(pictureSize / 2, shown * scale)};
}

double scaleToFit(const Rect& area, Vec2 room) {
    const auto along = [](double space, double extent) { return extent > 0 ? space / extent : infinity; };
    return std::min(along(room.x, area.width()), along(room.y, area.height()));
}

Transform lookAt(Vec2 centre, double scale, Vec2 pictureSize) {
    return Transform::pose(pictureSize / 2 - centre * scale, 0, {scale, scale});
}

} // namespace orb
