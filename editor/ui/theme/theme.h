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
    QColor chosen; ///< Behind what is selected.
    QColor text;
    QColor dim;
    QColor faint; ///< What is disabled.
    QColor accent;
    QColor play;
    QColor danger;
    QColor warning;
    QColor surround; ///< The canvas outside the viewport.
    InkColors ink;
    bool isDark;

    /// An ink colour as it reads on a panel.
    QColor onPanel(Color color) const;
};

/// The one that the application wears.
const Theme& theme();

void applyTheme(bool isDark);

/// For Lua and other code.
QFont codeFont();

QColor toQColor(Color color);
Color toColor(const QColor& color);

/// The height of a line in any list or form.
inline constexpr int rowHeight = 24;

} // namespace orb
