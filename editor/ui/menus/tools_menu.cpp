#include "editor/core/operations/content/pictures.h"
#include "editor/core/tools/tool_table.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/widgets/text.h"

namespace orb {

namespace {

void addTextAtPointer(const Shell& shell) {
    const Vec2 point = shell.canvas.dropPoint();
    edit(shell.workspace.document(), "Add Text", [point](Transaction& edit) {
        edit.select(Ids{addText(edit, point)});
    }).then(shell.workspace, [&shell](const Result<>& added) {
        if (added) {
            shell.workspace.changeOptions([](Options& options) { options.tool = "Select"; });
            shell.panels.focusRow("Sprite/Text/Text");
        }
    });
}

} // namespace

Menu toolsMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto commandFor = [&](const ToolInfo& tool) {
        const QString name = toQString(tool.name);
        return Command{.id = "tool." + name.toLower(),
                       .text = name,
                       .keys = {toQString(tool.key)},
                       .icon = name.toLower(),
                       .help = toQString(tool.help),
                       .startsGroup = &tool == std::ranges::find(toolTable, tool.group, &ToolInfo::group),
                       .run =
                           [&workspace, &tool] {
                               workspace.changeOptions([&](Options& options) {
                                   options.tool = tool.name;
                                   // Freehand draws hills, which should not fall because a crate was drawn
                                   // last.
                                   options.style.isDynamic &= options.tool != "Freehand";
                               });
                           },
                       .isChecked = [&workspace, &tool] { return workspace.options().tool == tool.name; }};
    };
    const auto style = [&](bool ShapeStyle::* option, Command command) {
        command.timing = Command::Timing::EditsDuringGesture;
        command.run = [&workspace, option] {
            workspace.changeOptions(
                [&](Options& options) { options.style.*option = !(options.style.*option); });
        };
        command.isChecked = [&workspace, option] { return workspace.options().style.*option; };
        return command;
    };
    Menu menu{
        "&Tools",
        {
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
    std::ranges::transform(toolTable, std::inserter(menu.commands, menu.commands.begin()), commandFor);
    return menu;
}

} // namespace orb
