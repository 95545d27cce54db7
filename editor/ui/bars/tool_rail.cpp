#include "editor/ui/bars/bars.h"
#include "editor/ui/commands/command_set.h"

#include <QToolBar>
#include <QToolButton>

namespace orb {

QToolBar* makeToolRail(const Shell& shell) {
    auto* rail = new QToolBar("Tools");
    rail->setObjectName("toolRail");
    rail->setMovable(false);
    rail->setIconSize({18, 18});
    for (const CommandSet::Entry& entry : shell.commands.entries()) {
        if (entry.command.id.startsWith("tool.")) {
            rail->addAction(entry.action);
        }
    }
    return rail;
}

} // namespace orb
