#include "editor/ui/shell/input_buffer.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace orb {

namespace {

bool isKeyOrMouse(QEvent::Type type) {
    constexpr std::array types{QEvent::KeyPress,           QEvent::KeyRelease,
                               QEvent::ShortcutOverride,   QEvent::MouseButtonPress,
                               QEvent::MouseButtonRelease, QEvent::MouseButtonDblClick,
                               QEvent::MouseMove,          QEvent::Wheel,
                               QEvent::ContextMenu};
    return std::ranges::find(types, type) != types.end();
}

bool isEscape(const QEvent& event) {
    return event.type() == QEvent::KeyPress && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

} // namespace

InputBuffer::InputBuffer(JobQueue& jobs, BusyCard& card) : QObject(&card), jobs_(jobs), card_(card) {
    QCoreApplication::instance()->installEventFilter(this);
    connect(&jobs, &JobQueue::busyChanged, this, &InputBuffer::playHeld, Qt::QueuedConnection);
    // An Esc that comes before the card does may be meant for after a short job. It cancels only a long one.
    connect(&card, &BusyCard::appeared, this, [this] {
        if (std::ranges::any_of(held_, [](const Held& each) { return isEscape(*each.event); })) {
            cancelJob();
        }
    });
}

bool InputBuffer::eventFilter(QObject* watched, QEvent* event) {
    if (isPlayingHeld_ || !watched->isWindowType() || !isKeyOrMouse(event->type()) ||
        (!jobs_.isBusy() && held_.empty())) {
        return false;
    }
    event->accept(); // This keeps a key from the shortcuts.
    if (asksToCancel(*event)) {
        cancelJob();
    } else if (event->type() != QEvent::ShortcutOverride) {
        hold(*watched, *event);
    }
    return true;
}

bool InputBuffer::asksToCancel(const QEvent& event) const {
    return jobs_.isBusy() && card_.isVisible() &&
           (isEscape(event) ||
            (event.type() == QEvent::MouseButtonPress &&
             card_.isOnCancelButton(static_cast<const QMouseEvent&>(event).globalPosition().toPoint())));
}

void InputBuffer::hold(QObject& window, const QEvent& event) {
    const bool isKey = event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease;
    if (isKey && static_cast<const QKeyEvent&>(event).isAutoRepeat()) {
        return;
    }
    if (event.type() == QEvent::MouseMove && !held_.empty() &&
        held_.back().event->type() == QEvent::MouseMove) {
        held_.pop_back();
    }
    held_.push_back({&window, std::unique_ptr<QEvent>(event.clone())});
}

void InputBuffer::cancelJob() {
    if (jobs_.busyProgress().isCancellable) {
        // Releases stay, or a key or a button would seem to be held for ever.
        std::erase_if(held_, [](const Held& each) {
            return each.event->type() != QEvent::KeyRelease &&
                   each.event->type() != QEvent::MouseButtonRelease;
        });
        jobs_.cancelForeground();
    }
}

void InputBuffer::playHeld() {
    const QScopedValueRollback playing(isPlayingHeld_, true);
    while (!jobs_.isBusy() && !held_.empty()) {
        const Held next = std::move(held_.front());
        held_.pop_front();
        if (next.window) {
            QCoreApplication::sendEvent(next.window, next.event.get());
        }
    }
}

} // namespace orb
