#include "app/console.h"
#include "engine/render/renderer.h"
#include "engine/runtime/runtime.h"

#include <QBuffer>

namespace orb {
namespace {

/// `size` is WxH, which the command line has checked, or blank.
Vec2 pictureSize(const std::string& size, const WorldSettings& settings) {
    if (size.empty()) {
        return {std::round(settings.resolution.x), std::round(settings.resolution.y)};
    }
    return {static_cast<double>(std::stoi(size)),
            static_cast<double>(std::stoi(size.substr(size.find_first_of("xX") + 1)))};
}

QByteArray pngOf(const QImage& picture, bool isOpaque) {
    constexpr int lightCompression = 80; // A third of the time, for a fifth more bytes.
    QBuffer buffer;
    picture.convertToFormat(isOpaque ? QImage::Format_RGB888 : QImage::Format_RGBA8888)
        .save(&buffer, "PNG", lightCompression);
    return buffer.data();
}

} // namespace

ExitStatus runRender(const Arguments& arguments) {
    NamedWorld named = readAndCheck(arguments.file);
    printProblems(named);
    if (!named.world) {
        return Failed;
    }
    if (arguments.seconds > 0) {
        Runtime runtime(*named.world);
        playFor(runtime, arguments.seconds);
        named.world = runtime.world();
    }
    const World& world = *named.world;
    Scene scene = (arguments.fit ? fittedScene : gameScene)(world, named.assets,
                                                            pictureSize(arguments.size, world.settings));
    if (arguments.editor) {
        scene.ink = Ink{.faulty = elementsWithErrors(named.problems)};
    }
    const Result<QImage> picture = Renderer::create().and_then(
        [&](const std::unique_ptr<Renderer>& renderer) { return renderer->draw(scene); });
    if (!picture) {
        return fail(arguments.output, picture.error());
    }
    const QByteArray png = pngOf(*picture, world.settings.background.alpha == 1);
    if (png.isEmpty()) {
        return fail(arguments.output, "there is no memory to encode the picture");
    }
    return deliver(arguments.output, {png.constData(), static_cast<std::size_t>(png.size())});
}

} // namespace orb
