#include "editor/ui/widgets/popup.h"

#include "editor/ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace orb {

Popup::Popup(QWidget* parent) : QWidget(parent, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
}

void Popup::showAt(const QWidget& anchor) {
    const QRect room = anchor.screen()->availableGeometry();
    QRect box(anchor.mapToGlobal(QPoint(anchor.width() - width(), anchor.height() + 4)), size());
    if (box.bottom() > room.bottom()) {
        box.moveBottom(box.top() - anchor.height() - 8);
    }
    move(std::max(box.left(), room.left()), std::max(box.top(), room.top()));
    show();
}

void Popup::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().line);
    painter.setBrush(theme().panel);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Popup::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        isKept_ = event->key() != Qt::Key_Escape;
        close();
    }
}

void Popup::hideEvent(QHideEvent* /*event*/) {
    emit finished(isKept_);
}

} // namespace orb
