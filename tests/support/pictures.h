#pragma once

#include "editor/ui/widgets/images.h"
#include "engine/offscreen/offscreen_renderer.h"
#include "engine/platform/process.h"
#include "tests/support/worlds.h"

namespace orb::test {

inline QImage drawn(const OffscreenRenderer& renderer, const World& world, const fs::path& root = {},
                    double seconds = 0) {
    const Assets assets{root, builtInFolder()};
    Scene scene = gameScene(world, assets, world.settings.resolution);
    scene.seconds = seconds;
    const Result<QImage> picture = renderer->draw(scene).map(toQImage);
    if (!picture) {
        FAIL(picture.error());
    }
    return *picture;
}

inline OffscreenRenderer newRenderer() {
    Result<OffscreenRenderer> renderer = OffscreenRenderer::create();
    if (!renderer) {
        FAIL(renderer.error());
    }
    return std::move(*renderer);
}

/// The game's view at the World's Resolution.
inline QImage gamePicture(const World& world, const fs::path& root = {}, double seconds = 0) {
    return drawn(newRenderer(), world, root, seconds);
}

/// As "#rrggbb".
inline std::string colorAt(const QImage& picture, int x, int y) {
    return picture.pixelColor(x, y).name().toStdString();
}

/// Round the pixels that are not black.
inline QRect litArea(const QImage& picture) {
    QRect area;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            if ((row[x] & 0xE0E0E0U) != 0) {
                area |= QRect(x, y, 1, 1);
            }
        }
    }
    return area;
}

/// Four squares of `side` texels: red and green above, blue and white below.
inline QImage quarters(int side = 8) {
    const std::array colors{qRgb(255, 0, 0), qRgb(0, 255, 0), qRgb(0, 0, 255), qRgb(255, 255, 255)};
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, colors[(y < side ? 0 : 2) + (x < side ? 0 : 1)]);
        }
    }
    return image;
}

/// The first letter of each colour along a row of pixels, with "." for black and "?" for any other.
inline std::string lettersAlong(const QImage& picture, int y, std::initializer_list<int> xs) {
    const std::map<std::string, char> letters{
        {"#ff0000", 'r'}, {"#00ff00", 'g'}, {"#0000ff", 'b'}, {"#ffffff", 'w'}, {"#000000", '.'}};
    std::string found;
    for (const int x : xs) {
        found += letters.contains(colorAt(picture, x, y)) ? letters.at(colorAt(picture, x, y)) : '?';
    }
    return found;
}

} // namespace orb::test
