#include "editor/core/commands/selection_commands.h"
#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/tiles/painting.h"
#include "editor/core/operations/tiles/stamped_tiles.h"
#include "editor/ui/dialogs/tileset/tileset_dialog.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/menus/menus.h"
#include "engine/model/world/tree.h"
#include "engine/project/project.h"

#include <QMainWindow>

namespace orb {
namespace {

void chooseSheet(const Shell& shell) {
    chooseFileToRead(shell.window, "Choose a Sheet of Tiles", shell.files.projectFolder("images"),
                     "Images (*.png *.jpg *.jpeg *.bmp *.gif *.tga)")
        .then(shell.workspace, [&shell](const fs::path& sheet) {
            if (!sheet.empty()) {
                setUpTileset(shell, sheet);
            }
        });
}

/// The selected items, or all those of the active Layer.
Ids itemsToConvert(const Document& document) {
    Ids items = rootsOf(document.world(), document.selection().ids);
    if (items.empty() && document.activeSpace() != Id::None) {
        forEachItem(document.world(), document.activeSpace(),
                    [&](const Element& item) { items.push_back(item.id); });
    }
    return items;
}

void convertStampedTiles(Workspace& workspace) {
    Document& document = workspace.document();
    const auto sheets = std::make_shared<std::vector<StampedSheet>>(
        stampedSheetsAmong(document.world(), itemsToConvert(document), document.assets));
    if (sheets->empty() || !workspace.current().hasOwnFolder()) {
        workspace.notify(sheets->empty() ? "There are no static Sprites here that each show a tile of a sheet"
                                         : "Save the world first, so that its tileset has a folder");
        return;
    }
    const auto saveAt = [=, &workspace](std::size_t index) {
        const Tileset& tileset = (*sheets)[index].tileset;
        return workspace.files
            .saveTileset(tileset, freeTilesetFile(workspace.current(), tileset.image), Replacing::nothing())
            .then(workspace, [=, &workspace](const Result<std::string>& path) {
                path.map([&](const std::string& saved) { (*sheets)[index].path = saved; })
                    .map_error([&](const std::string& error) {
                        workspace.notify("The tileset was not saved: " + error);
                    });
                return path.has_value();
            });
    };
    forEachInTurn(document, sheets->size(), saveAt).then(document, [sheets, &document] {
        if (!sheets->back().path.empty()) {
            edit(document, "Make TileMap", [sheets](Transaction& edit) { convertToTileMaps(edit, *sheets); });
        }
    });
}

void togglePixelArt(Workspace& workspace) {
    const fs::path& root = workspace.current().assets().root;
    if (!workspace.current().isInProject()) {
        workspace.notify("Pixel Art belongs to a project. File > New Project makes one");
    } else if (const Result<> done = setPixelArt(root, !workspace.world().settings.isPixelArt); !done) {
        workspace.notify("Not done: " + done.error());
    } else {
        workspace.notify(workspace.world().settings.isPixelArt
                             ? "The project is no longer pixel art"
                             : "The project is now pixel art: every image is sharp");
    }
    workspace.files.reloadAssets();
}

} // namespace

Menu tilesMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto flipping = [&](unsigned flips, Command command) {
        command.run = [&workspace, flips] { flipTiles(workspace.document(), flips); };
        command.isEnabled = [&workspace] { return workspace.options().tool == "Tiles"; };
        return command;
    };
    return {
        "T&iles",
        {
            {.id = "newTileMap",
             .text = "New TileMap",
             .help =
                 "Starts another TileMap on the active Layer, such as for a moving platform or for scenery.",
             .run =
                 [&] {
                     edit(workspace.document(), "New TileMap",
                          [tileset = workspace.document().tileBrush().tileset](Transaction& edit) {
                              addEmptyTileMap(edit, tileset);
                          });
                     workspace.changeOptions([](Options& options) { options.tool = "Tiles"; });
                 }},
            {.id = "newTileset",
             .text = "New Tileset…",
             .icon = "plus",
             .help = "Makes a tileset of a sheet. Dropping the sheet on the Tiles panel does the same.",
             .run = [&] { chooseSheet(shell); }},
            {.id = "editTileset",
             .text = "Edit Tileset…",
             .icon = "edit",
             .help = "Terrains, collision, animation and properties of the tiles in the Tiles panel.",
             .run = [&] { editTileset(shell, workspace.document().tileBrush().tileset); }},
            flipping(flip::horizontal, {.id = "flipTilesX",
                                        .text = "Flip Tiles Horizontally",
                                        .keys = {"X"},
                                        .icon = "flip-x",
                                        .help = "Mirrors the selected cells, or else the brush.",
                                        .startsGroup = true}),
            flipping(flip::vertical, {.id = "flipTilesY",
                                      .text = "Flip Tiles Vertically",
                                      .keys = {"Y"},
                                      .icon = "flip-y",
                                      .help = "Mirrors the selected cells, or else the brush."}),
            flipping(flip::diagonal | flip::horizontal,
                     {.id = "turnTiles",
                      .text = "Turn Tiles",
                      .keys = {"Z"},
                      .icon = "turn",
                      .help = "Turns the selected cells, or else the brush, a quarter clockwise."}),
            {.id = "convertTiles",
             .text = "Make TileMap of Sprites",
             .help = "Turns tiles that are loose Sprites into a TileMap: those selected, or else all on "
                     "the active Layer.",
             .startsGroup = true,
             .run = [&] { convertStampedTiles(workspace); }},
            {.id = "pixelArt",
             .text = "Pixel Art Project",
             .help = "Draws every image of the project sharp, and keeps the camera on whole pixels.",
             .run = [&] { togglePixelArt(workspace); },
             .isChecked = [&] { return workspace.world().settings.isPixelArt; }},
        }};
}

} // namespace orb
