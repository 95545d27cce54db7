#include "editor/core/operations/content/classes.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/color_popup.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/project/project.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>
#include <fmt/format.h>

namespace orb {

namespace {

QLineEdit* lineEdit(const std::string& text, const QString& placeholder) {
    auto* field = new QLineEdit(toQString(text));
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    return field;
}

class FieldRow : public QWidget {
public:
    explicit FieldRow(ElementClass::Field field)
        : before(std::move(field)), name(lineEdit(before.property.name, "Property")),
          value_(lineEdit(
              before.property.type == CustomType::Element
                  ? ""
                  : formatValue(*findProperty(tableOf(before.property), "Value"), before.property.value),
              "Default")),
          choices_(lineEdit(joinChoices(before.choices), "Choices, between commas")) {
        type_->addItems(listOf(customTypeNames));
        type_->setCurrentIndex(static_cast<int>(before.property.type));
        type_->setFixedWidth(96);
        auto* remove = new QAction(icon("close"), "Remove it", this);
        connect(remove, &QAction::triggered, this, &QWidget::hide);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(name, 3);
        row->addWidget(type_);
        row->addWidget(value_, 3);
        row->addWidget(choices_, 5);
        row->addWidget(buttonFor(remove));
        connect(type_, &QComboBox::currentIndexChanged, this, [this] {
            const CustomProperty usual = makeCustomProperty(type());
            value_->setText(
                type() == CustomType::Element
                    ? ""
                    : toQString(formatValue(*findProperty(tableOf(usual), "Value"), usual.value)));
            enable();
        });
        enable();
    }

    Result<ElementClass::Field> read() const {
        return fieldFrom(name->text().toStdString(), type(), value_->text().toStdString(),
                         choices_->text().toStdString())
            .map([&](ElementClass::Field field) {
                field.property.markup = before.property.markup;
                return field;
            });
    }

    const ElementClass::Field before;
    QLineEdit* const name;

private:
    CustomType type() const { return static_cast<CustomType>(type_->currentIndex()); }

    void enable() {
        value_->setEnabled(type() != CustomType::Element);
        choices_->setEnabled(type() == CustomType::Text);
        choices_->setPlaceholderText(choices_->isEnabled() ? choices_->accessibleName()
                                                           : "Only Text has choices");
    }

    ChoiceBox* type_ = new ChoiceBox;
    QLineEdit* value_;
    QLineEdit* choices_;
};

class ClassPage : public QScrollArea {
public:
    ClassPage(ElementClass type, bool isNew, QListWidgetItem& item)
        : name(lineEdit(type.name, "Class")), type_(std::move(type)), isNew_(isNew), item_(item) {
        auto* content = new QWidget;
        content->setObjectName("sections");
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins(6, 0, 0, 0);
        column->addWidget(rowOf({name, color_}, 6));
        column->addSpacing(6);
        column->addWidget(
            plainLabel("Each property has a name, a type and a default. Text can have choices too.", "dim"));
        column->addLayout(rows_);
        column->addWidget(
            pushButton("Add Property",
                       [this] { add({makeCustomProperty(CustomType::Number)})->name->setFocus(); }),
            0, Qt::AlignLeft);
        column->addStretch();
        for (const ElementClass::Field& field : type_.fields) {
            add(field);
        }
        setFrameShape(QFrame::NoFrame);
        setWidgetResizable(true);
        setWidget(content);
        connect(name, &QLineEdit::textChanged, this, &ClassPage::showTitle);
        showTitle();
    }

    Result<ElementClass> read(std::map<std::string, ClassRename>& renames) const {
        ElementClass type{std::string(trimmed(name->text().toStdString())), type_.color, {}, type_.markup};
        ClassRename own{type.name};
        for (const FieldRow* row :
             fields_ | std::views::filter([](const FieldRow* each) { return !each->isHidden(); })) {
            const Result<ElementClass::Field> field = row->read();
            if (!field) {
                return failure("{}, {}", type.name, field.error());
            }
            type.fields.push_back(*field);
            if (const std::string& old = row->before.property.name;
                !old.empty() && old != field->property.name) {
                own.fields[old] = field->property.name;
            }
        }
        if (!isNew_ && (own.name != type_.name || !own.fields.empty())) {
            renames[type_.name] = std::move(own);
        }
        return type;
    }

    /// Returns the Class's name before editing, or blank for a new Class.
    std::string oldName() const { return isNew_ ? "" : type_.name; }

    QLineEdit* const name;

private:
    FieldRow* add(const ElementClass::Field& field) {
        rows_->addWidget(fields_.emplace_back(new FieldRow(field)));
        fields_.back()->show();
        return fields_.back();
    }

    void chooseColor() {
        auto* popup = new ColorPopup(toQColor(type_.color), this);
        connect(popup, &ColorPopup::changed, this, [this](const QColor& color) {
            type_.color = toColor(color);
            showTitle();
        });
        popup->showAt(*color_);
    }

    void showTitle() {
        color_->setIcon(swatch(toQColor(type_.color)));
        item_.setIcon(color_->icon());
        item_.setText(name->text());
    }

