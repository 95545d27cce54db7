#pragma once

#include "editor/core/jobs/job_queue.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace orb {

/// Shows what a foreground job is doing, and how far it is, once that has lasted 0.4 s. It is no dialog,
/// since that would take the keyboard from where the user is typing ahead.
class BusyCard : public QFrame {
    Q_OBJECT

public:
    BusyCard(QWidget& window, JobQueue& jobs);

    bool isOnCancelButton(QPoint globalPlace) const;

signals:
    void appeared();

private:
    void followQueue();
    void refresh();

    JobQueue& jobs_;
    QLabel* label_;
    QProgressBar* bar_;
    QWidget* cancel_;
    QTimer due_;
};

} // namespace orb
