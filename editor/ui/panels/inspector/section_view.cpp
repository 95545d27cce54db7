#include "editor/ui/panels/inspector/section_view.h"

#include "editor/ui/help/manual.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace orb {

namespace {

constexpr int labelWidth = 98;

QString tipOf(const Row& row) {
    const std::string unit = row.info.unit.empty() ? "" : fmt::format(", in {}", row.info.unit);
    const std::string source =
        row.overriddenBy.empty() ? "" : fmt::format("\n{} sets it now.", row.overriddenBy);
    return plainTip(
        toQString(fmt::format("{}{}\n{}{}", row.info.role == Role::CustomValue ? row.label : row.info.name,
                              unit, row.info.help, source)));
}

} // namespace

SectionView::SectionView(const Section& section, bool isFolded, Owner owner)
    : section_(section), owner_(std::move(owner)),
      heading_(new QPushButton(' ' + withoutMnemonics(toQString(section.title)))) {
    heading_->setObjectName("heading");
    heading_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading_);
    heading_->setHidden(!section.hasHeading);
    heading_->setToolTip(section.help.empty() ? QString() : plainTip(toQString(section.help)));
    if (section.remove) {
        auto* remove =
            new QAction(icon("close"), "Remove " + withoutMnemonics(toQString(section.title)), this);
        connect(remove, &QAction::triggered, this, [this] { owner_.remove(); });
        removeButton_ = buttonFor(remove);
        removeButton_->setFixedSize(22, rowHeight);
        auto* corner = new QHBoxLayout(heading_);
        corner->setContentsMargins(0, 0, 2, 0);
        corner->addWidget(removeButton_, 0, Qt::AlignRight);
    }
    connect(heading_, &QPushButton::clicked, this, [this] {
        const bool folds = body_ != nullptr && !body_->isHidden();
        setFolded(folds);
        owner_.folded(folds);
    });
    setFolded(isFolded);
}

void SectionView::display(const Section& section, bool isPlaying) {
    section_ = section;
    isPlaying_ = isPlaying;
    if (removeButton_ != nullptr) {
        removeButton_->setVisible(!isPlaying);
    }
    refresh();
}

void SectionView::startRenamingLast() {
    if (auto* field = lines_.empty() ? nullptr : qobject_cast<TextField*>(lines_.back().label)) {
        field->setFocus();
        field->selectAll();
    }
}

void SectionView::setFolded(bool isFolded) {
    heading_->setIcon(icon(isFolded ? "right" : "down"));
    if (!isFolded && body_ == nullptr) {
        build();
    }
    if (body_ != nullptr) {
        body_->setVisible(!isFolded);
    }
    refresh();
}

void SectionView::build() {
    body_ = new QWidget;
    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(26, section_.hasHeading ? 0 : 4, 2, 10);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, labelWidth);
    grid->setColumnMinimumWidth(2, 22);
    int at = 0;
    for (const Row& row : section_.rows) {
        const Line& line = lines_.emplace_back(makeLine(row));
        grid->addWidget(line.label, at, 0, Qt::AlignTop);
        grid->addWidget(line.editor, at, 1);
        grid->addWidget(line.prefabButton, at, 2, Qt::AlignTop);
        grid->addWidget(line.button, at++, 2, Qt::AlignTop);
    }
    button_ = makeActionButton();
    grid->addWidget(button_, at, 0, 1, 2);
    layout()->addWidget(body_);
}

