#include "editor/ui/panels/script/find_bar.h"

#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>
#include <Qsci/qsciscintilla.h>

namespace orb {

FindBar::FindBar(std::function<QsciScintilla*()> editor)
    : editor_(std::move(editor)), sought_(new QLineEdit), replacement_(new QLineEdit),
      count_(plainLabel({}, "dim")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    sought_->setPlaceholderText("Find");
    sought_->setAccessibleName("Find");
    replacement_->setPlaceholderText("Replace with");
    count_->setFixedWidth(72);
    row->addWidget(sought_);
    row->addWidget(count_);
    matchesCase_ = addButton("Match Case", {}, [this] { find(From::Here); });
    matchesCase_->setCheckable(true);
    addButton("Previous", "Shift+F3", [this] { find(From::Previous); });
    addButton("Next", "F3", [this] { find(From::Next); });
    row->addWidget(replacement_);
    addButton("Replace", {}, [this] { replaceOne(); });
    addButton("Replace All", {}, [this] { replaceAll(); });
    addButton("Close", {}, [this] { dismiss(); });
    connect(sought_, &QLineEdit::textEdited, this, [this] { find(From::Here); });
    connect(sought_, &QLineEdit::returnPressed, this, [this] { find(From::Next); });
    connect(replacement_, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    hide();
}

void FindBar::open() {
    if (const QsciScintilla* editor = editor_(); editor != nullptr && editor->hasSelectedText()) {
        sought_->setText(editor->selectedText());
    }
    show();
    sought_->setFocus();
    sought_->selectAll();
}

void FindBar::dismiss() {
    editor_() != nullptr ? editor_()->setFocus() : returnFocusToCanvas(*this);
    hide();
}

QAction* FindBar::addButton(const QString& text, const QString& key, const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setToolTip(key.isEmpty() ? text : text + "  " + key);
    connect(action, &QAction::triggered, this, run);
    layout()->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
    return action;
}

Qt::CaseSensitivity FindBar::sensitivity() const {
    return matchesCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::find(From from) {
    QsciScintilla* editor = editor_();
    if (editor == nullptr || sought_->text().isEmpty()) {
        count_->clear();
        return;
    }
    const auto start = editor->SendScintilla(from == From::Next ? QsciScintilla::SCI_GETSELECTIONEND
                                                                : QsciScintilla::SCI_GETSELECTIONSTART);
    int line = 0;
    int index = 0;
    editor->lineIndexFromPosition(static_cast<int>(start), &line, &index);
    editor->findFirst(sought_->text(), false, matchesCase_->isChecked(), false, true, from != From::Previous,
                      line, index);
    count_->setText(QString("%1 found").arg(editor->text().count(sought_->text(), sensitivity())));
}

void FindBar::replaceOne() {
    if (QsciScintilla* editor = editor_();
        editor != nullptr && editor->hasSelectedText() &&
        editor->selectedText().compare(sought_->text(), sensitivity()) == 0) {
        editor->replaceSelectedText(replacement_->text());
    }
    find(From::Next);
}

void FindBar::replaceAll() {
    if (QsciScintilla* editor = editor_(); editor != nullptr && !sought_->text().isEmpty()) {
        const QString before = editor->text();
        const int top = editor->firstVisibleLine();
        editor->selectAll();
        editor->replaceSelectedText(
            QString(before).replace(sought_->text(), replacement_->text(), sensitivity()));
        editor->setFirstVisibleLine(top);
        count_->setText(QString("%1 replaced").arg(before.count(sought_->text(), sensitivity())));
    }
}

} // namespace orb
