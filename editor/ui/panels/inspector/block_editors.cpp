#include "editor/ui/canvas/canvas.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QAction>
#include <QCheckBox>
#include <QPointer>
#include <QToolButton>
#include <QVBoxLayout>

// The controls for the kinds of value that only the physics block has.
namespace orb {

namespace {

/// Edits a Body's Name, which is typed (the Body need not exist yet) or picked on the canvas.
class BodyNameEditor : public RowEditor {
public:
    BodyNameEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        add(field_);
        add(buttonFor(pick_), 0);
        connect(field_, &TextField::entered, this, &BodyNameEditor::setFromText);
        connect(pick_, &QAction::triggered, this, [this] {
            const auto take = [self = QPointer(this)](Id chosen) {
                if (self) {
                    self->set(chosen);
                }
            };
            this->host().shell().canvas.pickElement(true, take, "Click a Body · Esc: cancel");
        });
    }

protected:
    void refresh() override {
        const auto& name = std::get<std::string>(row().value);
        const bool isFound = workspace().world().soleBodyNamed(name) != nullptr;
        field_->display(toQString(name), "Name");
        pick_->setIcon(isFound ? icon("target") : icon("warning", theme().warning));
        pick_->setText(isFound ? "Pick a Body on the canvas"
                               : "No single Body has this Name: pick one on the canvas");
    }

private:
    TextField* field_ = new TextField;
    QAction* pick_ = new QAction(this);
};

/// A checkbox for each choice. An unset value shows all of them checked.
class ChoicesEditor : public RowEditor {
public:
    ChoicesEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        auto* list = new QWidget;
        auto* column = new QVBoxLayout(list);
        column->setContentsMargins(0, 3, 0, 3);
        column->setSpacing(4);
        for (const std::string_view choice : shown.info.choices) {
            auto* box = boxes_.emplace_back(
                new QCheckBox(toQString(choice).left(1).toUpper() + toQString(choice).mid(1)));
            box->setFocusPolicy(Qt::TabFocus);
            column->addWidget(box);
            connect(box, &QCheckBox::clicked, this, &ChoicesEditor::apply);
        }
        add(list);
    }

protected:
    void refresh() override {
        const int* bits = std::get_if<int>(&row().value);
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            boxes_[i]->setChecked(bits == nullptr || (static_cast<unsigned>(*bits) >> i & 1U) != 0);
        }
    }

private:
    void apply() {
        unsigned bits = 0;
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            bits |= boxes_[i]->isChecked() ? 1U << i : 0;
        }
        set(std::ranges::all_of(boxes_, &QCheckBox::isChecked) ? Value() : Value(static_cast<int>(bits)));
    }

    std::vector<QCheckBox*> boxes_;
};

} // namespace

RowEditor* makeBodyNameEditor(RowHost& host, const Row& row) {
    return new BodyNameEditor(host, row);
}

RowEditor* makeChoicesEditor(RowHost& host, const Row& row) {
    return new ChoicesEditor(host, row);
}

} // namespace orb
