#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace orb {

namespace {

/// What scripts have said. A click on an error goes to its line and its Element.
class Log : public LineView {
public:
    explicit Log(Workspace& workspace) : workspace_(workspace) {
        setAccessibleName("Console");
        emptyText = "What scripts print, and their errors, appear here. Lua typed below acts on the run, or "
                    "else on the world as one undo step.";
        connect(&workspace, &Workspace::logChanged, this, [this] {
            setLineCount(static_cast<int>(workspace_.log().size()));
            scrollToBottom();
        });
    }

protected:
    QString textOf(int line) const override {
        Message message = messageOn(line);
        message.file = fs::path(message.file).filename().string();
        return toQString(describe(message));
    }

    void paintLine(QPainter& painter, int line, const QRect& box) const override {
        const Message& message = messageOn(line);
        if (message.isError) {
            paintBackground(painter, line, box, false);
        }
        painter.setFont(codeFont());
        paintText(painter, box.adjusted(12, 0, -12, 0), textOf(line).replace('\t', "    "),
                  message.isError ? theme().danger.lighter(theme().isDark ? 130 : 100) : theme().text);
    }

    bool pressLine(int line, const QMouseEvent& /*event*/) override {
        const Message message = line >= 0 ? messageOn(line) : Message();
        if (workspace_.world().contains(message.element)) {
            workspace_.document().select(Ids{message.element});
        }
        if (message.event) {
            emit workspace_.handlerWanted({message.eventOwner, *message.event}, message.lineInEvent);
        } else if (message.file.ends_with(".lua")) {
            emit workspace_.fileWanted(message.file, message.line);
        }
        return false;
    }

private:
    const Message& messageOn(int line) const { return workspace_.log()[static_cast<std::size_t>(line)]; }

    Workspace& workspace_;
};

/// Up and Down go through the lines that were entered.
class Prompt : public QLineEdit {
public:
    explicit Prompt(Workspace& workspace) : workspace_(workspace) {
        setAccessibleName("Prompt");
        setPlaceholderText("Lua, such as selection.Mass = 5 or #orb.getElements(\"//Body\")");
        setFont(codeFont());
        setFocusPolicy(Qt::ClickFocus);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (text().isEmpty() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
                return false;
            }
            if (key->key() == Qt::Key_Escape) {
                event->accept();
            }
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            place_ =
                std::clamp<qsizetype>(place_ + (event->key() == Qt::Key_Up ? -1 : 1), 0, history_.size());
            setText(history_.value(place_));
        } else if (event->key() == Qt::Key_Escape) {
            releaseKeys(*this);
        } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                   !text().trimmed().isEmpty()) {
            history_ << text();
            place_ = history_.size();
            clear();
            workspace_.evaluate(history_.back().toStdString());
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    Workspace& workspace_;
    QStringList history_;
    qsizetype place_ = 0;
};

} // namespace

QWidget* makeConsolePanel(const Shell& shell) {
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 4, 6);
    layout->setSpacing(4);
    layout->addWidget(new Log(shell.workspace));
    layout->addWidget(new Prompt(shell.workspace));
    return panel;
}

} // namespace orb
