#pragma once

#include "tests/random_user/scripted_editor.h"

#include <QDockWidget>

namespace orb::test {

/// Uses the canvas, the menus, the tabs, the docks and the dialogs in any order. All that it does is a line
/// for a `ScriptedEditor`, which goes to the log first.
class RandomUser {
public:
    RandomUser(ScriptedEditor& driven, unsigned seed, std::ostream& log);

    /// One click, drag, command or typed text, and then a `check`.
    void act();

private:
    /// Each is one chance in so many.
    struct Habits {
        int startsRun;
        int stopsRun;
        int undoes;
        int interruptsDrag;
        int closesPopup;
        int usesInspector;
        int usesFiles;
    };

    static Habits habitsOf(unsigned seed);

    void perform(const std::string& line);
    void useMainWindow();
    void usePopup(QWidget& popup);
    void useRun();
    void useFiles();
    void useCanvas();
    void selectAnything();
    void runAnyCommand();
    void runCommand(const QString& id);
    void useWidgetOf(QWidget& top);
    void useMouse(const QWidget& widget, QPoint from, QPoint to);
    void click(const QWidget& widget, QPoint at);
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// The window that has the keyboard, as a line names it.
    qsizetype keyWindow() const;
    Qt::KeyboardModifiers anyModifiers();
    Id anyElement();
    QPoint anyPointIn(const QWidget& widget);
    QPoint anyPointInWorld();

    ScriptedEditor& driven_;
    Editor& editor_;
    std::ostream& log_;
    Chance chance_;
    Habits habits_;
    /// It comes back to these again and again, so that a rare order of a few things does come up.
    std::array<std::size_t, 8> favouriteCommands_{};
    QDockWidget* favouriteDock_ = nullptr;
};

} // namespace orb::test
