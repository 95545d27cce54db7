#pragma once

#include "engine/render/renderer.h"
#include "tests/support/worlds.h"

namespace orb::test {

/// The game's view at the World's Resolution.
inline QImage gamePicture(const World& world, const fs::path& root = {}) {
    const Assets assets{root, builtInFolder()};
    const Result<QImage> picture =
        Renderer::create().and_then([&](const std::unique_ptr<Renderer>& renderer) {
            return renderer->draw(gameScene(world, assets, world.settings.resolution));
        });
    if (!picture) {
        FAIL(picture.error());
    }
    return *picture;
}

/// As "#rrggbb".
inline std::string colorAt(const QImage& picture, int x, int y) {
    return picture.pixelColor(x, y).name().toStdString();
}

} // namespace orb::test
