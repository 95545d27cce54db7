#include "app/console.h"
#include "editor/ui/canvas/reach_painter.h"
#include "editor/ui/widgets/images.h"
#include "engine/model/placement/placement.h"
#include "engine/offscreen/offscreen_renderer.h"
#include "engine/project/area_files.h"
#include "engine/robot/explorer.h"

#include <QPainter>

#include <future>
#include <thread>

namespace orb {
namespace {

/// Frames the Layer that is played on, and all of it that the player has been in.
ExitStatus deliverMap(const std::string& output, const NamedWorld& named, const World& world,
                      const robot::Report& report) {
    constexpr Vec2 largest{2400, 1400};
    const Id space = cameraSpaceOf(world);
    Rect area = space != Id::None ? treeBounds(world, world.at(space)) : Rect::none();
    for (const robot::Reach& reach : report.reached) {
        area.include(Vec2{static_cast<double>(reach.cell.x), static_cast<double>(reach.cell.y)} *
                     robot::Reach::side);
    }
    area = area.isNone() ? screenOf(world, cameraOf(world)) : area.grown(64);
    const double scale = std::min(scaleToFit(area, largest), 1.0);
    const Vec2 size{std::max(std::round(area.width() * scale), 64.0),
                    std::max(std::round(area.height() * scale), 64.0)};
    const Transform view = lookAt(area.centre(), scale, size);

    Scene scene = gameScene(world, named.assets, size);
    scene.background = Rect::between({}, size);
    scene.ink = Ink{.isPlaying = true};
    std::erase_if(scene.layers, [&](const SceneLayer& layer) {
        return world.settings.layerOf(layer.space)->scrolling() != world.settings.layerOf(space)->scrolling();
    });
    for (SceneLayer& layer : scene.layers) {
        layer.view = {view * betweenLayers(world, layer.space, space, cameraOf(world)), scene.background};
    }
    Result<QImage> picture = OffscreenRenderer::create().and_then(
        [&](const OffscreenRenderer& renderer) { return renderer->draw(scene).map(toQImage); });
    if (!picture) {
        return fail(output, picture.error());
    }
    picture->convertTo(QImage::Format_RGB32);
    {
        QPainter painter(&*picture);
        paintReach(painter, report, named.name, view);
    }
    return deliverPicture(output, *picture, true);
}

std::string linesOf(const robot::Report& report) {
    std::string lines;
    for (const robot::Finding& finding : report.findings) {
        lines += fmt::format("{}, at {:.0f} {:.0f} in {}\n", finding.text, finding.position.x,
                             finding.position.y, fs::path(finding.worldFile).filename().string());
    }
    return lines + robot::verdictOf(report) + ".\n";
}

} // namespace

ExitStatus runExplore(const Arguments& arguments) {
    constexpr double tidyingSeconds = 10;
    const NamedWorld named = readAndCheck(arguments.file);
    printProblems(named);
    if (hasErrors(named.problems)) {
        return Failed;
    }
    const robot::Aim aim{arguments.goal};
    if (!robot::isKnownAim(aim, *named.world, named.assets)) {
        return fail(named.name, fmt::format("nothing is named {}, and nothing says it", inQuotes(aim.name)));
    }

    robot::Explorer explorer(Level{*named.world}, {named.assets, named.name},
                             {.aim = aim,
                              .seed = arguments.seed,
                              .threads = std::max(std::thread::hardware_concurrency(), 1U),
                              .seconds = arguments.budget,
                              .tidyingSeconds = tidyingSeconds});
    std::future<void> search = std::async(std::launch::async, [&] { explorer.run(); });
    ProgressLine progress;
    constexpr std::chrono::duration<double> between(0.25);
    for (double waited = 0; search.wait_for(between) == std::future_status::timeout;
         waited += between.count()) {
        progress.show("Exploring", waited / arguments.budget);
    }
    progress.clear();
    search.get();

    const robot::Report report = explorer.report();
    // A test or a picture on standard output must stand alone there.
    fmt::print(arguments.output == "-" || arguments.map == "-" ? stderr : stdout, "{}", linesOf(report));
    bool isDelivered =
        arguments.map.empty() || deliverMap(arguments.map, named, *named.world, report) == Done;
    if (report.way && !arguments.output.empty()) {
        isDelivered = deliver(arguments.output,
                              robot::testScriptOf(report, arguments.file, arguments.output)) == Done &&
                      isDelivered;
    }
    return report.way && isDelivered ? Done : Failed;
}

} // namespace orb
