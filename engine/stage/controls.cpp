#include "engine/stage/controls.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

bool covers(const World& world, const Element& sprite, Vec2 point) {
    const Element& parent = world.at(sprite.parent);
    if (isClipped(sprite, parent)) {
        const Points contour = frameOf(world, parent.parent).map(contourOf(parent));
        const bool isOnShape =
            parent.as<Shape>().hasArea()
                ? contains(contour, point)
                : nearestOnContour(contour, false, point).distance <= stripThickness(sprite) / 2;
        if (!isOnShape || followsShape(sprite, parent)) {
            return isOnShape;
        }
    }
    return contains(frameOf(world, sprite.id).map(spriteRect(sprite, parent).corners()), point);
}

double depthOf(const World& world, const Element& element) {
    return element.is<Sprite>() ? element.as<Sprite>().depth + depthOf(world, world.at(element.parent)) : 0;
}

} // namespace

Vec2 pointInLayer(const World& world, Id space, Vec2 point) {
    return gameView(world, space, cameraOf(world), world.settings.resolution).toPicture.inverse()(point);
}

Id spriteAt(const World& world, const std::vector<Id>& sprites, Vec2 point) {
    Id front = Id::None;
    std::pair<const Layer*, double> best;
    for (const Id id : sprites) {
        const Element& sprite = world.at(id);
        const Element& body = *bodyOf(world, id);
        const LayerView view = gameView(world, body.parent, cameraOf(world), world.settings.resolution);
        const bool isSeen = isShown(world, sprite) && (!body.is<Body>() || body.as<Body>().enabled) &&
                            view.clip.contains(point);
        const std::pair place(world.settings.layerOf(body.parent), depthOf(world, sprite));
        if (isSeen && covers(world, sprite, view.toPicture.inverse()(point)) &&
            (front == Id::None || place >= best)) {
            front = id;
            best = place;
        }
    }
    return front;
}

} // namespace orb
