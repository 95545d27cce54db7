#pragma once

#include "tests/editor/ui/editor.h"

#include <QDockWidget>

namespace orb::test {

/// Uses the window's canvas, commands, docks and dialogs in any order, by mouse and keys.
class RandomUser : public Editor {
public:
    explicit RandomUser(unsigned seed);

    /// One click, drag, command or typed text. What it does in a dialog that this opens is not counted.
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
    };

    static Habits habitsOf(unsigned seed);

    void useRun();
    void useInspector();
    void selectAnything();
    void useFavouriteDock();
    void useCanvas();
    void runCommand();
    void useWidgetOf(QWidget& top);
    void useMouse(const QPointer<QWidget>& widget, QPoint from, QPoint to);
    void useKeys(const QPointer<QWidget>& widget);
    void answerDialog();
    Id anyElement();
    QPoint anyPointIn(const QWidget& widget);
    QPoint anyPointInWorld();

    Chance chance_;
    Habits habits_;
    /// It comes back to these again and again, so that a rare order of a few things does come up.
    std::array<std::size_t, 8> favouriteCommands_{};
    QDockWidget* favouriteDock_ = nullptr;
    QObject alive_; ///< The context of its timers.
};

} // namespace orb::test
