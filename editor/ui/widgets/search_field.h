#pragma once

#include "editor/ui/widgets/text_field.h"

#include <QKeyEvent>

namespace orb {

/// Narrows a panel as one types. Esc clears it, and both Esc and Enter hand the keys back to the canvas.
class SearchField : public QLineEdit {
public:
    explicit SearchField(const QString& prompt) {
        setPlaceholderText(prompt);
        setAccessibleName(prompt);
        setClearButtonEnabled(true);
        setFocusPolicy(Qt::ClickFocus);
    }

protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) {
            return QLineEdit::event(event);
        }
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            setText(key == Qt::Key_Escape ? QString() : text());
            returnFocusToCanvas(*this);
        }
        return true;
    }
};

} // namespace orb
