#include "editor/ui/widgets/choice_box.h"

#include "editor/core/operations/elements/looks.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace orb {

ChoiceBox::ChoiceBox() {
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new QStyledItemDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(16);
}

void ChoiceBox::listMaterials(const PhysicsBlock& physics, const QString& none) {
    QStringList names{""};
    for (const std::string_view name : materialNames(physics)) {
        names << toQString(name);
    }
    if (property("names") != names) {
        setProperty("names", names);
        clear();
        for (const QString& name : names) {
            addItem(swatch(name.isEmpty() ? theme().faint : toQColor(swatchOf(name.toStdString()))), name,
                    name);
            setItemData(count() - 1, QSize(0, rowHeight), Qt::SizeHintRole);
        }
    }
    setItemText(0, none);
}

/// Qt would cut a long choice off in the middle of a letter.
void ChoiceBox::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
        (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
    option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                                  Qt::ElideRight, room);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace orb
