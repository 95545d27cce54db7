#pragma once

#include "editor/ui/commands/command.h"

#include <deque>

class QAction;

namespace orb {

/// The actions of the window, made from the tables of commands and kept in step with the workspace.
class CommandSet : public QObject {
public:
    struct Entry {
        QString menu;
        Command command;
        QAction* action;
    };

    /// Fills the window's menu bar.
    void build(const Shell& shell, std::span<Menu (*const)(const Shell&)> tables);

    QAction* action(const QString& id) const;

    const std::deque<Entry>& entries() const { return entries_; }

    QStringList keysOf(const QString& id) const;
    /// Sets a command's shortcuts; unset `keys` restores the defaults. Returns the text of another command
    /// that lost a shortcut as a result, if any.
    QString setKeys(const QString& id, const std::optional<QStringList>& keys);

    /// Returns the menu, which deletes itself once it has closed and its command has run.
    QMenu& showContextMenu(QPoint globalPlace);

private:
    void add(QMenu& menu, Command command);
    void run(const Command& command);
    void refresh();
    void storeKeys(const Command& command, const QStringList& keys);

    const Shell* shell_ = nullptr;
    std::deque<Entry> entries_;
    std::map<QString, QStringList> keys_; ///< Keyed by command ID.
};

} // namespace orb
