#include "editor/ui/help/help_window.h"

#include "editor/ui/help/page_view.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/fitting.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace orb {

namespace {

class HelpWindow : public QDialog {
public:
    explicit HelpWindow(QWidget& window) : QDialog(&window) {
        setObjectName("help");
        setWindowTitle("Orbsmith Help");
        search_->setPlaceholderText("Search the manual");
        search_->setAccessibleName("Search the manual");
        search_->setClearButtonEnabled(true);
        list_->setObjectName("lines");
        list_->setAccessibleName("Contents");
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setItemsExpandable(false);
        list_->setIndentation(14);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setFixedWidth(250);
        page_->setAccessibleName("Page");
        back_->setShortcut(QKeySequence::Back);
        addAction(back_);
        addAction(QString(), QKeySequence::Find, this, &HelpWindow::startSearching);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(8, 0, 0, 0);
        QWidget* bar = rowOf({buttonFor(back_), search_}, 4);
        bar->setContentsMargins(0, 10, 0, 2);
        bar->setFixedWidth(list_->width());
        grid->addWidget(bar, 0, 0);
        grid->addWidget(list_, 1, 0);
        grid->addWidget(page_, 0, 1, 2, 1);
        grid->setRowStretch(1, 1);
        resizeWithinScreen(*this, {1080, 780});

        connect(back_, &QAction::triggered, this, &HelpWindow::goBack);
        connect(search_, &QLineEdit::textChanged, this, &HelpWindow::search);
        connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* line) {
            if (line != nullptr) {
                visit({linkOf(*line), words()});
            }
        });
        listContents();
    }

    void openAt(const HelpTopic& topic) {
        show();
        layout()->activate(); // Pictures are fitted to the page's width.
        search_->clear();
        visit(topic);
        raise();
        activateWindow();
        startSearching();
    }

protected:
    /// The arrows step through the list while one types.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            QTreeWidgetItem* now = list_->currentItem();
            QTreeWidgetItem* next = now == nullptr               ? nullptr
                                    : event->key() == Qt::Key_Up ? list_->itemAbove(now)
                                                                 : list_->itemBelow(now);
            list_->setCurrentItem(next != nullptr ? next : now);
        } else if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
            page_->setFocus();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    static QString linkOf(const QTreeWidgetItem& line) { return line.data(0, Qt::UserRole).toString(); }

    static QTreeWidgetItem* lineFor(const ManualPart& part, const QString& text) {
        auto* line = new QTreeWidgetItem({text});
        line->setData(0, Qt::UserRole, part.link);
        line->setToolTip(0, plainTip(text));
        return line;
    }

    QStringList words() const { return search_->text().simplified().split(' ', Qt::SkipEmptyParts); }

    void startSearching() {
        search_->setFocus();
        search_->selectAll();
    }

    void listContents() {
        for (const ManualPage& page : manualPages()) {
            QTreeWidgetItem* line = lineFor(page.parts.front(), page.parts.front().title);
            for (const ManualPart& part : page.parts | std::views::drop(1)) {
                line->addChild(lineFor(part, part.title));
            }
            list_->addTopLevelItem(line);
        }
    }

    void search() {
        list_->setCurrentItem(nullptr);
        list_->clear();
        if (words().empty()) {
            listContents();
            followInContents();
            return;
        }
        for (const ManualPart* part : searchManual(words())) {
            const QString& page = pageOf(part->link)->parts.front().title;
            list_->addTopLevelItem(lineFor(*part, part->title == page ? page : part->title + "  ·  " + page));
        }
        if (list_->topLevelItemCount() == 0) {
            (new QTreeWidgetItem(list_, {"No page has all of these words"}))->setDisabled(true);
        } else {
            const QSignalBlocker quiet(list_); // What shows while one types is not worth going back to.
            list_->setCurrentItem(list_->topLevelItem(0));
            page_->display({linkOf(*list_->currentItem()), words()});
        }
    }

    void visit(const HelpTopic& topic) {
        if (!page_->topic().link.isEmpty() && page_->topic().link != topic.link) {
            earlier_.push_back(page_->topic());
        }
        display(topic);
    }

    void goBack() {
        const HelpTopic topic = earlier_.back();
        earlier_.pop_back();
        display(topic);
    }

    void display(const HelpTopic& topic) {
        page_->display(topic);
        back_->setEnabled(!earlier_.empty());
        followInContents();
    }

    /// Only the page that shows has its headings listed.
    void followInContents() {
        const QSignalBlocker quiet(list_);
        const QString link = page_->topic().link;
        for (QTreeWidgetItemIterator each(list_); words().empty() && *each != nullptr; ++each) {
            (*each)->setExpanded(pageOf(linkOf(**each)) == pageOf(link));
            if (linkOf(**each) == link) {
                list_->setCurrentItem(*each);
            }
        }
    }

    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    PageView* page_ = new PageView([this](const QString& link) { visit({link}); });
    QAction* back_ = new QAction(icon("left"), "Back", this);
    std::vector<HelpTopic> earlier_;
};

} // namespace

void showHelp(QWidget& window, const HelpTopic& topic) {
    auto* shown = static_cast<HelpWindow*>(window.findChild<QDialog*>("help"));
    (shown != nullptr ? shown : new HelpWindow(window))->openAt(topic);
}

std::optional<HelpTopic> helpTopicInHand() {
    std::optional<HelpTopic> pointed = helpTopicOf(QApplication::widgetAt(QCursor::pos()));
    std::optional<HelpTopic> typed = helpTopicOf(QApplication::focusWidget());
    const auto isRow = [](const std::optional<HelpTopic>& topic) { return topic && !topic->words.empty(); };
    return isRow(typed) && !isRow(pointed) ? typed : pointed;
}

} // namespace orb
