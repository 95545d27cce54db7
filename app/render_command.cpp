#include "app/console.h"
#include "editor/ui/widgets/images.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/offscreen/offscreen_renderer.h"
#include "engine/runtime/runtime.h"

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

} // namespace

ExitStatus runRender(const Arguments& arguments) {
    NamedWorld named = readAndCheck(arguments.file);
    printProblems(named);
    if (!named.world) {
        return Failed;
    }
    double seconds = 0;
    bool isSound = true;
    std::optional<std::vector<Puff>> puffs;
    if (arguments.seconds > 0) {
        Runtime runtime(*named.world, {named.assets, named.name});
        isSound = playShowingProgress(runtime, arguments.seconds);
        named.world = runtime.world();
        seconds = runtime.seconds();
        puffs = runtime.effects().puffs();
    } else if (const Element* target = named.world->find(named.world->settings.cameraTarget);
               target != nullptr && target->is<Body>()) {
        named.world->settings.camera = cameraAfter(*named.world, target->position, 0);
    }
    const World& world = *named.world;
    const Vec2 size = pictureSize(arguments.size, world.settings);
    Scene scene =
        arguments.fit ? fittedScene(world, named.assets, size) : gameScene(world, named.assets, size);
    scene.seconds = seconds;
    scene.showing.puffs = std::move(puffs);
    scene.showing.waitingPieces = waitingPieces(world);
    if (arguments.editor) {
        scene.showing.showsDisabled = true;
        scene.ink = Ink{.faulty = elementsWithErrors(named.problems), .ties = tiesOf(world)};
    }
    const Result<QImage> picture = OffscreenRenderer::create().and_then(
        [&](const OffscreenRenderer& renderer) { return renderer->draw(scene).map(toQImage); });
    if (!picture) {
        return fail(arguments.output, picture.error());
    }
    const ExitStatus status =
        deliverPicture(arguments.output, *picture, world.settings.background.alpha == 1);
    return isSound ? status : Failed;
}

} // namespace orb
