#pragma once

#include "editor/ui/shell/shell.h"

#include <QStringList>

class QMenu;

namespace orb {

/// One thing that a menu, a button or a key does.
struct Command {
    /// How it gets on with a run, and with a gesture that is under way.
    enum class Manner {
        Edits,   ///< Not in a run. Settles the gesture first.
        Steers,  ///< Not in a run. Deals with the gesture itself.
        Settles, ///< At any time. Settles the gesture first.
        Looks,   ///< At any time, and leaves the gesture alone.
    };

    QString id;
    QString text;
    QStringList keys; ///< Unless the user has chosen others.
    QString icon;
    QString help; ///< For the tooltip, where the text does not say enough.
    Manner manner = Manner::Edits;
    bool savesScripts = false; ///< It first saves the files of the Script panel.
    bool startsGroup = false;
    bool isInContextMenu = false;
    std::function<void()> run;
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
    std::function<QString()> liveText;

    /// Makes it a submenu, which this fills each time that it opens.
    std::function<void(QMenu&)> fill;
};

struct Menu {
    QString title;
    std::vector<Command> commands;
};

/// Makes a command flip an option, and show its state.
Command toggling(const Shell& shell, bool Options::* option, Command command);

} // namespace orb
