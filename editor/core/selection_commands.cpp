#include "editor/core/selection_commands.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/bodies.h"
#include "editor/core/operations/copy.h"
#include "editor/core/operations/prefabs.h"
#include "editor/core/operations/remove.h"
#include "editor/core/operations/shatter.h"
#include "editor/core/operations/transform.h"
#include "editor/core/operations/vertices.h"
#include "editor/core/tools/picking.h"
#include "engine/model/tree.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

Ids bodiesToEdit(const World& world, const Ids& roots) {
    Ids bodies = bodiesOf(world, roots);
    if (bodies.empty()) {
        Transaction::refuse("Select a Body first. Ctrl+B makes one of Shapes");
    }
    return bodies;
}

void editBodies(Document& document, const std::string& label,
                const std::function<void(Transaction&, Id)>& operation) {
    editRoots(document, label, [&](Transaction& edit, const Ids& roots) {
        for (const Id body : bodiesToEdit(edit.world(), roots)) {
            operation(edit, body);
        }
    });
}

/// The Shape whose vertex is selected, or null.
const Element* shapeWithSelectedVertex(const Document& document) {
    const Selection& selection = document.selection();
    const Element* shape = selection.vertex ? handledShapeOf(document.world(), selection) : nullptr;
    return shape != nullptr && *selection.vertex < verticesOf(document.world(), *shape).size() ? shape
                                                                                               : nullptr;
}

Id enteredBody(const Document& document) {
    const Element* inside = document.world().find(document.selection().inside);
    return inside != nullptr && inside->is<Body>() ? inside->id : Id::None;
}

} // namespace

void editRoots(Document& document, const std::string& label,
               const std::function<void(Transaction&, const Ids&)>& operation, RootsEdit how) {
    document.interrupt();
    const Ids roots = rootsOf(document.world(), document.selection().ids);
    if (!roots.empty()) {
        const std::size_t bulk =
            roots.size() < Document::many ? bulkOf(document.world(), roots) : roots.size();
        editMany(
            document, label, bulk * how.effort, [&](Transaction& edit) { operation(edit, roots); },
            how.continues);
    }
}

void selectAll(const ToolContext& context) {
    const Id inside = enteredBody(context.document);
    const Ids all = allTargets(context, inside);
    context.document.select(Selection{{all.begin(), all.end()}, inside});
}

void backOut(Document& document) {
    const Selection& selection = document.selection();
    if (selection.inside != Id::None) {
        document.select(Selection{{selection.inside}});
    } else if (selection.vertex) {
        document.select(Selection{selection.ids});
    } else if (const Grouping grouping(document.world(), selection);
               !grouping.entered().empty() && selection.vertices.empty()) {
        document.select(grouping.itemsOf(grouping.entered().back()));
    } else {
        document.deselect();
    }
}

void deleteSelection(Document& document) {
    document.interrupt();
    if (const Element* shape = shapeWithSelectedVertex(document)) {
        const Selection selection = document.selection();
        edit(document, "Remove Vertex", [&](Transaction& edit) {
            removeVertex(edit, shape->id, *selection.vertex);
            edit.select(Selection{selection.ids, selection.inside});
        });
    } else if (const std::set<VertexId> vertices = document.selection().vertices; !vertices.empty()) {
        editMany(document, "Remove Vertices", vertices.size(), [&](Transaction& edit) {
            removeVertices(edit, vertices);
            edit.select(Selection());
        });
    } else {
        editRoots(document, "Delete", [](Transaction& edit, const Ids& roots) {
            removeElements(edit, roots);
            edit.select(Selection());
        });
    }
}

void nudgeSelection(Document& document, Vec2 offset, bool isRepeat) {
    document.interrupt();
    if (const Element* shape = shapeWithSelectedVertex(document)) {
        const std::size_t index = *document.selection().vertex;
        const Vec2 point = verticesOf(document.world(), *shape)[index] + offset;
        edit(
            document, "Nudge", [&](Transaction& edit) { moveVertex(edit, shape->id, index, point); },
            isRepeat);
    } else if (const std::set<VertexId> vertices = document.selection().vertices; !vertices.empty()) {
        editMany(
            document, "Nudge", vertices.size(),
            [&](Transaction& edit) { moveVertices(edit, vertices, offset); }, isRepeat);
    } else {
        editRoots(document, "Nudge",
                  [&](Transaction& edit, const Ids& roots) {
                      transformElements(edit, roots, Motion::shift(offset));
                  },
                  {.continues = isRepeat});
    }
}

