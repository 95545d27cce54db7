#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace orb {

namespace {

/// Text of several lines, which the canvas follows as it is typed.
class LinesEditor : public RowEditor {
public:
    LinesEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        box_->setFixedHeight(62);
        box_->setTabChangesFocus(true);
        box_->installEventFilter(this);
        add(box_);
        setFocusProxy(box_);
        connect(box_, &QPlainTextEdit::textChanged, this, [this] {
            isTyping_ = true;
            this->host().preview(row().key, [text = typed()](const Value& /*old*/) { return text; });
        });
    }

protected:
    void refresh() override {
        const QString text = isMixed() ? "" : toQString(std::get<std::string>(row().value));
        box_->setPlaceholderText(isMixed() ? "mixed" : "Shift+Enter: a new line");
        if (!isTyping_ && text != box_->toPlainText()) {
            const QSignalBlocker quiet(box_);
            box_->setPlainText(text);
        }
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn &&
            static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason && !isTyping_) {
            box_->selectAll();
        }
        if (event->type() == QEvent::FocusOut) {
            end(true);
        }
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isEnter = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
                             !key->modifiers().testFlag(Qt::ShiftModifier);
        if (!isEnter && key->key() != Qt::Key_Escape) {
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            end(isEnter);
            returnFocusToCanvas(*this);
        }
        return true;
    }

private:
    std::string typed() const {
        return box_->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, '\n')
            .replace(QChar::LineSeparator, '\n')
            .toStdString();
    }

    void end(bool isKept) {
        if (std::exchange(isTyping_, false)) {
            // Something else may have ended the preview early, so the text is set anew.
            host().finish(row().key, false);
            if (isKept) {
                set(typed());
            }
        }
    }

    QPlainTextEdit* box_ = new QPlainTextEdit;
    bool isTyping_ = false;
};

} // namespace

RowEditor* makeLinesEditor(RowHost& host, const Row& row) {
    return new LinesEditor(host, row);
}

} // namespace orb
