#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/elements/arrange.h"
#include "editor/core/tools/tool.h"

/// What keys and menus do to the selection. Each is one undo step, and selects its result.
namespace orb {

void selectAll(const ToolContext& context);

using RootsOperation = std::function<void(Transaction&, const Ids& roots)>;

/// Runs an operation on the roots of the selection, if it has any, as one undo step.
Pending<Result<>> editRoots(Document& document, const std::string& label, RootsOperation operation,
                            bool continues = false);

/// Esc: lets go of a vertex, or comes out of an item or a Group, or else selects nothing.
void backOut(Document& document);

/// These two act on the selected vertices if there are any.
void deleteSelection(Document& document);
void nudgeSelection(Document& document, Vec2 offset, bool isRepeat = false);

void duplicateSelection(Document& document);
void restackSelection(Document& document, Restack how);
void flipSelection(Document& document, Vec2 factors);

/// It keeps its place on a canvas that has this camera.
void moveSelectionToLayer(Document& document, Id space, Vec2 camera = {});

void makeSelectionBody(Document& document);
void makeSelectionStatic(Document& document);
void centreSelectedGears(Document& document);
void weighSelectedBodies(Document& document);
void shatterSelection(Document& document, int pieces);

/// The XML for the clipboard. It fails if the selection has nothing that can be copied.
Pending<Result<std::string>> copySelection(Document& document);

/// `source` is what its paths are relative to, if that differs from the document's.
void pasteXml(Document& document, std::string xml, std::optional<Vec2> centre,
              const std::optional<Assets>& source = {});

} // namespace orb
