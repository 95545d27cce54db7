#include "editor/ui/widgets/field_button.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace orb {

FieldButton::FieldButton(Qt::TextElideMode elision) : elision_(elision) {
    setObjectName("field");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FieldButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr int padding = 14;
    QStyleOptionButton option;
    initStyleOption(&option);
    const int room = width() - padding - (icon().isNull() ? 0 : iconSize().width() + 4);
    option.text = fontMetrics().elidedText(option.text, elision_, room, Qt::TextShowMnemonic);
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

} // namespace orb
