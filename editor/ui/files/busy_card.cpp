#include "editor/ui/files/busy_card.h"

#include "editor/ui/widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QProgressBar>

#include <future>

namespace orb {

namespace {

/// It is no dialog, since that would take the keyboard, and with it the keys that are waiting.
class BusyCard : public QFrame {
public:
    BusyCard(QWidget& window, const std::string& doing)
        : QFrame(&window, window.isVisible() ? Qt::Widget : Qt::SplashScreen) {
        setObjectName("busy");
        QLabel* label = plainLabel(toQString(doing) + "…");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 18, 20, 20);
        column->setSpacing(12);
        column->addWidget(label);
        column->addWidget(bar);
        setFixedSize(420, sizeHint().height());
        if (!isWindow()) {
            move(window.rect().center() - rect().center());
        }
        qApp->installEventFilter(this);
        show();
    }

protected:
    /// Qt does not hold back a drop with other input, so it is refused.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        const bool isDrag = type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop;
        if (isDrag) {
            event->ignore();
        }
        return isDrag;
    }
};

} // namespace

void runWhileBusy(QWidget& window, const std::string& doing, const std::function<void()>& job) {
    using namespace std::chrono_literals;
    std::future<void> running = std::async(std::launch::async, job);
    if (running.wait_for(500ms) != std::future_status::ready) {
        const BusyCard card(window, doing);
        while (running.wait_for(16ms) != std::future_status::ready) {
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
    }
    running.get();
}

} // namespace orb
