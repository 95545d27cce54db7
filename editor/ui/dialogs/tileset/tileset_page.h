#pragma once

#include "editor/ui/dialogs/tileset/tileset_draft.h"
#include "editor/ui/widgets/sheet_view.h"

#include <QWidget>

namespace orb {

/// One tab of the tileset dialog. While it shows, it decides what a click on the sheet does.
class TilesetPage : public QWidget {
public:
    virtual void takePick(const TileGrid& block, Qt::KeyboardModifiers modifiers) = 0;
    /// Shows the draft, and highlights its tiles on the sheet.
    virtual void refresh() = 0;

    /// Takes in what has been typed and not entered.
    virtual void finishTyping() { window()->setFocus(); }
};

/// For a new tileset, it asks at once for the first part that has no tile.
TilesetPage* makeTerrainPage(TilesetDraft& draft, SheetView& sheet, bool isNew);
TilesetPage* makeTilePage(TilesetDraft& draft, SheetView& sheet, const PhysicsBlock& physics);

} // namespace orb
