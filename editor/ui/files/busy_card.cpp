#include "editor/ui/files/busy_card.h"

#include "editor/ui/widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QFrame>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QTimer>

#include <future>
#include <map>
#include <optional>
#include <ranges>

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
        show();
    }
};

/// Keeps from the window what Qt does not hold back with keys and clicks, and what could start another edit.
class Hush : public QObject {
public:
    Hush() { qApp->installEventFilter(this); }

    /// What was held comes after the repaint that shows the work's result.
    ~Hush() override {
        for (Held& held : std::views::values(held_)) {
            if (held.receiver) {
                QCoreApplication::postEvent(held.receiver, held.event.release(), Qt::LowEventPriority - 1);
            }
        }
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::DragEnter:
        case QEvent::DragMove:
        case QEvent::Drop:
            event->ignore();
            return true;
        case QEvent::Timer:
            return qobject_cast<QTimer*>(watched) != nullptr && hold(watched, *event);
        case QEvent::FocusOut: // A field would deliver its text.
            return watched->isWidgetType() && hold(watched, *event);
        case QEvent::FocusIn:
            held_.erase(watched);
            return false;
        default:
            return false;
        }
    }

private:
    struct Held {
        QPointer<QObject> receiver;
        std::unique_ptr<QEvent> event;
    };

    bool hold(QObject* receiver, const QEvent& event) {
        held_[receiver] = {receiver, std::unique_ptr<QEvent>(event.clone())};
        return true;
    }

    std::map<const QObject*, Held> held_;
};

} // namespace

void runWhileBusy(QWidget& window, const std::string& doing, const std::function<void()>& job) {
    using namespace std::chrono_literals;
    const QDeadlineTimer cardDue(400ms);
    std::future<void> running = std::async(std::launch::async, job);
    if (running.wait_for(100ms) != std::future_status::ready) {
        const Hush hush;
        std::optional<BusyCard> card;
        do {
            if (!card && cardDue.hasExpired()) {
                card.emplace(window, doing);
            }
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        } while (running.wait_for(16ms) != std::future_status::ready);
    }
    running.get();
}

} // namespace orb
