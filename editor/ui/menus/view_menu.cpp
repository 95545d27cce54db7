#include "editor/ui/canvas/canvas.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/theme/theme.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace orb {

namespace {

void listKinds(Workspace& workspace, QMenu& menu) {
    const auto add = [&](const QString& text, KindSet Options::* set, Kind kind) {
        QAction* action = menu.addAction(text, [&workspace, set, kind](bool isOn) {
            workspace.changeOptions([&](Options& options) { (options.*set).set(kind, !isOn); });
        });
        action->setCheckable(true);
        action->setChecked(!(workspace.options().*set).contains(kind));
    };
    const std::array<std::pair<QString, Kind>, 5> kinds{{{"Bodies", Kind::Body},
                                                         {"Shapes", Kind::Shape},
                                                         {"Joints", Kind::Joint},
                                                         {"Sprites", Kind::Sprite},
                                                         {"TileMaps", Kind::TileMap}}};
    for (const auto& [name, kind] : kinds) {
        add("Show " + (kind == Kind::Body ? "Gears" : name), &Options::hiddenKinds, kind);
    }
    menu.addSeparator();
    for (const auto& [name, kind] : kinds) {
        add("Pick " + name, &Options::unpickableKinds, kind);
    }
}

void listPanels(const Shell& shell, QMenu& menu) {
    for (const QDockWidget* dock : shell.window.findChildren<QDockWidget*>()) {
        menu.addAction(dock->toggleViewAction());
    }
    menu.addSeparator();
    menu.addAction("Reset Layout", [&shell] { shell.panels.resetLayout(); });
}

/// A choice that is made in a run is for runs, so that editing goes on as it was.
void switchInGame(Workspace& workspace) {
    workspace.changeOptions([isPlaying = workspace.isPlaying()](Options& options) {
        const bool isWanted = !options.isInGame(isPlaying);
        options.inGame = isWanted && !isPlaying;
        options.playsInGame = isPlaying ? isWanted : options.playsInGame;
    });
}

void switchTheme(QSettings& settings) {
    applyTheme(!theme().isDark);
    settings.setValue("view/dark", theme().isDark);
}

} // namespace

Menu viewMenu(const Shell& shell) {
    constexpr double zoomStep = 1.5;
    Canvas& canvas = shell.canvas;
    Menu menu{
        "&View",
        {
            {.id = "inGame",
             .text = "In-Game",
             .keys = {"Alt+1"},
             .icon = "screen",
             .help = "Shows the level as a player sees it. Switched on in a run, it stays on for later runs.",
             .run = [&] { switchInGame(shell.workspace); },
             .isChecked = [&] { return shell.workspace.options().isInGame(shell.workspace.isPlaying()); }},
            toggling(shell, &Options::constrainsPolygons,
                     {.id = "constrain",
                      .text = "Constrain Polygons",
                      .keys = {"Alt+2"},
                      .icon = "polygon",
                      .help = "Keeps convex Polygons convex."}),
            toggling(shell, &Options::previewsParallax,
                     {.id = "parallax",
                      .text = "Preview Parallax",
                      .keys = {"Alt+5"},
                      .help = "Scrolls the Layers as if the camera were at the middle of the canvas."}),
            {.id = "kinds",
             .text = "Show and Pick",
             .icon = "filter",
             .help = "Hides a kind of Element, or keeps it from being clicked.",
             .fill = [&](QMenu& submenu) { listKinds(shell.workspace, submenu); }},
            {.id = "fitAll",
             .text = "Fit All",
             .keys = {"Home"},
             .startsGroup = true,
             .run = [&] { canvas.fitAll(); }},
            {.id = "fitSelection",
             .text = "Fit Selection",
             .keys = {"F"},
             .run = [&] { canvas.fitSelection(); }},
            {.id = "actualSize",
             .text = "Zoom to 100%",
             .keys = {"Ctrl+0"},
             .run = [&] { canvas.zoomTo(1); }},
            {.id = "zoomIn",
             .text = "Zoom In",
             .keys = {"Ctrl+=", "Ctrl++"},
             .run = [&] { canvas.zoomTo(canvas.view().zoom * zoomStep); }},
            {.id = "zoomOut",
             .text = "Zoom Out",
             .keys = {"Ctrl+-"},
             .run = [&] { canvas.zoomTo(canvas.view().zoom / zoomStep); }},
            toggling(shell, &Options::showsGrid,
                     {.id = "grid", .text = "Show Grid", .keys = {"Shift+G"}, .startsGroup = true}),
            toggling(shell, &Options::showsAreas,
                     {.id = "areas",
                      .text = "Show Areas",
                      .keys = {"Shift+A"},
                      .help = "The squares in which a world with an ActionRange is loaded.",
                      .isEnabled =
                          [&] { return shell.workspace.current().shownWorld().settings.actionRange > 0; }}),
            toggling(shell, &Options::showsLabels,
                     {.id = "labels",
                      .text = "Show Labels and Arrows",
                      .keys = {"Shift+L"},
                      .help = "For Markers, Classes and references between Elements."}),
            toggling(shell, &Options::showsWires, {.id = "wires", .text = "Show Wires", .keys = {"Shift+Q"}}),
            toggling(
                shell, &Options::showsJump,
                {.id = "jumpArc",
                 .text = "Show Jump Arc",
                 .keys = {"Shift+J"},
                 .help =
                     "The player's jump from the pointer, while you draw ground or the player is selected."}),
            toggling(shell, &Options::showsRulers,
                     {.id = "rulers", .text = "Show Rulers", .keys = {"Shift+R"}}),
            toggling(shell, &Options::snapsToGrid,
                     {.id = "snapGrid",
                      .text = "Snap to Grid",
                      .keys = {"G"},
                      .icon = "grid",
                      .help = "Hold Ctrl to suspend snapping."}),
            toggling(shell, &Options::snapsToVertices,
                     {.id = "snapVertices",
                      .text = "Snap to Vertices",
                      .keys = {"Alt+3"},
                      .icon = "magnet",
                      .help = "And to centres. Hold Ctrl to suspend snapping."}),
            toggling(shell, &Options::snapsToAngles,
                     {.id = "snapAngles",
                      .text = "Snap to Angles",
                      .keys = {"Alt+4"},
                      .icon = "angle",
                      .help = "To multiples of 45°. Hold Ctrl to suspend snapping."}),
            toggling(shell, &Options::snapsToGuides,
                     {.id = "snapGuides",
                      .text = "Smart Guides",
                      .keys = {"Alt+6"},
                      .icon = "guides",
                      .help = "Lines up what you drag with the sides and middles of its neighbours."}),
            {.id = "panels",
             .text = "Panels",
             .startsGroup = true,
             .fill = [&](QMenu& submenu) { listPanels(shell, submenu); }},
            {.id = "findProperty",
             .text = "Find a Property",
             .keys = {"Ctrl+L"},
             .help = "Narrows the Inspector to the rows that have your words.",
             .run = [&] { shell.panels.findProperty(); }},
            {.id = "lightTheme",
             .text = "Light Theme",
             .run = [&] { switchTheme(shell.settings); },
             .isChecked = [] { return !theme().isDark; }},
        }};
    for (Command& command : menu.commands) {
        command.timing = Command::Timing::AnyTimeKeepingGesture;
    }
    return menu;
}

} // namespace orb
