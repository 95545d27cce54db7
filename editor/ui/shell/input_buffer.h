#pragma once

#include "editor/ui/shell/busy_card.h"

#include <QEvent>
#include <QWindow>

namespace orb {

/// Keeps the keys and the clicks that come during a foreground job, and plays them afterwards, so that each
/// acts on the job's result. Esc, or a click on the card's button, cancels the job and drops them.
class InputBuffer : public QObject {
public:
    InputBuffer(JobQueue& jobs, BusyCard& card);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Held {
        QPointer<QObject> window;
        std::unique_ptr<QEvent> event;
    };

    bool asksToCancel(const QEvent& event) const;
    void hold(QObject& window, const QEvent& event);
    void cancelJob();
    void playHeld();

    JobQueue& jobs_;
    BusyCard& card_;
    std::deque<Held> held_;
    bool isPlayingHeld_ = false;
};

} // namespace orb
