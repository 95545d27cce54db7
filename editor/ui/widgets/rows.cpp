#include "editor/ui/widgets/rows.h"

#include "editor/ui/widgets/menus.h"

#include <QHBoxLayout>

namespace orb {

QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAutoRaise(true);
    if (QMenu* menu = action->menu()) {
        openOnPress(*button, *menu);
    }
    return button;
}

QPushButton* pushButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

} // namespace orb