    ElementClass type_;
    bool isNew_;
    QListWidgetItem& item_;
    QPushButton* color_ = pushButton("Color", [this] { chooseColor(); });
    QVBoxLayout* rows_ = new QVBoxLayout;
    std::vector<FieldRow*> fields_;
};

class ClassesDialog : public QDialog {
public:
    ClassesDialog(const Shell& shell, const Classes& classes)
        : QDialog(&shell.window), workspace_(shell.workspace), seen_(classes) {
        setWindowTitle("Classes");
        list_->setObjectName("lines");
        list_->setFixedWidth(190);
        status_->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* grid = new QGridLayout(this);
        grid->addWidget(list_, 0, 0, 2, 1);
        grid->addWidget(pages_, 0, 1);
        grid->addWidget(rowOf({pushButton("Add Class", [this] { addNew(); }),
                               pushButton("Remove", [this] { removeCurrent(); })},
                              6),
                        2, 0);
        grid->addWidget(status_, 1, 1);
        grid->addWidget(buttons, 2, 1);
        grid->setRowStretch(0, 1);
        grid->setColumnStretch(1, 1);
        connect(list_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        for (const ElementClass& type : classes) {
            add(type, false);
        }
        if (classes.empty()) {
            addNew();
        }
        list_->setCurrentRow(0);
        resize(820, 420);
    }

    void accept() override {
        save().then(*this, [this](const Result<>& saved) {
            if (saved) {
                QDialog::accept();
            } else {
                status_->setText(toQString(saved.error()));
                status_->setStyleSheet("color: " + theme().danger.name());
            }
        });
    }

protected:
    /// Enter goes on to the next field, and does not close the dialog.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            auto* button = qobject_cast<QPushButton*>(focusWidget());
            button != nullptr ? button->click() : void(focusNextChild());
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    Pending<Result<>> save() {
        std::vector<std::pair<std::string, ElementClass>> mine;
        std::map<std::string, ClassRename> renames;
        for (int i = 0; i < pages_->count(); ++i) {
            const auto* page = static_cast<ClassPage*>(pages_->widget(i));
            Result<ElementClass> type = page->read(renames);
            if (!type) {
                return tl::unexpected(type.error());
            }
            mine.emplace_back(page->oldName(), std::move(*type));
        }
        const auto project = loadProjectFile(workspace_.current().assets().root);
        if (!project) {
            return tl::unexpected(describe(project.error(), projectFileName));
        }
        std::vector<std::string> contested;
        const Classes classes = mergeClasses(seen_, mine, project->classes, contested);
        if (const Result<> named = checkNames(classes); !named) {
            return named;
        }
        const Pending<int> answer =
            contested.empty()
                ? Pending<int>(0)
                : ask(*this, fmt::format("{} has been changed by something else.", projectFileName),
                      fmt::format("You have changed {} here too. Overwriting loses the other version.",
                                  fmt::join(contested, ", ")),
                      {"&Overwrite Theirs"}, Default::Cancel);
        return answer.then(
            *this, [this, theirs = project->classes, classes, renames](int chosen) -> Pending<Result<>> {
                if (chosen != 0) {
                    return failure("Nothing was saved. Cancel and open Classes again to see their version");
                }
                return workspace_.files.changeClasses(theirs, classes, renames);
            });
    }

    ClassPage* add(const ElementClass& type, bool isNew) {
        auto* page = new ClassPage(type, isNew, *new QListWidgetItem(list_));
        pages_->addWidget(page);
        list_->setCurrentRow(list_->count() - 1);
        return page;
    }

    void addNew() {
        constexpr std::array<Color, 5> colors{
            {{0.85, 0.3, 0.3}, {0.25, 0.6, 0.9}, {0.3, 0.7, 0.4}, {0.9, 0.6, 0.2}, {0.7, 0.45, 0.9}}};
        QLineEdit* name = add({fmt::format("Class{}", list_->count() + 1),
                               colors[static_cast<std::size_t>(list_->count()) % colors.size()]},
                              true)
                              ->name;
        name->setFocus();
        name->selectAll();
    }

    void removeCurrent() {
        if (const int row = list_->currentRow(); row >= 0) {
            delete pages_->widget(row);
            delete list_->takeItem(row);
            pages_->setCurrentIndex(list_->currentRow());
        }
    }

    Workspace& workspace_;
    const Classes seen_; ///< The Classes as they were when the dialog opened.
    QListWidget* list_ = new QListWidget;
    QStackedWidget* pages_ = new QStackedWidget;
    QLabel* status_ = plainLabel(
        "A Class gives Elements a set of properties with defaults, such as an Enemy's Health.", "dim");
};

} // namespace

void editClasses(const Shell& shell) {
    const OpenWorld& world = shell.workspace.current();
    if (!world.isInProject()) {
        shell.workspace.notify("Classes belong to a project. File > New Project makes one");
    } else if (const auto project = loadProjectFile(world.assets().root); !project) {
        shell.workspace.notify(describe(project.error(), projectFileName));
    } else {
        openDialog(new ClassesDialog(shell, project->classes));
    }
}

} // namespace orb
