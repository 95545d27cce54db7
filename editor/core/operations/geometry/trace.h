#pragma once

#include "editor/core/document/transaction.h"

class QImage;

namespace orb {

/// Adds Shapes round the texels of a Sprite's image that are at least `opacity` opaque, to within `tolerance`
/// px. A static Sprite becomes the child of a single resulting Shape, or is grouped with several. Returns the
/// items.
Ids traceSprite(Transaction& edit, Id sprite, const QImage& image, double tolerance, double opacity);

} // namespace orb
