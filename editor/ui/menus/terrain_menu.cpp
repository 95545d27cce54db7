#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/geometry/boxes.h"
#include "editor/core/operations/geometry/reshape.h"
#include "editor/core/operations/geometry/terrain.h"
#include "editor/core/operations/geometry/trace.h"
#include "editor/core/operations/geometry/vertices.h"
#include "editor/ui/dialogs/preview_dialog.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/widgets/images.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

void trace(const Shell& shell) {
    const World& world = shell.workspace.world();
    std::vector<std::pair<Id, QImage>> sprites;
    std::map<std::string, Result<QImage>> images;
    for (const Id root : rootsOf(world, shell.workspace.document().selection().ids)) {
        forEachInTree(world, world.at(root), [&](const Element& part) {
            const auto* sprite = std::get_if<Sprite>(&part.data);
            if (sprite == nullptr || sprite->texture.empty() || (sprite->clip && part.id != root)) {
                return;
            }
            if (!images.contains(sprite->texture)) {
                images[sprite->texture] = loadQImage(
                    shell.workspace.current().assets().find(sprite->texture).value_or(Asset{}).file);
            }
            images[sprite->texture].map([&](const QImage& image) { sprites.emplace_back(part.id, image); });
        });
    }
    if (sprites.empty()) {
        shell.workspace.notify("Select a Sprite that shows an image");
        return;
    }
    runWithPreview(shell, "Trace",
                   {{"Tolerance", 2, 0.1, 100, "px", 0.1}, {"Solid above", 50, 1, 100, "% opaque"}},
                   [=](Transaction& edit, const Ids& /*roots*/, const std::vector<double>& values) {
                       Ids items;
                       ProgressScope progress(1, sprites.size());
                       for (const auto& [sprite, image] : sprites) {
                           progress.next();
                           std::ranges::copy(traceSprite(edit, sprite, image, values[0], values[1] / 100),
                                             std::back_inserter(items));
                       }
                       edit.select(items);
                   });
}

} // namespace

Menu terrainMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto combining = [&](const char* label, Boolean how) {
        return [=, &workspace] {
            editRoots(workspace.document(), label, [=](Transaction& edit, const Ids& roots) {
                edit.select(combineShapes(edit, roots, how));
            });
        };
    };
    const auto redrawing = [&](const char* title, const Knob& parameter,
                               void (*redraw)(Transaction&, const Ids&, double)) {
        return [=, &shell] {
            runWithPreview(shell, title, {parameter},
                           [=](Transaction& edit, const Ids& roots, const std::vector<double>& values) {
                               redraw(edit, roots, values[0]);
                           });
        };
    };
    Menu menu{
        "Te&rrain",
        {
            {.id = "union",
             .text = "Union",
             .keys = {"Ctrl+U"},
             .help = "Joins the selected Shapes into the back one.",
             .run = combining("Union", Boolean::Union)},
            {.id = "subtract",
             .text = "Subtract",
             .keys = {"Ctrl+Shift+U"},
             .help = "Takes the front Shape out of the others.",
             .run = combining("Subtract", Boolean::Difference)},
            {.id = "intersect",
             .text = "Intersect",
             .help = "Keeps what all the selected Shapes cover.",
             .run = combining("Intersect", Boolean::Intersection)},
            {.id = "mergeBoxes",
             .text = "Merge Boxes",
             .help = "Makes few static boxes of many that are alike, so that nothing snags on their seams.",
             .run = [&] { editRoots(workspace.document(), "Merge Boxes", mergeLikeBoxes); }},
            {.id = "makeSmooth",
             .text = "Make Points Smooth",
             .help = "Curves the outline through the selected vertices, or else through all of them.",
             .startsGroup = true,
             .run =
                 [&] {
                     editRoots(
                         workspace.document(), "Make Points Smooth",
                         [](Transaction& edit, const Ids& roots) { setSelectionSmooth(edit, roots, true); });
                 }},
            {.id = "makeCorners",
             .text = "Make Points Corners",
             .help = "Makes corners of the selected vertices, or else of all of them.",
             .run =
                 [&] {
                     editRoots(
                         workspace.document(), "Make Points Corners",
                         [](Transaction& edit, const Ids& roots) { setSelectionSmooth(edit, roots, false); });
                 }},
            {.id = "simplify",
             .text = "Simplify…",
             .help = "Drops vertices that hardly matter.",
             .run = redrawing("Simplify", {"Tolerance", 3, 0, 1000, "px", 0.1}, simplifyShapes)},
            {.id = "round",
             .text = "Round Corners…",
             .run = redrawing("Round Corners", {"Radius", 16, 0, 10'000, "px", 0.5}, roundCorners)},
            {.id = "grass",
             .text = "Grass on Top",
             .help = "Runs a strip of texture along the upward edges, or takes it away.",
             .startsGroup = true,
             .run = [&] { editRoots(workspace.document(), "Grass on Top", toggleGrass); }},
            {.id = "trace",
             .text = "Trace Sprite…",
             .help = "Makes Shapes from the opaque part of a Sprite's image.",
             .run = [&] { trace(shell); }},
        }};
    for (Command& command : menu.commands) {
        command.isEnabled = [&] { return !workspace.document().selection().ids.empty(); };
    }
    return menu;
}

} // namespace orb
