#include "editor/ui/bars/banner.h"

#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace orb {

Banner::Banner(QWidget& canvas) : QWidget(&canvas), text_(plainLabel()) {
    setObjectName("banner");
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    text_->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("close"));
    dismiss->setToolTip("Dismiss");
    dismiss->setFocusPolicy(Qt::NoFocus);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 6, 6);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(text_, 1);
    row->addWidget(dismiss);
    hide();

    if (canvas.layout() == nullptr) {
        auto* overCanvas = new QVBoxLayout(&canvas);
        overCanvas->setSizeConstraint(QLayout::SetNoConstraint);
        overCanvas->addStretch(1);
    }
    canvas.layout()->addWidget(this);
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this, run);
    auto* row = static_cast<QHBoxLayout*>(layout()->itemAt(0)->layout());
    row->insertWidget(row->count() - 1, button);
    return button;
}

void Banner::addDetail(QWidget* detail) {
    layout()->addWidget(detail);
}

void Banner::say(const std::string& text) {
    text_->setText(toQString(text));
    show();
}

QRect Banner::roomAbove(const QWidget& canvas) {
    QRect room = canvas.rect();
    for (const QWidget* banner : canvas.findChildren<QWidget*>("banner", Qt::FindDirectChildrenOnly)) {
        if (!banner->isHidden()) {
            room.setBottom(std::min(room.bottom(), banner->y() - 1));
        }
    }
    return room;
}

} // namespace orb
