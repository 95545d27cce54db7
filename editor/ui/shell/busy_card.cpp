#include "editor/ui/shell/busy_card.h"

#include "editor/ui/widgets/text.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace orb {

BusyCard::BusyCard(QWidget& window, JobQueue& jobs)
    : QFrame(&window), jobs_(jobs), label_(plainLabel()), bar_(new QProgressBar),
      cancel_(new QPushButton("Cancel (Esc)")) {
    constexpr int steps = 1000;
    setObjectName("busy");
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setRange(0, steps);
    bar_->setTextVisible(false);
    cancel_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->addWidget(label_);
    column->addWidget(bar_);
    column->addWidget(cancel_, 0, Qt::AlignRight);
    hide();
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &BusyCard::refresh);
    connect(&jobs, &JobQueue::busyChanged, this, &BusyCard::followQueue);
}

bool BusyCard::isOnCancelButton(QPoint globalPlace) const {
    return isVisible() && cancel_->rect().contains(cancel_->mapFromGlobal(globalPlace));
}

void BusyCard::followQueue() {
    using namespace std::chrono_literals;
    if (jobs_.isBusy()) {
        due_.start(std::max(400ms - jobs_.patience.value_or(0ms), 0ms));
    } else {
        due_.stop();
        hide();
    }
}

void BusyCard::refresh() {
    if (!jobs_.isBusy()) {
        return;
    }
    const Progress progress = jobs_.busyProgress();
    label_->setText(toQString(progress.doing.empty() ? jobs_.busyLabel() : progress.doing) + "…");
    bar_->setValue(static_cast<int>(progress.done * bar_->maximum()));
    cancel_->setEnabled(progress.isCancellable);
    setFixedSize(420, sizeHint().height());
    move(parentWidget()->rect().center() - rect().center());
    due_.start(40);
    if (isHidden()) {
        raise();
        show();
        emit appeared();
    }
}

} // namespace orb
