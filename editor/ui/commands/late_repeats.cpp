#include "editor/ui/commands/late_repeats.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QKeyEvent>

namespace orb {

namespace {

class LateRepeatFilter : public QObject {
public:
    explicit LateRepeatFilter(QObject& owner) : QObject(&owner) { sincePress_.start(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const auto time = static_cast<qint64>(key.timestamp());
        if (!key.isAutoRepeat()) {
            pressTime_ = time;
            sincePress_.restart();
            return false;
        }
        constexpr qint64 patience = 100;
        // Under Wayland a repeat has the time of its press, and none piles up.
        const bool isLate = time > pressTime_ && sincePress_.elapsed() - (time - pressTime_) > patience;
        if (isLate) {
            event->accept(); // Keeps the event from the shortcuts.
        }
        return isLate;
    }

private:
    qint64 pressTime_ = 0; ///< ms, by the window system's clock.
    QElapsedTimer sincePress_;
};

} // namespace

void dropLateRepeats(QObject& owner) {
    QCoreApplication::instance()->installEventFilter(new LateRepeatFilter(owner));
}

} // namespace orb