void duplicateSelection(Document& document) {
    constexpr Vec2 aside{16, 16};
    editRoots(document, "Duplicate", [&](Transaction& edit, const Ids& roots) {
        const Ids copies = duplicate(edit, roots);
        transformElements(edit, copies, Motion::shift(aside));
        edit.select(copies);
    });
}

void restackSelection(Document& document, Restack how) {
    constexpr std::array labels{"Bring to Front", "Bring Forward", "Send Backward", "Send to Back"};
    editRoots(document, labels[static_cast<std::size_t>(how)],
              [&](Transaction& edit, const Ids& roots) { restack(edit, roots, how); });
}

void flipSelection(Document& document, Vec2 factors) {
    editRoots(document, "Flip",
              [&](Transaction& edit, const Ids& roots) { flipElements(edit, roots, factors); });
}

void moveSelectionToLayer(Document& document, Id space, Vec2 camera) {
    editRoots(document, "Move to Layer",
              [&](Transaction& edit, const Ids& roots) { moveToLayer(edit, roots, space, camera); });
}

void makeSelectionBody(Document& document) {
    editRoots(document, "Make Body",
              [](Transaction& edit, const Ids& roots) { edit.select(Ids{makeBody(edit, roots)}); });
}

void makeSelectionStatic(Document& document) {
    editRoots(document, "Make Static",
              [](Transaction& edit, const Ids& roots) { edit.select(makeStatic(edit, roots)); });
}

void centreSelectedGears(Document& document) {
    editBodies(document, "Centre Gear on Shapes", centreGear);
}

void weighSelectedBodies(Document& document) {
    editBodies(document, "Mass from Shapes", setMassFromShapes);
}

void shatterSelection(Document& document, int pieces) {
    constexpr std::ptrdiff_t mostPieces = 3000; // The time grows with the square of their number.
    constexpr std::size_t effortForPiece = 50;
    editRoots(document, "Shatter",
              [&](Transaction& edit, const Ids& roots) {
                  const Ids bodies = bodiesToEdit(edit.world(), roots);
                  if (std::ssize(bodies) * pieces > mostPieces) {
                      Transaction::refuse(fmt::format(
                          "Shatter makes up to {} Pieces at a time. Select fewer Bodies", mostPieces));
                  }
                  for (const Id body : bodies) {
                      if (edit.world().contains(body)) { // It may have been a Piece of an earlier one.
                          shatter(edit, body, pieces);
                      }
                  }
              },
              {.effort = effortForPiece * static_cast<std::size_t>(pieces)});
}

Result<std::string> copySelection(const Document& document) {
    const Ids roots = rootsOf(document.world(), document.selection().ids);
    if (std::ranges::all_of(roots, [&](Id id) { return document.world().at(id).is<Joint>(); })) {
        return failure("Select Bodies, Shapes or Sprites to copy. A Joint is copied with its Bodies");
    }
    std::string xml;
    document.runsLongWork("Copying", [&] { xml = writeWorld(fragmentOf(document.world(), roots)); });
    return xml;
}

void pasteXml(Document& document, const std::string& xml, std::optional<Vec2> centre,
              const std::optional<Assets>& source) {
    constexpr std::size_t bytesInElement = 100;
    const Assets origin = source.value_or(document.assets);
    const Id body = enteredBody(document);
    editMany(document, "Paste", xml.size() / bytesInElement, [&](Transaction& edit) {
        Result<World> fragment = readFragment(xml, origin);
        if (!fragment) {
            Transaction::refuse(fragment.error());
        }
        mapPaths(*fragment, rebasing(origin, edit.assets()));
        edit.select(paste(edit, *fragment, centre, body));
        if (origin != edit.assets()) {
            refreshPrefabs(edit);
        }
    });
}

} // namespace orb
