#pragma once

#include "editor/core/operations/arrange.h"
#include "editor/core/tools/tool.h"

/// What keys and menus do to the selection. Each is one undo step, and selects its result.
namespace orb {

void selectAll(const ToolContext& context);

/// How `editRoots` goes about it.
struct RootsEdit {
    std::size_t effort = 1; ///< For each Element, as a multiple of what moving it takes.
    bool continues = false;
};

/// The effort of cutting, joining or redrawing outlines.
inline constexpr std::size_t outlineEffort = 4;

/// Runs an operation on the selection, if there is one, as `editMany` does.
void editRoots(Document& document, const std::string& label,
               const std::function<void(Transaction&, const Ids&)>& operation, RootsEdit how = {});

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
Result<std::string> copySelection(const Document& document);

/// `source` is what its paths are relative to, if that differs from the document's.
void pasteXml(Document& document, const std::string& xml, std::optional<Vec2> centre,
              const std::optional<Assets>& source = {});

} // namespace orb
