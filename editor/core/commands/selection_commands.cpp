#include "editor/core/commands/selection_commands.h"

#include "editor/core/document/recipes.h"
#include "editor/core/document/units.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/geometry/vertices.h"
#include "editor/core/operations/logic/attachments.h"
#include "editor/core/operations/physics/shatter.h"
#include "editor/core/operations/prefabs/prefabs.h"
#include "editor/core/operations/tiles/cell_sets.h"
#include "editor/core/operations/tiles/painting.h"
#include "editor/core/tools/picking.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/model/world/tree.h"
#include "engine/project/bringing.h"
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
    editRoots(document, label, [=](Transaction& edit, const Ids& roots) {
        const Ids bodies = bodiesToEdit(edit.world(), roots);
        ProgressScope progress(1, bodies.size());
        for (const Id body : bodies) {
            progress.next();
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

bool hasSelectedCells(const Document& document) {
    return mapWithSelectedCells(document.world(), document.selection()) != nullptr;
}

bool holdsTerrain(const Document& document) {
    return !document.tileBrush().terrain.empty();
}

/// Returns the world with only the selected cells in their TileMap.
World withOnlySelectedCells(World world, const Selection& selection) {
    if (const Element* map = mapWithSelectedCells(world, selection)) {
        Element part = *map;
        part.as<TileMap>().cells = tilesIn(map->as<TileMap>().cells, selection.cells);
        detachFromRecipe(part);
        world.put(std::move(part));
    }
    return world;
}

Id enteredBody(const Document& document) {
    const Element* inside = document.world().find(document.selection().inside);
    return inside != nullptr && inside->is<Body>() ? inside->id : Id::None;
}

} // namespace

Pending<Result<>> editRoots(Document& document, const std::string& label, RootsOperation operation,
                            bool continues) {
    const auto onRoots = [operation = std::move(operation)](Transaction& edit) {
        if (const Ids roots = rootsOf(edit.world(), edit.selectionAtStart().ids); !roots.empty()) {
            operation(edit, roots);
        }
    };
    return edit(document, label, onRoots, continues);
}

void selectAll(const ToolContext& context) {
    const Id inside = enteredBody(context.document);
    const Ids all = allTargets(context, inside);
    context.document.select(Selection{{all.begin(), all.end()}, inside});
}

void backOut(Document& document) {
    const Selection& selection = document.selection();
    if (!selection.cells.isEmpty()) {
        document.select(Selection{selection.ids, selection.inside});
    } else if (selection.inside != Id::None) {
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
    if (const Wire* wire = selectedWireOf(document.world(), document.selection())) {
        edit(document, "Delete Wire",
             [source = document.selection().wire->element, key = keyOf(*wire)](Transaction& edit) {
                 removeAttachment(edit, source, key);
                 edit.select(Selection());
             });
        return;
    }
    if (selectedTieOf(document.world(), document.selection())) {
        edit(document, "Delete", [index = *document.selection().constraint](Transaction& edit) {
            removeConstraint(edit, index);
        });
        return;
    }
    document.interrupt();
    if (const Element* shape = shapeWithSelectedVertex(document)) {
        const Selection selection = document.selection();
        edit(document, "Remove Vertex", [selection, id = shape->id](Transaction& edit) {
            removeVertex(edit, id, *selection.vertex);
            edit.select(Selection{selection.ids, selection.inside});
        });
    } else if (const std::set<VertexId> vertices = document.selection().vertices; !vertices.empty()) {
        edit(document, "Remove Vertices", [=](Transaction& edit) {
            removeVertices(edit, vertices);
            edit.select(Selection());
        });
    } else if (hasSelectedCells(document)) {
        edit(document, "Erase Tiles",
             [fits = holdsTerrain(document)](Transaction& edit) { clearCells(edit, fits); });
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
            document, "Nudge", [=, id = shape->id](Transaction& edit) { moveVertex(edit, id, index, point); },
            isRepeat);
    } else if (const std::set<VertexId> vertices = document.selection().vertices; !vertices.empty()) {
        edit(document, "Nudge", [=](Transaction& edit) { moveVertices(edit, vertices, offset); }, isRepeat);
    } else if (hasSelectedCells(document)) {
        const Cell step{static_cast<int>(std::clamp(offset.x, -1.0, 1.0)),
                        static_cast<int>(std::clamp(offset.y, -1.0, 1.0))};
        edit(
            document, "Move Tiles",
            [step, fits = holdsTerrain(document)](Transaction& edit) { moveCells(edit, step, false, fits); },
            isRepeat);
    } else {
        editRoots(
            document, "Nudge",
            [=](Transaction& edit, const Ids& roots) {
                transformElements(edit, roots, Motion::shift(offset));
            },
            isRepeat);
    }
}

void duplicateSelection(Document& document) {
    constexpr Vec2 aside{16, 16};
    editRoots(document, "Duplicate", [=](Transaction& edit, const Ids& roots) {
        const Ids copies = duplicate(edit, roots);
        transformElements(edit, copies, Motion::shift(aside));
        edit.select(copies);
    });
}

void restackSelection(Document& document, Restack how) {
    constexpr std::array labels{"Bring to Front", "Bring Forward", "Send Backward", "Send to Back"};
    editRoots(document, labels[static_cast<std::size_t>(how)],
              [=](Transaction& edit, const Ids& roots) { restack(edit, roots, how); });
}

void flipSelection(Document& document, Vec2 factors) {
    editRoots(document, "Flip",
              [=](Transaction& edit, const Ids& roots) { flipElements(edit, roots, factors); });
}

void moveSelectionToLayer(Document& document, Id space, Vec2 camera) {
    editRoots(document, "Move to Layer",
              [=](Transaction& edit, const Ids& roots) { moveToLayer(edit, roots, space, camera); });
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
    constexpr std::ptrdiff_t mostPieces = 3000; // The time grows with the square of the Piece count.
    editRoots(document, "Shatter", [=](Transaction& edit, const Ids& roots) {
        const Ids bodies = bodiesToEdit(edit.world(), roots);
        if (std::ssize(bodies) * pieces > mostPieces) {
            Transaction::refuse(
                fmt::format("Shatter makes up to {} Pieces at a time. Select fewer Bodies", mostPieces));
        }
        ProgressScope progress(1, bodies.size());
        for (const Id body : bodies) {
            progress.next();
            if (edit.world().contains(body)) { // The Body may have been a Piece of an earlier Body.
                shatter(edit, body, pieces);
            }
        }
    });
}

Pending<Result<std::string>> copySelection(Document& document) {
    return document.jobs().turn().then(document, [&document] {
        const auto copy = [world = document.world(),
                           selection = document.sharedSelection()]() -> Result<std::string> {
            const Ids roots = rootsOf(world, selection->ids);
            if (std::ranges::all_of(roots, [&](Id id) { return world.at(id).is<Joint>(); })) {
                return failure("Select Bodies, Shapes or Sprites to copy. A Joint is copied with its Bodies");
            }
            return writeWorld(fragmentOf(withOnlySelectedCells(world, *selection), roots));
        };
        return document.jobs().run("Copy", copy).then(document, orCancelled<std::string>);
    });
}

void pasteXml(Document& document, std::string xml, std::optional<Vec2> centre,
              const std::optional<Assets>& source) {
    const Assets origin = source.value_or(document.assets);
    const Id body = enteredBody(document);
    edit(document, "Paste",
         [=, text = std::make_shared<const std::string>(std::move(xml))](Transaction& edit) {
             Result<World> fragment = [&] {
                 const ProgressScope reading(0.5);
                 return readFragment(*text, origin);
             }();
             if (!fragment) {
                 Transaction::refuse(fragment.error());
             }
             if (const Result<> brought = bringFilesOf(*fragment, origin, edit.assets()); !brought) {
                 Transaction::refuse(brought.error());
             }
             edit.select(paste(edit, *fragment, centre, body));
             if (origin != edit.assets()) {
                 refreshPrefabs(edit);
             }
         });
}

bool takeTileBrushFrom(Document& document, const std::string& xml, const Assets& source) {
    constexpr std::size_t longestText = std::size_t{8} << 20;
    Result<World> fragment = xml.size() > longestText ? failure("too long") : readFragment(xml, source);
    if (!fragment || fragment->settings.layers.size() != 1) {
        return false;
    }
    mapPaths(*fragment, rebasing(source, document.assets));
    const std::vector<const Element*> items = allItemsOf(*fragment, fragment->settings.layers.front().space);
    if (items.size() != 1 || !items.front()->is<TileMap>()) {
        return false;
    }
    const auto& map = items.front()->as<TileMap>();
    document.setTileBrush({map.tileset, {}, atOrigin(map.cells)});
    return true;
}

void flipTiles(Document& document, unsigned flips) {
    if (TileBrush brush = document.tileBrush(); hasSelectedCells(document)) {
        edit(document, "Flip Tiles",
             [flips, fits = holdsTerrain(document)](Transaction& edit) { flipCells(edit, flips, fits); });
    } else if (brush.terrain.empty()) {
        brush.tiles = flippedBlock(brush.tiles, flips);
        document.setTileBrush(std::move(brush));
    } else {
        emit document.notice("A terrain chooses its own tiles. Choose a tile to flip or turn it");
    }
}

} // namespace orb
