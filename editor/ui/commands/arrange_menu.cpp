#include "editor/core/selection_commands.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command.h"
#include "editor/ui/panels/layers_panel.h"
#include "editor/ui/widgets/text.h"

#include <QMenu>

namespace orb {

namespace {

void listLayers(const Shell& shell, QMenu& menu) {
    const WorldSettings& settings = shell.workspace.world().settings;
    for (const Layer& layer : settings.layers | std::views::reverse) {
        menu.addAction(withoutMnemonics(titleOf(settings, layer)), [&shell, space = layer.space] {
            moveSelectionToLayer(shell.workspace.document(), space, shell.canvas.camera());
        });
    }
}

void listPieceCounts(Workspace& workspace, QMenu& menu) {
    for (const int count : {2, 3, 4, 6, 8, 12, 16, 24, 40}) {
        menu.addAction(QString("%1 Pieces").arg(count), [&workspace, count] {
            workspace.current().tools.settle();
            shatterSelection(workspace.document(), count);
        });
    }
}

} // namespace

Menu arrangeMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto doing = [&](auto function, auto... arguments) {
        return [=, &workspace] { function(workspace.document(), arguments...); };
    };
    Menu menu{"&Arrange",
              {
                  {.id = "front",
                   .text = "Bring to Front",
                   .keys = {"Ctrl+Shift+]", "Ctrl+}"},
                   .startsGroup = true,
                   .run = doing(restackSelection, Restack::Front)},
                  {.id = "forward",
                   .text = "Bring Forward",
                   .keys = {"Ctrl+]"},
                   .run = doing(restackSelection, Restack::Forward)},
                  {.id = "backward",
                   .text = "Send Backward",
                   .keys = {"Ctrl+["},
                   .run = doing(restackSelection, Restack::Backward)},
                  {.id = "back",
                   .text = "Send to Back",
                   .keys = {"Ctrl+Shift+[", "Ctrl+{"},
                   .run = doing(restackSelection, Restack::Back)},
                  {.id = "flipAcross",
                   .text = "Flip Horizontally",
                   .keys = {"Shift+H"},
                   .startsGroup = true,
                   .run = doing(flipSelection, Vec2{-1, 1})},
                  {.id = "flipDown",
                   .text = "Flip Vertically",
                   .keys = {"Shift+V"},
                   .run = doing(flipSelection, Vec2{1, -1})},
                  {.id = "moveToLayer",
                   .text = "Move to Layer",
                   .fill = [&](QMenu& submenu) { listLayers(shell, submenu); }},
                  {.id = "makeBody",
                   .text = "Make Body",
                   .keys = {"Ctrl+B"},
                   .help = "Puts the selected Shapes and Sprites on one new Body.",
                   .startsGroup = true,
                   .run = doing(makeSelectionBody)},
                  {.id = "makeStatic",
                   .text = "Make Static",
                   .keys = {"Ctrl+Shift+B"},
                   .help = "Hands a Body's Shapes and Sprites to the StaticBody.",
                   .run = doing(makeSelectionStatic)},
                  {.id = "centreGear",
                   .text = "Centre Gear on Shapes",
                   .help = "Moves the centre of gravity to the middle of the Shapes.",
                   .run = doing(centreSelectedGears)},
                  {.id = "massFromShapes",
                   .text = "Mass from Shapes",
                   .help = "Sets the Mass to the Shapes' area times their Density.",
                   .run = doing(weighSelectedBodies)},
                  {.id = "shatter",
                   .text = "Shatter into",
                   .help = "Cuts a Body into Pieces, which take its place when a hit is above its Toughness.",
                   .fill = [&](QMenu& submenu) { listPieceCounts(workspace, submenu); }},
              }};
    for (Command& command : menu.commands) {
        command.isInContextMenu = true;
        command.isEnabled = [&] { return !workspace.document().selection().ids.empty(); };
    }
    return menu;
}

} // namespace orb
