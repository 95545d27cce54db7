#pragma once

#include "editor/ui/widgets/text_field.h"

namespace orb {

/// Until it is typed in, it shows only the file's name of a path that is too long for it.
class PathField : public TextField {
protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace orb
