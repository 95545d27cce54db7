#include "editor/ui/bars/option_controls.h"

#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/rows.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace orb {

OptionControls::OptionControls(const Shell& given, QObject* parent) : QObject(parent), shell(given) {
    shell.workspace.connectAll(
        std::tuple{&Tabs::currentChanged, &Workspace::optionsChanged, &RunControl::playChanged}, this,
        &OptionControls::refresh);
    connect(&shell.workspace.tabs, &Tabs::worldChanged, this, [this](const Edit& edit) {
        if (edit.settingsAfter) {
            refresh();
        }
    });
}

void OptionControls::onRefresh(std::function<void()> update) {
    updates_.emplace_back(std::move(update))();
}

QWidget* OptionControls::segments(const QStringList& names, const QStringList& tips,
                                  const std::function<int()>& chosen,
                                  const std::function<void(Options&, int)>& choose,
                                  const QStringList& icons) {
    QWidget* box = rowOf({}, 0);
    box->setObjectName("segments");
    box->layout()->setContentsMargins(2, 2, 2, 2);
    for (int i = 0; i < names.size(); ++i) {
        auto* button = new QToolButton;
        button->setText(names[i]);
        button->setIcon(icons.empty() ? QIcon() : icon(icons[i]));
        button->setToolTip(tips[i]);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        box->layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, choose, i] {
            shell.workspace.changeOptions([&](Options& changed) { choose(changed, i); });
        });
        onRefresh([=] { button->setChecked(chosen() == i); });
    }
    return box;
}

QWidget* OptionControls::number(const QString& unit, const QString& tip, const std::function<double()>& value,
                                const std::function<void(Options&, double)>& set) {
    auto* field = new NumberField(unit, 1);
    field->setFixedWidth(68);
    field->setToolTip(tip);
    field->bind(value, [this, set](double typed) {
        shell.workspace.changeOptions([&](Options& changed) { set(changed, typed); });
    });
    connect(field, &NumberField::refused, &shell.workspace, &Workspace::notify);
    onRefresh([=] { field->displayNumber(value()); });
    return field;
}

QWidget* OptionControls::check(const QString& text, const QString& tip,
                               const std::function<bool&(Options&)>& option) {
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::NoFocus);
    box->setToolTip(tip);
    connect(box, &QCheckBox::clicked, this, [this, option](bool isOn) {
        shell.workspace.changeOptions([&](Options& changed) { option(changed) = isOn; });
    });
    onRefresh([=, this] {
        Options shown = options();
        box->setChecked(option(shown));
    });
    return box;
}

void OptionControls::refresh() {
    for (const std::function<void()>& update : updates_) {
        update();
    }
}

} // namespace orb
