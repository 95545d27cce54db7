#include "editor/ui/widgets/text_field.h"

#include <QKeyEvent>
#include <QMainWindow>

namespace orb {

TextField::TextField() {
    setMaxLength(std::numeric_limits<int>::max());
}

void TextField::display(const QString& text, const QString& placeholder) {
    shown_ = text;
    setPlaceholderText(placeholder);
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
        if (hasFocus()) {
            selectAll();
        }
    }
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo belongs to the document.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
        if (key->key() == Qt::Key_Escape) {
            event->accept();
        }
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setText(shown_);
    }
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        deliver();
        returnFocusToCanvas(*this);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TextField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        deliver();
    }
    QLineEdit::focusOutEvent(event);
}

void TextField::deliver() {
    if (isModified()) {
        const QString typed = text();
        setText(shown_);
        setCursorPosition(0);
        emit entered(typed);
    }
}

void returnFocusToCanvas(QWidget& widget) {
    for (QWidget* above = &widget; above != nullptr; above = above->parentWidget()) {
        if (const auto* window = qobject_cast<QMainWindow*>(above)) {
            window->centralWidget()->setFocus();
            return;
        }
    }
}

} // namespace orb
