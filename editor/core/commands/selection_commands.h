#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/elements/arrange.h"
#include "editor/core/tools/tool.h"

/// Key and menu commands that act on the selection. Each edit is one undo step, and selects its result.
namespace orb {

void selectAll(const ToolContext& context);

using RootsOperation = std::function<void(Transaction&, const Ids& roots)>;

/// Runs an operation on the roots of the selection, if it has any, as one undo step.
Pending<Result<>> editRoots(Document& document, const std::string& label, RootsOperation operation,
                            bool continues = false);

/// Handles Esc: deselects the vertex, leaves the entered item or Group, or clears the selection.
void backOut(Document& document);

/// Deleting and nudging act on the selected vertices or cells, if there are any.
void deleteSelection(Document& document);
void nudgeSelection(Document& document, Vec2 offset, bool isRepeat = false);

void duplicateSelection(Document& document);
void restackSelection(Document& document, Restack how);
void flipSelection(Document& document, Vec2 factors);

/// The selection keeps its place on the screen, as seen from `camera`.
void moveSelectionToLayer(Document& document, Id space, Vec2 camera = {});

void makeSelectionBody(Document& document);
void makeSelectionStatic(Document& document);
void centreSelectedGears(Document& document);
void weighSelectedBodies(Document& document);
void shatterSelection(Document& document, int pieces);

/// Returns the selection as XML for the clipboard. Fails if nothing selected can be copied.
Pending<Result<std::string>> copySelection(Document& document);

/// `source` is what the paths in `xml` are relative to. Unset means the document's own assets.
void pasteXml(Document& document, std::string xml, std::optional<Vec2> centre,
              const std::optional<Assets>& source = {});

/// If `xml` is one TileMap, makes its tiles the brush and returns true.
bool takeTileBrushFrom(Document& document, const std::string& xml, const Assets& source);

/// Flips or turns the selected cells, or else the brush.
void flipTiles(Document& document, unsigned flips);

} // namespace orb
