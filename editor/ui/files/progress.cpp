#include "editor/ui/files/progress.h"

#include "editor/ui/widgets/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <future>
#include <mutex>

namespace orb {

namespace {

/// What the job and the dialog tell each other.
struct Shared {
    std::mutex mutex;
    double done = 0;
    std::string doing;
    bool isCancelled = false;
};

/// Cancel only asks: it stays open until the job has cleaned up.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget& window, Shared& shared) : QDialog(&window), shared_(shared) {
        constexpr int steps = 1000;
        bar_->setRange(0, steps);
        bar_->setTextVisible(false);
        label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cancel_->setAutoDefault(false);
        connect(cancel_, &QPushButton::clicked, this, &ProgressDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 18, 20, 16);
        column->setSpacing(12);
        column->addWidget(label_);
        column->addWidget(bar_);
        column->addWidget(cancel_, 0, Qt::AlignRight);
        setFixedSize(420, sizeHint().height());
    }

    void refresh() {
        const std::scoped_lock lock(shared_.mutex);
        bar_->setValue(static_cast<int>(shared_.done * bar_->maximum()));
        label_->setText(shared_.isCancelled ? "Cancelling…" : toQString(shared_.doing));
        cancel_->setEnabled(!shared_.isCancelled);
    }

    void reject() override {
        const std::scoped_lock lock(shared_.mutex);
        shared_.isCancelled = true;
    }

private:
    Shared& shared_;
    QLabel* label_ = plainLabel();
    QProgressBar* bar_ = new QProgressBar;
    QPushButton* cancel_ = new QPushButton("Cancel");
};

} // namespace

void runWithProgress(QWidget& window, const QString& title, const std::function<void(const Progress&)>& job) {
    using namespace std::chrono_literals;
    Shared shared;
    const Progress progress = [&](double done, const std::string& doing) {
        const std::scoped_lock lock(shared.mutex);
        shared.done = done;
        shared.doing = doing;
        return !shared.isCancelled;
    };
    std::future<void> running = std::async(std::launch::async, job, progress);
    if (running.wait_for(250ms) != std::future_status::ready) {
        ProgressDialog dialog(window, shared);
        dialog.setWindowTitle(title);
        dialog.refresh();
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &dialog, [&] {
            dialog.refresh();
            if (running.wait_for(0s) == std::future_status::ready) {
                dialog.accept();
            }
        });
        timer.start(40ms);
        dialog.exec();
        window.activateWindow();
    }
    running.get();
}

} // namespace orb
