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
    void build(const Shell& shell);

    QAction* action(const QString& id) const;

    const std::deque<Entry>& entries() const { return entries_; }

    /// Returns once the chosen command has run.
    void showContextMenu(QPoint globalPlace);

private:
    void add(QMenu& menu, Command command);
    void run(const Command& command);
    void refresh();

    const Shell* shell_ = nullptr;
    std::deque<Entry> entries_;
};

} // namespace orb
