#include "engine/model/camera.h"

namespace orb {
namespace {

/// In pixels of the Resolution.
Vec2 viewportSize(const World& world, const Element& space) {
    const Vec2 whole = world.settings.resolution;
    return {space.size.x > 0 ? space.size.x : whole.x, space.size.y > 0 ? space.size.y : whole.y};
}

/// Past these a view shows nothing more, and its numbers overflow.
double usableZoom(const World& world) {
    return std::clamp(world.settings.zoom, 1e-6, 1e6);
}

} // namespace

Rect viewportOf(const World& world, Id space) {
    const Element& element = world.at(space);
    return Rect::centred(element.position + world.settings.camera,
                         viewportSize(world, element) / usableZoom(world));
}

Rect letterbox(const WorldSettings& settings, Vec2 pictureSize) {
    const double scale = scaleToFit(Rect::between({}, settings.resolution), pictureSize);
    return Rect::centred(pictureSize / 2, settings.resolution * scale);
}

LayerView gameView(const World& world, Id space, Vec2 pictureSize) {
    const Vec2 whole = world.settings.resolution;
    const double scale = scaleToFit(Rect::between({}, whole), pictureSize);
    const Vec2 size = viewportSize(world, world.at(space));
    const Vec2 shown{std::min(size.x, whole.x), std::min(size.y, whole.y)};
    return {lookAt(viewportOf(world, space).centre(), scale * usableZoom(world), pictureSize),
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
