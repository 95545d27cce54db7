#pragma once

#include "engine/model/world/world.h"

#include <QIcon>

namespace orb {

/// A line icon of `resources/icons`, tinted by the theme and its state, or else by `tint`.
QIcon icon(const QString& name, const QColor& tint = {});

/// The icon of an Element's type, in the colour that it has on the canvas.
QIcon iconOf(const World& world, const Element& element);

/// A rounded square of one colour, over a chequer where it is not opaque.
QIcon swatch(const QColor& color);

} // namespace orb
