#include "editor/core/operations/elements/tidy.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/images.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/region_popup.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/value_text.h"

#include <QAction>
#include <QGridLayout>
#include <QMainWindow>
#include <QToolButton>

namespace orb {

namespace {

/// What one pixel of a scrub adds: whole steps for lengths and angles, fine ones for ratios.
double stepOf(const PropertyInfo& info) {
    if (info.scrubStep || info.kind == ValueKind::Integer) {
        return info.scrubStep.value_or(1);
    }
    if (info.unit.starts_with("kg·px")) {
        return info.unit == "kg·px²/s²" ? 500 : 10;
    }
    if (info.unit.empty() || info.unit == "s" || info.unit == "/s" || info.unit == "kg/m²") {
        return 0.01;
    }
    return info.unit == "kg" ? 0.05 : 1;
}

/// A field for each number of a value, two to a line.
class NumbersEditor : public RowEditor {
public:
    NumbersEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        auto* box = new QWidget;
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins({});
        grid->setSpacing(4);
        for (std::size_t i = 0; i < shown.axes.size(); ++i) {
            grid->addWidget(makeField(i), static_cast<int>(i / 2), static_cast<int>(i % 2));
        }
        add(box);
        if (shown.info.kind == ValueKind::Region) {
            auto* pick = new QAction(icon("crop"), "Choose it on the image", this);
            add(buttonFor(pick), 0);
            connect(pick, &QAction::triggered, this, &NumbersEditor::pickRegion);
        } else if (shown.info.range.allowsInfinity && !shown.rename) {
            infinite_ = new QAction(icon("infinity"), "Infinity", this);
            infinite_->setCheckable(true);
            add(buttonFor(infinite_), 0);
            connect(infinite_, &QAction::triggered, this, &NumbersEditor::setInfinite);
        }
    }

protected:
    void refresh() override {
        const std::vector<double> numbers = numbersShown();
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            if (row().mixed[i] || numbers.empty()) {
                fields_[i]->displayWord(row().mixed[i]                         ? "mixed"
                                        : row().info.kind == ValueKind::Region ? "all"
                                                                               : "unset");
            } else {
                fields_[i]->displayNumber(numbers[i]);
            }
        }
        if (infinite_ != nullptr) {
            infinite_->setChecked(row().value == endless());
        }
    }

private:
    std::vector<double> numbersShown() const {
        const int* whole = std::get_if<int>(&row().value);
        return whole != nullptr ? std::vector{static_cast<double>(*whole)} : numbersOf(row().value);
    }

    NumberField* makeField(std::size_t index) {
        auto* field = new NumberField(toQString(row().axes[index]), stepOf(row().info));
        field->setAccessibleName(toQString(fmt::format("{} {}", row().label, row().axes[index])));
        connect(field, &NumberField::numberEntered, this, [this, index](double number) {
            revise(revisingNumber(row(), index, [=](double /*old*/) { return number; }));
        });
        connect(field, &NumberField::changeEntered, this,
                [this, index](const std::function<double(double)>& change) {
                    revise(revisingNumber(row(), index, change));
                });
        connect(field, &NumberField::cleared, this, [this] {
            if (row().info.isOptional) {
                set(Value());
            }
        });
        connect(field, &NumberField::refused, this, [this](const std::string& reason) {
            workspace().notify(fmt::format("{}: {}", row().label, reason));
        });
        connect(field, &NumberField::scrubbed, this, [this, index](double amount) { scrub(index, amount); });
        connect(field, &NumberField::scrubEnded, this,
                [this](bool isKept) { host().finish(row().key, isKept); });
        return fields_.emplace_back(field);
    }

    void scrub(std::size_t index, double amount) {
        const Range range = row().info.range;
        const double least = range.excludesLeast ? range.least + stepOf(row().info) : range.least;
        const auto moved = [=](double old) {
            return std::clamp(tidy(old + amount), std::min(least, old), range.most);
        };
        host().preview(row().key, revisingNumber(row(), index, moved));
        if (const std::vector<double> numbers = numbersShown();
            host().isBehind() && !row().mixed[index] && !numbers.empty()) {
            fields_[index]->displayNumber(moved(numbers[index]));
        }
    }

    void pickRegion() {
        const Sprite sprite = selectedSprite();
        const Result<QImage> image =
            loadQImage(workspace().current().assets().find(sprite.texture).value_or(Asset{}).file);
        if (image) {
            followPopup(new RegionPopup(*image, sprite.textureRegion, &host().shell().window),
                        &RegionPopup::changed, std::identity());
        } else {
            workspace().notify("A region is a part of the Texture, so choose one that can be read first");
        }
    }

    Value endless() const { return row().info.bound == Bound::Lower ? -infinity : infinity; }

    void setInfinite(bool isOn) {
        if (isOn && row().value != endless()) {
            finite_ = row().value;
        }
        const Value& usual = row().info.defaultValue;
        set(isOn ? endless() : finite_.value_or(usual == endless() ? row().fallback : usual));
    }

    std::vector<NumberField*> fields_;
    QAction* infinite_ = nullptr;
    std::optional<Value> finite_; ///< The value to restore when Infinity is switched off.
};

} // namespace

RowEditor* makeNumbersEditor(RowHost& host, const Row& row) {
    return new NumbersEditor(host, row);
}

} // namespace orb
