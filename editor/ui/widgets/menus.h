#pragma once

#include "editor/core/workspace/workspace.h"

#include <QAbstractButton>
#include <QMenu>

namespace orb {

/// Makes a menu for a single `popup`. The menu deletes itself once it has closed.
inline QMenu& makeTemporaryMenu(QWidget& parent) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

/// Opens `menu` under `button` when it is pressed. Qt's default would run a nested event loop.
inline void openOnPress(QAbstractButton& button, QMenu& menu) {
    QObject::disconnect(&button, &QAbstractButton::pressed, &button, nullptr);
    QObject::connect(&button, &QAbstractButton::pressed, &menu,
                     [&] { menu.popup(button.mapToGlobal(QPoint(0, button.height()))); });
    QObject::connect(&menu, &QMenu::aboutToHide, &button, [&button] { button.setDown(false); });
}

/// Gives a QPushButton or a QToolButton a menu of its own.
template <class Button>
QMenu& addMenuTo(Button& button) {
    auto* menu = new QMenu(&button);
    button.setMenu(menu);
    openOnPress(button, *menu);
    return *menu;
}

/// Closes `menu` when the world changes, as a reload can do. Use for a menu that holds IDs or indices.
inline void closeWhenWorldChanges(QMenu& menu, const Workspace& workspace) {
    QObject::connect(&workspace.tabs, &Tabs::worldChanged, &menu, &QMenu::close);
    QObject::connect(&workspace.tabs, &Tabs::currentChanged, &menu, &QMenu::close);
}

} // namespace orb
