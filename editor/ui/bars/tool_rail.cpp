#include "editor/core/tools/tool_table.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/help/help_topic.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

#include <QGridLayout>
#include <QToolBar>

namespace orb {

QToolBar* makeToolRail(const Shell& shell) {
    constexpr int toolsInRow = 2;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 0, 4, 0);
    column->setSpacing(0);
    QGridLayout* grid = nullptr;
    for (std::string_view group; const ToolInfo& tool : toolTable) {
        if (grid == nullptr || tool.group != group) {
            group = tool.group;
            column->addWidget(plainLabel(toQString(group), "group"));
            grid = new QGridLayout;
            column->addLayout(grid);
        }
        QToolButton* button = buttonFor(shell.commands.action("tool." + toQString(tool.name).toLower()));
        button->setIconSize({18, 18});
        setHelpTopic(*button, {toQString(tool.page)});
        grid->addWidget(button, grid->count() / toolsInRow, grid->count() % toolsInRow);
    }
    auto* rail = new QToolBar("Tools");
    rail->setObjectName("toolRail");
    rail->setMovable(false);
    rail->addWidget(content);
    return rail;
}

} // namespace orb
