#include "editor/ui/widgets/path_field.h"

#include <QStyleOption>
#include <QStylePainter>

namespace orb {

void PathField::paintEvent(QPaintEvent* event) {
    const QRect room = rect().adjusted(7, 0, -5, 0);
    if (hasFocus() || fontMetrics().horizontalAdvance(text()) <= room.width()) {
        TextField::paintEvent(event);
        return;
    }
    QStyleOptionFrame option;
    initStyleOption(&option);
    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelLineEdit, option);
    painter.drawItemText(room, Qt::AlignVCenter, palette(), isEnabled(),
                         fontMetrics().elidedText(text().section('/', -1), Qt::ElideRight, room.width()),
                         QPalette::Text);
}

} // namespace orb
