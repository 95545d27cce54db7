#include "editor/ui/commands/command_set.h"

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/text.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace orb {

namespace {

/// In a run, a plain key belongs to the game.
QList<QKeySequence> keysOf(const Command& command, bool isPlaying) {
    QList<QKeySequence> keys;
    for (const QString& text : command.keys) {
        const QKeySequence key(text);
        const bool isPlain = (key[0].keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
        if (!isPlaying || !isPlain || (key[0].key() >= Qt::Key_F5 && key[0].key() <= Qt::Key_F7)) {
            keys << key;
        }
    }
    return keys;
}

bool isTyping() {
    const QWidget* focused = QApplication::focusWidget();
    return focused != nullptr && !focused->property("keepsKeys").toBool() &&
           (focused->inherits("QLineEdit") || focused->inherits("QPlainTextEdit"));
}

QString tipOf(const Command& command) {
    const QString key =
        command.keys.empty() ? "" : "&nbsp;&nbsp;<i>" + command.keys.front().toHtmlEscaped() + "</i>";
    return "<nobr><b>" + command.text.toHtmlEscaped() + "</b>" + key + "</nobr>" +
           (command.help.isEmpty() ? "" : "<br>" + command.help.toHtmlEscaped());
}

} // namespace

Command toggling(const Shell& shell, bool Options::* option, Command command) {
    command.manner = Command::Manner::Looks;
    command.run = [&shell, option] {
        shell.workspace.changeOptions([&](Options& options) { options.*option = !(options.*option); });
    };
    command.isChecked = [&shell, option] { return shell.workspace.options().*option; };
    return command;
}

void CommandSet::build(const Shell& shell) {
    shell_ = &shell;
    for (const auto table :
         {fileMenu, editMenu, viewMenu, toolsMenu, layerMenu, arrangeMenu, playMenu, helpMenu}) {
        Menu described = table(shell);
        QMenu& menu = *shell.window.menuBar()->addMenu(described.title);
        menu.setToolTipsVisible(true);
        for (Command& command : described.commands) {
            add(menu, std::move(command));
        }
    }
    for (const auto signal :
         {&Workspace::currentChanged, &Workspace::selectionChanged, &Workspace::historyChanged,
          &Workspace::optionsChanged, &Workspace::playChanged}) {
        connect(&shell.workspace, signal, this, &CommandSet::refresh);
    }
    refresh();
}

QAction* CommandSet::action(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.command.id; });
    return found == entries_.end() ? nullptr : found->action;
}

void CommandSet::showContextMenu(QPoint globalPlace) {
    QMenu menu(&shell_->window);
    for (const Entry& entry : entries_) {
        if (entry.command.startsGroup) {
            menu.addSeparator();
        }
        if (entry.command.isInContextMenu) {
            menu.addAction(entry.action);
        }
    }
    menu.exec(globalPlace);
}

void CommandSet::add(QMenu& menu, Command command) {
    if (command.startsGroup) {
        menu.addSeparator();
    }
    QAction* action = command.fill ? menu.addMenu(command.text)->menuAction() : menu.addAction(command.text);
    const Command& kept =
        entries_.emplace_back(Entry{menu.title().remove('&'), std::move(command), action}).command;
    action->setObjectName(kept.id);
    action->setToolTip(tipOf(kept));
    action->setCheckable(kept.isChecked != nullptr);
    action->setAutoRepeat(kept.isChecked == nullptr && kept.manner != Command::Manner::Settles);
    action->setIconVisibleInMenu(false);
    action->setShortcutVisibleInContextMenu(true);
    if (!kept.icon.isEmpty()) {
        action->setIcon(icon(kept.icon));
    }
    if (QMenu* submenu = action->menu()) {
        connect(submenu, &QMenu::aboutToShow, this, [submenu, &kept] {
            submenu->clear();
            kept.fill(*submenu);
        });
    } else {
        connect(action, &QAction::triggered, this, [this, &kept] { run(kept); });
    }
}

void CommandSet::run(const Command& command) {
    if (command.manner != Command::Manner::Looks && isTyping()) {
        shell_->canvas.setFocus(); // Delivers what was being typed.
    }
    if (command.manner == Command::Manner::Edits || command.manner == Command::Manner::Settles) {
        shell_->workspace.current().tools.settle();
        shell_->workspace.document().interrupt();
    }
    if (command.savesScripts) {
        shell_->workspace.saveScripts();
    }
    command.run();
    shell_->canvas.refresh();
    refresh();
}

void CommandSet::refresh() {
    const bool isPlaying = shell_->workspace.isPlaying();
    for (const auto& [menu, command, action] : entries_) {
        const bool waitsForStop =
            command.manner == Command::Manner::Edits || command.manner == Command::Manner::Steers;
        action->setEnabled(!(isPlaying && waitsForStop) && (!command.isEnabled || command.isEnabled()));
        action->setShortcuts(keysOf(command, isPlaying));
        if (command.isChecked) {
            action->setChecked(command.isChecked());
        }
        if (command.liveText) {
            action->setText(withoutMnemonics(command.liveText()));
        }
    }
}

} // namespace orb
