#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/color_popup.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text_field.h"

#include <QAction>
#include <QMainWindow>
#include <QRegularExpression>
#include <QToolButton>

namespace orb {

namespace {

/// Returns #RRGGBB, followed by AA unless the colour is opaque.
QString hexOf(const QColor& color) {
    return color.name() + (color.alpha() == 255 ? "" : QString("%1").arg(color.alpha(), 2, 16, QChar('0')));
}

/// Takes hex digits with or without the #, and the names of colours.
QColor colorFrom(QString text) {
    static const QRegularExpression hex("^#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})([0-9a-fA-F]{2})?$");
    text = text.trimmed();
    const QRegularExpressionMatch match = hex.match(text);
    return QColor::fromString(match.hasMatch() ? '#' + match.captured(2) + match.captured(1) : text);
}

class ColorEditor : public RowEditor {
public:
    ColorEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        QToolButton* button = buttonFor(pick_);
        button->setIconSize({24, 24});
        button->setFixedSize(24, 24);
        button->setStyleSheet("padding: 0");
        add(button, 0);
        add(field_);
        connect(pick_, &QAction::triggered, this, &ColorEditor::pick);
        connect(field_, &TextField::entered, this, [this](const QString& text) {
            const QColor typed = colorFrom(text);
            if (typed.isValid()) {
                set(toColor(typed));
            } else {
                setFromText(text);
            }
        });
    }

protected:
    void refresh() override {
        pick_->setIcon(swatch(color()));
        field_->display(isMixed() ? "" : hexOf(color()), isMixed() ? "mixed" : "");
    }

private:
    QColor color() const { return toQColor(std::get<Color>(row().value)); }

    void pick() {
        followPopup(new ColorPopup(color(), &host().shell().window), &ColorPopup::changed, toColor);
    }

    QAction* pick_ = new QAction("Choose a colour", this);
    TextField* field_ = new TextField;
};

} // namespace

RowEditor* makeColorEditor(RowHost& host, const Row& row) {
    return new ColorEditor(host, row);
}

} // namespace orb
