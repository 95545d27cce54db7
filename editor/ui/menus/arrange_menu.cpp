#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/layout/layout.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/preview_dialog.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/widgets/layer_title.h"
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

Rect selectedBounds(const Shell& shell) {
    return boundsOf(shell.workspace.world(),
                    rootsOf(shell.workspace.world(), shell.workspace.document().selection().ids));
}

Knob countOf(double count) {
    return {.label = "Count", .value = count, .least = 2, .most = mostRepeats};
}

void askForRow(const Shell& shell) {
    constexpr double furthest = 100'000;
    const double width = std::clamp(std::ceil(selectedBounds(shell).width()), 1.0, furthest);
    runWithPreview(shell, "Repeat in a Row",
                   {countOf(5),
                    {"Across", width, -furthest, furthest, "px", 0.5},
                    {"Down", 0, -furthest, furthest, "px", 0.5},
                    {"Turn each by", 0, -360, 360, "°", 0.5}},
                   [](Transaction& edit, const Ids& roots, const std::vector<double>& values) {
                       edit.select(repeatInRow(edit, roots, static_cast<int>(values[0]),
                                               {values[1], values[2]}, values[3]));
                   });
}

void askForRing(const Shell& shell) {
    const World& world = shell.workspace.world();
    const Ids selected = rootsOf(world, shell.workspace.document().selection().ids);
    const Vec2 centre = selected.empty() ? Vec2{} : usualRingCentre(world, selected);
    runWithPreview(shell, "Repeat in a Ring",
                   {countOf(8),
                    {.label = "Centre X",
                     .value = centre.x,
                     .least = -limits::coordinate,
                     .most = limits::coordinate,
                     .unit = "px",
                     .step = 0.5,
                     .startsPoint = true},
                    {"Centre Y", centre.y, -limits::coordinate, limits::coordinate, "px", 0.5},
                    {.label = "Turn with it", .value = 1, .isSwitch = true}},
                   [](Transaction& edit, const Ids& roots, const std::vector<double>& values) {
                       edit.select(repeatInRing(edit, roots, static_cast<int>(values[0]),
                                                {values[1], values[2]}, values[3] != 0));
                   });
}

void askForPath(const Shell& shell) {
    runWithPreview(shell, "Repeat along a Path",
                   {countOf(8), {.label = "Turn with it", .value = 1, .isSwitch = true}},
                   [](Transaction& edit, const Ids& roots, const std::vector<double>& values) {
                       edit.select(repeatAlongPath(edit, roots, static_cast<int>(values[0]), values[1] != 0));
                   });
}

std::vector<Command> layoutCommands(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    std::vector<Command> commands;
    constexpr std::array<std::pair<const char*, const char*>, 6> sides{{{"Left", "Ctrl+Alt+1"},
                                                                        {"Centre", "Ctrl+Alt+2"},
                                                                        {"Right", "Ctrl+Alt+3"},
                                                                        {"Top", "Ctrl+Alt+4"},
                                                                        {"Middle", "Ctrl+Alt+5"},
                                                                        {"Bottom", "Ctrl+Alt+6"}}};
    for (int side = 0; const auto& [name, key] : sides) {
        commands.push_back({.id = QString("align") + name,
                            .text = QString("Align ") + name,
                            .keys = {key},
                            .startsGroup = side == 0,
                            .run = [&workspace, side] {
                                editRoots(workspace.document(), "Align",
                                          [=](Transaction& edit, const Ids& roots) {
                                              align(edit, roots, static_cast<Side>(side));
                                          });
                            }});
        ++side;
    }
    const auto distributing = [&](bool across) {
        return [&workspace, across] {
            editRoots(workspace.document(), "Distribute",
                      [=](Transaction& edit, const Ids& roots) { distribute(edit, roots, across); });
        };
    };
    commands.insert(commands.end(),
                    {{.id = "distributeAcross",
                      .text = "Distribute Across",
                      .keys = {"Ctrl+Alt+7"},
                      .help = "Makes the gaps equal.",
                      .run = distributing(true)},
                     {.id = "distributeDown",
                      .text = "Distribute Down",
                      .keys = {"Ctrl+Alt+8"},
                      .help = "Makes the gaps equal.",
                      .run = distributing(false)},
                     {.id = "repeatRow",
                      .text = "Repeat in a Row…",
                      .keys = {"Ctrl+R"},
                      .startsGroup = true,
                      .run = [&] { askForRow(shell); }},
                     {.id = "repeatRing", .text = "Repeat in a Ring…", .run = [&] { askForRing(shell); }},
                     {.id = "repeatPath",
                      .text = "Repeat along a Path…",
                      .help = "The path is the largest static Shape that is selected.",
                      .run = [&] { askForPath(shell); }}});
    return commands;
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
                  {.id = "group",
                   .text = "Group",
                   .keys = {"Ctrl+G"},
                   .startsGroup = true,
                   .run = doing(
                       editRoots, "Group",
                       [](Transaction& edit, const Ids& roots) { edit.select(group(edit, roots)); }, false)},
                  {.id = "ungroup",
                   .text = "Ungroup",
                   .keys = {"Ctrl+Shift+G"},
                   .run = doing(editRoots, "Ungroup", ungroup, false)},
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
                   .help = "Mirrors Joints and their limits too.",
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
    }
    std::ranges::move(layoutCommands(shell), std::back_inserter(menu.commands));
    for (Command& command : menu.commands) {
        command.isEnabled = [&] { return !workspace.document().selection().ids.empty(); };
    }
    return menu;
}

} // namespace orb
