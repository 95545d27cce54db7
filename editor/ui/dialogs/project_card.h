#pragma once

#include "editor/ui/canvas/canvas.h"

class QToolButton;

namespace orb {

/// Makes `card` show the start of a world or of a project, over its text.
void showPictureOn(QToolButton& card, Canvas& canvas, const fs::path& worldOrProject, QSize size);

} // namespace orb
