#pragma once

#include "editor/core/workspace/workspace.h"

#include <QMenu>

namespace orb {

/// For a menu whose lines hold IDs or indices: a reload can change the world while it is open.
inline void closeWhenWorldChanges(QMenu& menu, const Workspace& workspace) {
    QObject::connect(&workspace, &Workspace::worldChanged, &menu, &QMenu::close);
    QObject::connect(&workspace, &Workspace::currentChanged, &menu, &QMenu::close);
}

} // namespace orb
