#include "editor/ui/panels/inspector/row_editor.h"

#include "editor/core/outline/outline_tree.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/field_button.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"
#include "engine/model/values/value_text.h"
#include "engine/project/project.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace orb {

namespace {

class BoolEditor : public RowEditor {
public:
    BoolEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        box_->setFocusPolicy(Qt::TabFocus);
        add(box_);
        connect(box_, &QCheckBox::clicked, this, [this] {
            const bool wanted = isMixed() || !std::get<bool>(row().value);
            refresh();
            set(wanted);
        });
    }

protected:
    void refresh() override {
        box_->setCheckState(isMixed()                     ? Qt::PartiallyChecked
                            : std::get<bool>(row().value) ? Qt::Checked
                                                          : Qt::Unchecked);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

class TextEditor : public RowEditor {
public:
    TextEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        add(field_);
        connect(field_, &TextField::entered, this, &TextEditor::setFromText);
        if (shown.namesInput || !shown.examples.empty()) {
            auto* offer = new QAction(icon("down"), "Choose a likely value", this);
            add(buttonFor(offer), 0);
            connect(offer, &QAction::triggered, this, &TextEditor::offerExamples);
        }
    }

protected:
    void refresh() override {
        // Laying out the text of 100,000 points would stall each time that the Shape is selected.
        constexpr std::size_t mostPoints = 500;
        const auto* points = std::get_if<Points>(&row().value);
        const bool isTooLong = points != nullptr && points->size() > mostPoints;
        if (isMixed()) {
            field_->display({}, "mixed");
        } else if (isTooLong) {
            field_->display({}, QString("%1 points").arg(points->size()));
        } else {
            field_->display(toQString(formatValue(row().info, row().value)),
                            row().info.topic == Topic::Identity ? "Name" : "");
        }
    }

private:
    void offerExamples() {
        std::vector<std::string> examples = row().examples;
        if (row().namesInput) {
            std::ranges::transform(actionsOf(workspace().current().assets()), std::back_inserter(examples),
                                   &InputAction::name);
            examples.insert(examples.end(), namedKeys.begin(), namedKeys.end());
        }
        QMenu& menu = makeTemporaryMenu(*this);
        for (const std::string& example : examples) {
            menu.addAction(example.empty() ? "Anything" : withoutMnemonics(toQString(example)),
                           [this, example] { set(example); });
        }
        menu.popup(mapToGlobal(rect().bottomLeft()));
    }

    TextField* field_ = new TextField;
};

class ChoiceEditor : public RowEditor {
public:
    ChoiceEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        for (const std::string_view choice : shown.info.choices) {
            box_->addItem(toQString(labelOf(choice)));
        }
        add(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) {
            const Value chosen =
                isMaterial() ? Value(box_->itemData(index).toString().toStdString()) : Value(index);
            returnFocusToCanvas(*this);
            refresh();
            set(chosen);
        });
    }

protected:
    void refresh() override {
        const QString text = toQString(formatValue(row().info, row().value));
        if (isMaterial()) {
            box_->listMaterials(workspace().world().settings.physics,
                                row().key.starts_with("Fracture") ? "As the whole" : "None");
        }
        box_->setPlaceholderText(isMixed() ? "mixed" : text + " (unknown)");
        box_->setCurrentIndex(isMixed()      ? -1
                              : isMaterial() ? box_->findData(text)
                                             : std::get<int>(row().value));
    }

private:
    bool isMaterial() const { return row().info.kind == ValueKind::Material; }

    ChoiceBox* box_ = new ChoiceBox;
};

/// Chooses text from the row's suggestions. A value that is not among them is kept.
class SuggestionEditor : public RowEditor {
public:
    SuggestionEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        add(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) {
            const std::string chosen = box_->itemData(index).toString().toStdString();
            returnFocusToCanvas(*this);
            set(chosen);
        });
    }

protected:
    void refresh() override {
        const QString text = toQString(std::get<std::string>(row().value));
        box_->clear();
        for (const std::string& choice : row().suggestions) {
            box_->addItem(choice.empty() ? "None" : toQString(choice), toQString(choice));
        }
        box_->setPlaceholderText(isMixed() ? "mixed" : text + " (unknown)");
        box_->setCurrentIndex(isMixed() ? -1 : box_->findData(text));
    }

private:
    ChoiceBox* box_ = new ChoiceBox;
};

