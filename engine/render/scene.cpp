#include "engine/render/scene.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

Scene gameScene(const World& world, const Assets& assets, Vec2 size, std::optional<Vec2> camera) {
    Scene scene{
        .world = world, .assets = assets, .size = size, .background = letterbox(world.settings, size)};
    for (const Layer& layer : world.settings.layers) {
        if (isShown(world, world.at(layer.space))) {
            scene.layers.push_back({layer.space,
                                    gameView(world, layer.space, camera.value_or(cameraOf(world)), size),
                                    allItemsOf(world, layer.space), layer.opacity});
        }
    }
    return scene;
}

Scene fittedScene(const World& world, const Assets& assets, Vec2 size) {
    Scene scene = gameScene(world, assets, size);
    const Rect bounds = shownBounds(world);
    if (bounds.isNone()) {
        return scene;
    }
    const double scale = scaleToFit(bounds, size * 0.94);
    scene.background = Rect::between({}, size);
    const Transform view = lookAt(bounds.centre(), scale < 1e6 ? scale : 1, size);
    for (SceneLayer& layer : scene.layers) {
        layer.view = {view * betweenLayers(world, layer.space, cameraSpaceOf(world), cameraOf(world)),
                      scene.background};
    }
    return scene;
}

} // namespace orb
