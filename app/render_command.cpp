#include "app/console.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/render/renderer.h"
#include "engine/runtime/runtime.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLoggingCategory>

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

bool hasText(const World& world) {
    return std::ranges::any_of(world.elements(), [](const ElementPtr& element) {
        return element->is<Sprite>() && !element->as<Sprite>().text.empty();
    });
}

/// Qt has fonts only within an application, which takes a while to start.
std::unique_ptr<QGuiApplication> startFonts() {
    static std::string name = "orbsmith";
    static std::array<char*, 2> words{name.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLoggingCategory::setFilterRules("default.warning=false");
    return std::make_unique<QGuiApplication>(count, words.data());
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
    double seconds = 0;
    bool isSound = true;
    if (arguments.seconds > 0) {
        Runtime runtime(*named.world, {named.assets, named.name});
        isSound = playFor(runtime, arguments.seconds);
        named.world = runtime.world();
        seconds = runtime.seconds();
    } else if (const Element* target = named.world->find(named.world->settings.cameraTarget);
               target != nullptr && target->is<Body>()) {
        named.world->settings.camera = cameraAfter(*named.world, target->position, 0);
    }
    const World& world = *named.world;
    const Vec2 size = pictureSize(arguments.size, world.settings);
    Scene scene =
        arguments.fit ? fittedScene(world, named.assets, size) : gameScene(world, named.assets, size);
    scene.seconds = seconds;
    scene.showing.waitingPieces = waitingPieces(world);
    const std::unique_ptr<QGuiApplication> fonts = hasText(world) ? startFonts() : nullptr;
    if (arguments.editor) {
        scene.showing.showsDisabled = true;
        scene.ink = Ink{.faulty = elementsWithErrors(named.problems), .ties = tiesOf(world)};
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
    const ExitStatus status =
        deliver(arguments.output, {png.constData(), static_cast<std::size_t>(png.size())});
    return isSound ? status : Failed;
}

} // namespace orb
