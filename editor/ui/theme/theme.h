#pragma once

#include "engine/render/scene.h"

#include <QColor>
#include <QFont>

namespace orb {

/// Every colour of the interface. The palette, the style sheet and the canvas all draw from it.
struct Theme {
    QColor window;
    QColor panel;
    QColor field;
    QColor line;
    QColor hover;
    QColor raised;
    QColor chosen; ///< The background of selected things.
    QColor text;
    QColor dim;
    QColor faint; ///< The colour of disabled things.
    QColor accent;
    QColor play;
    QColor danger;
    QColor warning;
    QColor surround; ///< The canvas outside the viewport.
    InkColors ink;
    bool isDark;

    /// Adjusts a canvas ink colour to be legible on a panel.
    QColor onPanel(Color color) const;
};

/// Returns the application's current theme.
const Theme& theme();

void applyTheme(bool isDark);

/// The resource of a drawing below `resources`, such as "icons/play". It is an SVG, or a PNG where Qt was
/// built without its SVG module.
QString drawingNamed(const QString& name);

/// Returns the font for Lua and other code.
QFont codeFont();

QColor toQColor(Color color);
Color toColor(const QColor& color);

/// The height of a line in any list or form.
inline constexpr int rowHeight = 24;

} // namespace orb
