#include "editor/ui/commands/command_set.h"

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/text.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

namespace orb {

namespace {

/// In a run, a plain key belongs to the game.
QList<QKeySequence> sequencesOf(const Command& command, const QStringList& texts, bool isPlaying) {
    QList<QKeySequence> keys;
    for (const QString& text : texts) {
        const QKeySequence key(text);
        const bool isPlain = (key[0].keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
        if (!isPlaying || !isPlain ||
            QStringList{"play", "playHere", "pause", "step", "stepBack", "rewind", "helpOnThis"}.contains(
                command.id)) {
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

QString tipOf(const Command& command, const QStringList& keys) {
    const QString key = keys.empty() ? "" : "&nbsp;&nbsp;<i>" + keys.front().toHtmlEscaped() + "</i>";
    return "<nobr><b>" + command.text.toHtmlEscaped() + "</b>" + key + "</nobr>" +
           (command.help.isEmpty() ? "" : "<br>" + command.help.toHtmlEscaped());
}

} // namespace

Command toggling(const Shell& shell, bool Options::* option, Command command) {
    command.timing = Command::Timing::AnyTimeKeepingGesture;
    command.run = [&shell, option] {
        shell.workspace.changeOptions([&](Options& options) { options.*option = !(options.*option); });
    };
    command.isChecked = [&shell, option] { return shell.workspace.options().*option; };
    return command;
}

void CommandSet::build(const Shell& shell, std::span<Menu (*const)(const Shell&)> tables) {
    shell_ = &shell;
    for (const auto table : tables) {
        Menu described = table(shell);
        QMenu& menu = *shell.window.menuBar()->addMenu(described.title);
        menu.setToolTipsVisible(true);
        for (Command& command : described.commands) {
            add(menu, std::move(command));
        }
    }
    shell.workspace.connectAll(std::tuple{&Tabs::currentChanged, &Tabs::selectionChanged,
                                          &Tabs::historyChanged, &Workspace::optionsChanged,
                                          &RunControl::playChanged, &ProjectFiles::assetsChanged,
                                          &Exploration::changed},
                               this, &CommandSet::refresh);
    refresh();
}

QAction* CommandSet::action(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.command.id; });
    return found == entries_.end() ? nullptr : found->action;
}

QStringList CommandSet::keysOf(const QString& id) const {
    return keys_.at(id);
}

QString CommandSet::setKeys(const QString& id, const std::optional<QStringList>& keys) {
    const Command& command =
        std::ranges::find(entries_, id, [](const Entry& entry) { return entry.command.id; })->command;
    const QStringList wanted = keys.value_or(command.keys);
    QString loser;
    for (const Entry& entry : entries_) {
        QStringList left = keys_.at(entry.command.id);
        const auto isTaken = [&](const QString& own) {
            return std::ranges::any_of(
                wanted, [&](const QString& key) { return QKeySequence(key) == QKeySequence(own); });
        };
        if (entry.command.id != id && left.removeIf(isTaken) > 0) {
            loser = entry.command.text;
            storeKeys(entry.command, left);
        }
    }
    storeKeys(command, wanted);
    refresh();
    return loser;
}

void CommandSet::storeKeys(const Command& command, const QStringList& keys) {
    keys_[command.id] = keys;
    action(command.id)->setToolTip(tipOf(command, keys));
    if (keys == command.keys) {
        shell_->settings.remove("keys/" + command.id);
    } else {
        shell_->settings.setValue("keys/" + command.id, keys.join('\t'));
    }
}

QMenu& CommandSet::showContextMenu(QPoint globalPlace) {
    QMenu& menu = makeTemporaryMenu(shell_->window);
    for (const Entry& entry : entries_) {
        if (entry.command.startsGroup) {
            menu.addSeparator();
        }
        if (entry.command.isInContextMenu && entry.action->isEnabled()) {
            menu.addAction(entry.action);
        }
    }
    menu.popup(globalPlace);
    return menu;
}

void CommandSet::add(QMenu& menu, Command command) {
    if (command.startsGroup) {
        menu.addSeparator();
    }
    QAction* action = command.fill ? menu.addMenu(command.text)->menuAction() : menu.addAction(command.text);
    const Command& kept =
        entries_.emplace_back(Entry{menu.title().remove('&'), std::move(command), action}).command;
    action->setObjectName(kept.id);
    keys_[kept.id] = shell_->settings.value("keys/" + kept.id, kept.keys.join('\t'))
                         .toString()
                         .split('\t', Qt::SkipEmptyParts);
    action->setToolTip(tipOf(kept, keys_[kept.id]));
    action->setCheckable(kept.isChecked != nullptr);
    action->setAutoRepeat(kept.isChecked == nullptr && kept.timing != Command::Timing::AnyTime);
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
    if (command.timing != Command::Timing::AnyTimeKeepingGesture && isTyping()) {
        shell_->canvas.setFocus(); // Delivers what was being typed.
    }
    if (command.timing == Command::Timing::Edits || command.timing == Command::Timing::AnyTime) {
        shell_->workspace.current().tools.settle();
        shell_->workspace.document().interrupt();
    }
    Workspace& workspace = shell_->workspace;
    (command.savesScripts ? workspace.scripts.save() : Pending<bool>(true))
        .then(*this, [&workspace] { return workspace.jobs.turn(); })
        .then(*this, [this, &command] {
            // Delivering text or settling the gesture may have disabled the command.
            if (!command.isEnabled || command.isEnabled()) {
                command.run();
            }
            shell_->canvas.refresh();
            refresh();
        });
}

void CommandSet::refresh() {
    const bool isPlaying = shell_->workspace.isPlaying();
    for (const auto& [menu, command, action] : entries_) {
        const bool waitsForStop =
            command.timing == Command::Timing::Edits || command.timing == Command::Timing::EditsDuringGesture;
        action->setEnabled(!(isPlaying && waitsForStop) && (!command.isEnabled || command.isEnabled()));
        action->setShortcuts(sequencesOf(command, keys_.at(command.id), isPlaying));
        if (command.isChecked) {
            action->setChecked(command.isChecked());
        }
        if (command.liveText) {
            action->setText(withoutMnemonics(command.liveText()));
        }
    }
}

} // namespace orb
