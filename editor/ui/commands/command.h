#pragma once

#include "editor/ui/shell/shell.h"

#include <QStringList>

class QMenu;

namespace orb {

/// One thing that a menu, a button or a key does.
struct Command {
    /// Whether a command is available in a run, and how it treats a gesture that is under way.
    enum class Timing {
        Edits,                 ///< Disabled in a run. Settles the gesture first.
        EditsDuringGesture,    ///< Disabled in a run. Handles the gesture itself.
        AnyTime,               ///< Available in a run. Settles the gesture first.
        AnyTimeKeepingGesture, ///< Available in a run. Leaves the gesture alone.
    };

    QString id;
    QString text;
    QStringList keys; ///< The default shortcuts.
    QString icon;
    QString help; ///< For the tooltip, where the text does not say enough.
    Timing timing = Timing::Edits;
    bool savesScripts = false; ///< The Script panel's files are saved before the command runs.
    bool startsGroup = false;
    bool isInContextMenu = false;
    std::function<void()> run;
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
    std::function<QString()> liveText;

    /// If set, the command is a submenu, and `fill` fills it each time that it opens.
    std::function<void(QMenu&)> fill;
};

struct Menu {
    QString title;
    std::vector<Command> commands;
};

/// Makes a command flip an option, and show its state.
Command toggling(const Shell& shell, bool Options::* option, Command command);

} // namespace orb