/// Names an Element, and picks another on the canvas.
class ReferenceEditor : public RowEditor {
public:
    ReferenceEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        add(button_);
        connect(button_, &QPushButton::clicked, this, [this] {
            this->host().shell().canvas.pickElement(row().info.role != Role::CustomValue &&
                                                        row().subject == Id::None,
                                                    [self = QPointer(this)](Id chosen) {
                                                        if (self) {
                                                            self->set(chosen);
                                                        }
                                                    });
        });
    }

protected:
    void refresh() override {
        const Id id = std::get<Id>(row().value);
        const Element* target = isMixed() ? nullptr : workspace().world().find(id);
        const std::string missing = isMixed()        ? "mixed"
                                    : id == Id::None ? "Pick…"
                                                     : fmt::format("{} (missing)", toInt(id));
        const QString caption =
            toQString(target != nullptr ? captionOf(workspace().world(), *target) : missing).simplified();
        button_->setText(withoutMnemonics(caption));
        button_->setToolTip(plainTip((target != nullptr ? caption + '\n' : "") +
                                     "Click, then click an Element on the canvas"));
        button_->setIcon(target != nullptr ? iconOf(workspace().world(), *target) : icon("target"));
    }

private:
    QPushButton* button_ = new FieldButton(Qt::ElideLeft); ///< Captions differ at their ends.
};

} // namespace

RowEditor::RowEditor(RowHost& host, const Row& row) : host_(host), row_(row) {
    setObjectName(toQString(row.key));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
}

void RowEditor::display(const Row& row) {
    row_ = row;
    refresh();
}

void RowEditor::add(QWidget* part, int stretch) {
    part->setAccessibleName(toQString(row_.label));
    static_cast<QHBoxLayout*>(layout())->addWidget(part, stretch);
}

Sprite RowEditor::selectedSprite() const {
    for (const Id id : workspace().document().selection().ids) {
        if (const Element& element = workspace().world().at(id); element.is<Sprite>()) {
            return element.as<Sprite>();
        }
    }
    return {};
}

void RowEditor::revise(const Revision& revision) {
    host_.perform(row_.key, "Set " + row_.label,
                  [revision](Transaction& edit, const Row& row) { row.revise(edit, revision); });
}

void RowEditor::set(const Value& value) {
    revise([value](const Value& /*old*/) { return value; });
}

void RowEditor::setFromText(const QString& text) {
    const Result<Value> value = parseValue(row_.info, text.toStdString());
    if (value) {
        set(*value);
    } else {
        workspace().notify(fmt::format("{}: {}", row_.label, value.error()));
    }
}

RowEditor* makeEditor(RowHost& host, const Row& row) {
    if (row.handler) {
        return makeEventEditor(host, row);
    }
    if (!row.suggestions.empty()) {
        return new SuggestionEditor(host, row);
    }
    switch (row.info.kind) {
    case ValueKind::Bool:
        return new BoolEditor(host, row);
    case ValueKind::Choice:
    case ValueKind::Material:
        return new ChoiceEditor(host, row);
    case ValueKind::Choices:
        return makeChoicesEditor(host, row);
    case ValueKind::BodyName:
        return makeBodyNameEditor(host, row);
    case ValueKind::Reference:
        return new ReferenceEditor(host, row);
    case ValueKind::Color:
        return makeColorEditor(host, row);
    case ValueKind::Image:
    case ValueKind::Shader:
    case ValueKind::Font:
    case ValueKind::Tileset:
    case ValueKind::Sound:
    case ValueKind::Prefab:
    case ValueKind::World:
        return makeAssetEditor(host, row);
    case ValueKind::Lines:
        return makeLinesEditor(host, row);
    case ValueKind::Layers:
        return makeLayersEditor(host, row);
    case ValueKind::Integer:
    case ValueKind::Number:
    case ValueKind::Vector:
    case ValueKind::Box:
    case ValueKind::Region:
        return makeNumbersEditor(host, row);
    case ValueKind::NumberList:
        return row.info.listsCells ? makeCellsEditor(host, row) : new TextEditor(host, row);
    case ValueKind::Text:
    case ValueKind::Key:
    case ValueKind::Path:
    case ValueKind::PointList:
    case ValueKind::Curve:
        break;
    }
    return new TextEditor(host, row);
}

} // namespace orb
