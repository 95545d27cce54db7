#pragma once

#include "editor/ui/shell/shell.h"

#include <QString>

namespace orb {

/// A number, or a switch that is 0 or 1, that an operation takes.
struct Knob {
    QString label;
    double value = 0;
    double least = 0;
    double most = 1;
    QString unit;
    double step = 1; ///< A step of 1 keeps to whole numbers.
    bool isSwitch = false;
    bool startsPoint =
        false; ///< With the next, it is a point of the active Layer that can be dragged on the canvas.
};

using PreviewedOperation =
    std::function<void(Transaction&, const Ids& roots, const std::vector<double>& values)>;

/// Previews an operation on the selection while the user sets its parameters. Enter keeps the result as one
/// undo step. The operation must own all that it uses.
void runWithPreview(const Shell& shell, const QString& title, const std::vector<Knob>& parameters,
                    const PreviewedOperation& operation);

} // namespace orb
