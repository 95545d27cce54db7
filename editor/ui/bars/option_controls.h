#pragma once

#include "editor/ui/shell/shell.h"

#include <QStringList>
#include <QWidget>

namespace orb {

/// Makes the controls of the tool bar, and keeps them in step with the options.
class OptionControls : public QObject {
public:
    OptionControls(const Shell& given, QObject* parent);

    const Shell& shell;

    const Options& options() const { return shell.workspace.options(); }

    /// Calls `update` now, and whenever the options, the world's settings or the run change.
    void onRefresh(std::function<void()> update);

    /// Makes a row of buttons of which exactly one is down. With `icons`, they show those in place of their
    /// names.
    QWidget* segments(const QStringList& names, const QStringList& tips, const std::function<int()>& chosen,
                      const std::function<void(Options&, int)>& choose, const QStringList& icons = {});
    QWidget* number(const QString& unit, const QString& tip, const std::function<double()>& value,
                    const std::function<void(Options&, double)>& set);
    QWidget* check(const QString& text, const QString& tip, const std::function<bool&(Options&)>& option);

private:
    void refresh();

    std::vector<std::function<void()>> updates_;
};

/// Shows the options of the tool that is chosen.
QWidget* makeToolOptions(OptionControls& controls);

} // namespace orb
