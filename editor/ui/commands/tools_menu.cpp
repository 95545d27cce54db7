#include "editor/core/operations/pictures.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command.h"

namespace orb {

namespace {

void addTextAtPointer(const Shell& shell) {
    const Vec2 point = shell.canvas.dropPoint();
    if (edit(shell.workspace.document(), "Add Text",
             [&](Transaction& edit) { edit.select(Ids{addText(edit, point)}); })) {
        shell.workspace.changeOptions([](Options& options) { options.tool = ToolKind::Select; });
        emit shell.workspace.rowWanted("Sprite/Text/Text");
    }
}

} // namespace

Menu toolsMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto tool = [&](ToolKind kind, const QString& name, const QString& key, const QString& help) {
        return Command{
            .id = "tool." + name.toLower(),
            .text = name,
            .keys = {key},
            .icon = name.toLower(),
            .help = help,
            .run = [&workspace,
                    kind] { workspace.changeOptions([&](Options& options) { options.tool = kind; }); },
            .isChecked = [&workspace, kind] { return workspace.options().tool == kind; }};
    };
    const auto style = [&](bool ShapeStyle::* option, Command command) {
        command.manner = Command::Manner::Steers;
        command.run = [&workspace, option] {
            workspace.changeOptions(
                [&](Options& options) { options.style.*option = !(options.style.*option); });
        };
        command.isChecked = [&workspace, option] { return workspace.options().style.*option; };
        return command;
    };
    return {
        "&Tools",
        {
            tool(ToolKind::Select, "Select", "V",
                 "Click, or drag a box. Move, turn and resize by the handles."),
            tool(ToolKind::Body, "Body", "B", "Click to place a Body, to begin Shapes and Sprites on."),
            tool(ToolKind::Circle, "Circle", "C", "Drag from the centre."),
            tool(ToolKind::Rectangle, "Rectangle", "R", "Drag from corner to corner."),
            tool(ToolKind::Segment, "Segment", "L", "Drag a line from end to end."),
            tool(ToolKind::Polygon, "Polygon", "P",
                 "Drag a box, or click point by point. Left open, it is a Chain."),
            tool(ToolKind::Sprite, "Sprite", "S", "Drag a box, or drop an image on the canvas."),
            tool(ToolKind::Joint, "Joint", "J", "Drag from one Body to another, or to blank canvas."),
            tool(ToolKind::Rope, "Rope", "O",
                 "Drag between two points for a rope, a chain or a plank bridge."),
            tool(ToolKind::Marker, "Marker", "M", "A spawn point, a trigger or a path, for scripts to find."),
            tool(ToolKind::Freehand, "Freehand", "N", "Draw hills and islands, or carve them."),
            tool(ToolKind::Knife, "Knife", "K", "Drag a line through Shapes to cut them."),
            tool(ToolKind::Vertices, "Vertices", "A", "Select and move vertices of many Shapes at once."),
            tool(ToolKind::Stamp, "Stamp", "I", "Paint the selection, or a sheet's tiles, on the grid."),
            tool(ToolKind::Measure, "Measure", "U", "Drag between two points."),
            {.id = "addText",
             .text = "Add Text",
             .keys = {"T"},
             .help = "Adds a Sprite that shows only its text, at the pointer.",
             .startsGroup = true,
             .run = [&] { addTextAtPointer(shell); }},
            style(&ShapeStyle::isDynamic,
                  {.id = "dynamic",
                   .text = "Dynamic Shapes",
                   .keys = {"D"},
                   .help = "Static Shapes are ground. Each dynamic one gets a Body, and falls.",
                   .startsGroup = true}),
            style(&ShapeStyle::withSprite, {.id = "withSprite",
                                            .text = "With Sprite",
                                            .keys = {"Shift+S"},
                                            .help = "Gives each new Shape a Sprite in its Material's look."}),
        }};
}

} // namespace orb
