#include "editor/core/outline/outline_tree.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QVBoxLayout>

namespace orb {

namespace {

/// The messages from scripts. A click on an error goes to its line and its Element.
class Log : public LineView {
public:
    explicit Log(const Shell& shell) : workspace_(shell.workspace), panels_(shell.panels) {
        setAccessibleName("Console");
        emptyText = "What scripts print, and their errors, appear here. Lua typed below acts on the run, or "
                    "else on the world as one undo step.";
        due_.setSingleShot(true);
        connect(&workspace_.log, &ConsoleLog::changed, this, [this] {
            if (!due_.isActive()) {
                due_.start(workspace_.isPlaying() ? 100 : 0);
            }
        });
        connect(&due_, &QTimer::timeout, this, &Log::refresh);
    }

protected:
    QString textOf(int line) const override { return lines_[static_cast<std::size_t>(line)].text; }

    void resizeEvent(QResizeEvent* event) override {
        LineView::resizeEvent(event);
        due_.start(0);
    }

    void contextMenuEvent(QContextMenuEvent* event) override {
        QMenu& menu = makeTemporaryMenu(*this);
        menu.addAction("Copy All", [this] {
            QStringList all;
            std::ranges::transform(workspace_.log.messages(), std::back_inserter(all),
                                   [&](const Message& message) { return wordingOf(message); });
            QGuiApplication::clipboard()->setText(all.join('\n'));
        });
        menu.addAction("Clear", [this] { workspace_.log.clear(); });
        menu.popup(event->globalPos());
    }

    void paintLine(QPainter& painter, int line, const QRect& box) const override {
        const Message& message = messageOn(line);
        if (message.isError) {
            paintBackground(painter, line, box, false);
        }
        painter.setFont(codeFont());
        paintText(painter, box.adjusted(12, 0, -12, 0), textOf(line),
                  message.isError ? theme().danger.lighter(theme().isDark ? 130 : 100) : theme().text);
    }

    bool pressLine(int line, const QMouseEvent& event) override {
        const Message message = line >= 0 && event.button() == Qt::LeftButton ? messageOn(line) : Message();
        parentWidget()->setFocus();
        if (workspace_.world().contains(message.element)) {
            workspace_.document().select(Ids{message.element});
        }
        if (message.event) {
            panels_.editHandler({message.eventOwner, *message.event}, message.lineInEvent);
        } else if (message.file.ends_with(".lua")) {
            panels_.editFile(message.file, message.line);
        }
        return false;
    }

private:
    struct Line {
        QString text;
        std::size_t message;
    };

    const Message& messageOn(int line) const {
        return messages_[lines_[static_cast<std::size_t>(line)].message];
    }

    /// Formats a message. Lines of an Event count from the top of its text, as in the Script panel.
    QString wordingOf(Message message) const {
        const Element* owner = workspace_.world().find(message.eventOwner);
        message.file = fs::path(message.file).filename().string();
        if (message.event && owner != nullptr && !workspace_.runs.isPlayingElsewhere()) {
            message.file = fmt::format("{}: {}", titleOf(*owner), orb::nameOf(*message.event));
            message.line = message.lineInEvent;
            message.element = message.element == owner->id ? Id::None : message.element;
        }
        return toQString(describe(message));
    }

    void refresh() {
        const int columns =
            std::max(20, (viewport()->width() - 28) / QFontMetrics(codeFont()).horizontalAdvance('m'));
        messages_ = workspace_.log.messages();
        lines_.clear();
        for (std::size_t i = 0; i < messages_.size(); ++i) {
            for (QString rest : wordingOf(messages_[i]).replace('\t', "    ").split('\n')) {
                while (rest.size() > columns) {
                    const qsizetype space = rest.lastIndexOf(' ', columns - 1);
                    const qsizetype cut = space > 0 ? space + 1 : columns;
                    lines_.push_back({rest.left(cut), i});
                    rest.remove(0, cut);
                }
                lines_.push_back({rest, i});
            }
        }
        setLineCount(static_cast<int>(lines_.size()));
        scrollToBottom();
    }

    Workspace& workspace_;
    PanelRequests& panels_;
    std::deque<Message> messages_;
    std::vector<Line> lines_;
    QTimer due_;
};

/// Up and Down go through the lines that were entered.
class Prompt : public QLineEdit {
public:
    explicit Prompt(Workspace& workspace) : workspace_(workspace) {
        setAccessibleName("Prompt");
        setPlaceholderText("Lua, such as selection.Mass = 5 or #orb.getElements(\"//Body\")");
        setFont(codeFont());
        setFocusPolicy(Qt::ClickFocus);
        setProperty("keepsKeys", true);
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
            returnFocusToCanvas(*this);
        } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                   !text().trimmed().isEmpty()) {
            history_ << text();
            place_ = history_.size();
            clear();
            workspace_.runs.evaluate(history_.back().toStdString());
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
    layout->addWidget(new Log(shell));
    auto* prompt = new Prompt(shell.workspace);
    layout->addWidget(prompt);
    panel->setFocusProxy(prompt);
    return panel;
}

} // namespace orb