SectionView::Line SectionView::makeLine(const Row& row) {
    RowHost& host = owner_.host;
    QWidget* label = nullptr;
    if (row.rename) {
        auto* field = new TextField;
        field->setObjectName("label");
        field->display(toQString(row.label));
        connect(field, &TextField::entered, this, [&host, key = row.key](const QString& name) {
            host.perform(key, "Rename Property",
                         [=](Transaction& edit, const Row& now) { now.rename(edit, name.toStdString()); });
        });
        label = field;
    } else {
        label = plainLabel(fontMetrics().elidedText(toQString(row.label), Qt::ElideRight, labelWidth - 2));
    }
    label->setFixedSize(labelWidth, rowHeight);

    auto* action = new QAction(icon(row.remove ? "close" : "reset"),
                               row.remove ? "Remove it" : "Reset to the default", this);
    connect(action, &QAction::triggered, this,
            [&host, key = row.key, name = row.remove ? "Remove " + row.label : "Reset " + row.label] {
                host.perform(key, name, [](Transaction& edit, const Row& now) {
                    now.remove ? now.remove(edit) : now.set(edit, now.info.defaultValue);
                });
            });
    QToolButton* button = buttonFor(action);
    button->setFixedSize(22, rowHeight);
    RowEditor* editor = makeEditor(host, row);
    const HelpSource help = [name = toQString(row.info.name), text = toQString(row.info.help),
                             key = toQString(row.key)] {
        return referenceFor(name, text, key).value_or(HelpTopic{"manual.md#the-inspector"});
    };
    setHelpSource(*label, help);
    setHelpSource(*editor, help);
    return {label, editor, button, makeOverrideButton(row)};
}

QToolButton* SectionView::makeOverrideButton(const Row& row) {
    auto* action = new QAction(icon("prefab", theme().accent), "It overrides the prefab", this);
    QToolButton* button = buttonFor(action);
    button->setFixedSize(22, rowHeight);
    QMenu* menu = &addMenuTo(*button);
    for (const auto& [text, operation] :
         {std::pair("Revert to the Prefab", &Row::revert), std::pair("Apply to the Prefab", &Row::apply)}) {
        menu->addAction(text, [&host = owner_.host, key = row.key, text = text, operation = operation] {
            host.perform(key, text, [=](Transaction& edit, const Row& now) {
                now.*operation ? (now.*operation)(edit)
                               : Transaction::refuse("The prefab no longer has what this was for");
            });
        });
    }
    return button;
}

QPushButton* SectionView::makeActionButton() {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    if (section_.actions.size() <= 1 && !(section_.actions.size() == 1 && section_.actions[0].handler)) {
        connect(button, &QPushButton::clicked, this, [this] { owner_.act(0); });
        return button;
    }
    QMenu& menu = addMenuTo(*button);
    menu.setToolTipsVisible(true);
    std::map<std::string_view, QMenu*> menus{{"", &menu}};
    for (std::size_t i = 0; i < section_.actions.size(); ++i) {
        const Section::Action& given = section_.actions[i];
        QMenu*& holder = menus[given.submenu];
        holder = holder != nullptr ? holder : menu.addMenu(toQString(given.submenu));
        if (given.startsGroup) {
            holder->addSeparator();
        }
        QAction* action =
            holder->addAction(withoutMnemonics(toQString(given.label)), [this, i] { owner_.act(i); });
        action->setToolTip(given.help.empty() ? QString() : plainTip(toQString(given.help)));
    }
    return button;
}

void SectionView::refresh() {
    if (body_ == nullptr || body_->isHidden()) {
        return;
    }
    button_->setText(toQString(section_.actionTitle));
    button_->setVisible(!isPlaying_ && !section_.actions.empty());
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Row& row = section_.rows[i];
        const auto& [label, editor, button, prefabButton] = lines_[i];
        editor->display(row);
        editor->setEnabled(row.handler || (row.overriddenBy.empty() && !row.isReadOnly));
        button->setVisible(!row.revert && (row.remove ? !isPlaying_ : row.canReset()));
        prefabButton->setVisible(row.revert != nullptr);
        label->setToolTip(tipOf(row));
        editor->setToolTip(label->toolTip());
        if (const char* style = row.revert                                   ? "overridden"
                                : row.isDefault || !row.overriddenBy.empty() ? "dim"
                                                                             : "";
            !row.rename && label->objectName() != style) {
            label->setObjectName(style);
            label->style()->unpolish(label);
            label->style()->polish(label);
        }
    }
}

} // namespace orb
