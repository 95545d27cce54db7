#pragma once

#include "tests/editor/ui/editor.h"

namespace orb::test {

/// Uses the window's canvas, commands, docks and dialogs in any order, by mouse and keys.
class RandomUser : public Editor {
public:
    explicit RandomUser(unsigned seed);

    /// One click, drag, command or typed text. What it does in a dialog that this opens is not counted.
    void act();

private:
    void useCanvas();
    void runCommand();
    void useWidgetOf(QWidget& top);
    void useMouse(const QPointer<QWidget>& widget, QPoint from, QPoint to);
    void useKeys(const QPointer<QWidget>& widget);
    void answerDialog();
    QPoint anyPointIn(const QWidget& widget);
    QPoint anyPointInWorld();

    Chance chance_;
    QObject alive_; ///< The context of its timers.
};

} // namespace orb::test
