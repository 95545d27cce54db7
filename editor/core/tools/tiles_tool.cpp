#include "editor/core/operations/tiles/cell_sets.h"
#include "editor/core/operations/tiles/painting.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/tool_table.h"
#include "engine/model/placement/camera.h"
#include "engine/model/world/tree.h"

#include <fmt/format.h>

namespace orb {
namespace {

/// The TileMap in hand, as the pointer meets it.
class TileSurface {
public:
    TileSurface(const World& world, Element map)
        : map_(std::move(map)), tilesets_(world.settings.tilesets), geometry_(world, map_.as<TileMap>()),
          frame_(frameOfTileMap(world, map_)) {}

    TileSurface(const TileSurface&) = delete;
    TileSurface& operator=(const TileSurface&) = delete;

    const Element& map() const { return map_; }

    const TileGeometry& geometry() const { return geometry_; }

    Cell cellAt(const Pointer& pointer) const {
        return geometry_.layout.cellAt(frame_.inverse()(pointer.at));
    }

    CellBox cellsUnder(const Rect& area) const {
        return geometry_.layout.cellsUnder(frame_.inverse().bounds(area.corners()));
    }

    void outline(Overlay& overlay, const CellBox& cells, Overlay::Style style) const {
        const CellLayout& layout = geometry_.layout;
        const std::array corners = layout.boxOf(cells).corners();
        Points contour(corners.begin(), corners.end());
        if (cells.count() == 1) {
            contour = layout.contourOf(cells.first);
        } else if (layout.kind == GridLayout::Isometric) {
            contour = {layout.boxOf(cells.first).at({0.5, 0}),
                       layout.boxOf(Cell{cells.last.x, cells.first.y}).at({1, 0.5}),
                       layout.boxOf(cells.last).at({0.5, 1}),
                       layout.boxOf(Cell{cells.first.x, cells.last.y}).at({0, 0.5})};
        }
        overlay.paths.push_back({frame_.map(contour), true, style});
    }

    /// Shows the tiles that `stroke` would leave in `cells`.
    void addGhosts(Overlay& overlay, const TileStroke& stroke, const CellBox& cells) const {
        constexpr std::int64_t mostGhosts = 4096;
        if (cells.count() > mostGhosts) {
            return;
        }
        TileMap painted = geometry_.map;
        painted.cells = stroke.brush.terrain.empty() ? TileGrid() : painted.cells;
        stroke.apply(painted.cells, geometry_, cellsIn(cells));
        for (const ShownTile& tile : shownTiles({painted, geometry_.tileset}, cells, 0)) {
            overlay.ghosts.push_back({*tile.picture.image, tile.picture.region, frame_ * tile.frame});
        }
    }

private:
    Element map_;
    std::shared_ptr<const Tilesets> tilesets_; ///< Keeps alive the tileset that `geometry_` refers to.
    TileGeometry geometry_;
    Transform frame_;
};

using SurfacePtr = std::shared_ptr<const TileSurface>;

SurfacePtr surfaceOf(const Document& document) {
    std::optional<Element> map = tileMapInHand(document);
    return map ? std::make_shared<const TileSurface>(document.world(), std::move(*map)) : nullptr;
}

/// The mode on the tool bar, as the modifier keys change it.
TileMode modeFor(const Options& options, const Pointer& pointer) {
    if (options.tileMode == TileMode::Select) {
        return TileMode::Select;
    }
    const bool isFreehand = options.tileMode == TileMode::Brush || options.tileMode == TileMode::Erase;
    return pointer.alt                   ? TileMode::Pick
           : pointer.shift && isFreehand ? TileMode::Rectangle
                                         : options.tileMode;
}

TileStroke strokeAt(const ToolContext& context, const TileSurface& surface, const Pointer& pointer) {
    TileStroke stroke{.brush = context.document.tileBrush(),
                      .scatters = context.options.scattersTiles,
                      .erases = pointer.ctrl || context.options.tileMode == TileMode::Erase};
    stroke.anchor = stroke.footprintAt(surface.cellAt(pointer)).first;
    return stroke;
}

std::string sizeText(const CellBox& cells) {
    return fmt::format("{} × {}", cells.width(), cells.height());
}

/// Paints the brush's footprint at each of `places`.
Transaction::Operation paintingAlong(const SurfacePtr& surface, const TileStroke& stroke,
                                     std::vector<Cell> places) {
    return [=, places = std::move(places)](Transaction& edit) {
        requireStrokeSize(std::ssize(places) * stroke.footprintAt({}).count());
        std::vector<Cell> cells;
        for (const Cell place : places) {
            forEachCell(stroke.footprintAt(place), [&](Cell cell) { cells.push_back(cell); });
        }
        paintTiles(edit, surface->map(), stroke, cells);
    };
}

using DragStep = std::function<Transaction::Operation(const Pointer&, Overlay&)>;

DragStep tracing(const SurfacePtr& surface, const TileStroke& stroke, Cell first, bool isStraight) {
    constexpr std::size_t longestLine = 100'000;
    return [=, trail = std::vector{first}](const Pointer& now, Overlay& overlay) mutable {
        const Cell cell = surface->cellAt(now);
        trail.resize(isStraight ? 1 : trail.size());
        const std::vector<Cell> line = cellsOnLine(trail.back(), cell, longestLine);
        trail.insert(trail.end(), line.begin() + 1, line.end());
        surface->outline(overlay, stroke.footprintAt(cell), Overlay::Style::Frame);
        overlay.readout = isStraight ? sizeText(CellBox::between(first, cell)) : "";
        return paintingAlong(surface, stroke, trail);
    };
}

DragStep boxing(const SurfacePtr& surface, const TileStroke& given, Cell first) {
    return [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
        const CellBox box = CellBox::between(first, surface->cellAt(now));
        surface->outline(overlay, box, Overlay::Style::Frame);
        overlay.readout = sizeText(box);
        TileStroke stroke = given;
        stroke.anchor = box.first;
        return [=](Transaction& edit) {
            requireStrokeSize(box.count());
            paintTiles(edit, surface->map(), stroke, cellsIn(box));
        };
    };
}

/// Empty cells go on for ever, so a fill stops at the box round the tiles and the Viewport.
Transaction::Operation flooding(const SurfacePtr& surface, const TileStroke& stroke, Cell start) {
    return [=](Transaction& edit) {
        const World& world = edit.world();
        CellBox limit = surface->geometry().map.cells.bounds();
        if (!limit.contains(start)) {
            limit.include(
                surface->cellsUnder(viewportOf(world, edit.activeSpace(), cameraOf(world)).grown(-0.01)));
        }
        if (!limit.contains(start)) {
            Transaction::refuse("Fill works among the tiles and in the Viewport. Out here, drag a Rectangle");
        }
        requireStrokeSize(limit.count());
        paintTiles(edit, surface->map(), stroke, floodedCells(surface->geometry(), start, limit));
    };
}

DragStep picking(Document& document, const SurfacePtr& surface, Cell first) {
    return [=, &document, before = document.tileBrush()](const Pointer& now,
                                                         Overlay& overlay) -> Transaction::Operation {
        const CellBox box = CellBox::between(first, surface->cellAt(now));
        surface->outline(overlay, box, Overlay::Style::Band);
        const TileGrid tiles = atOrigin(tilesIn(surface->geometry().map.cells, box));
        const std::string& terrain = surface->geometry().tileset.tile(tiles.at({}).number()).terrain;
        const bool takesTerrain = box.count() == 1 && !terrain.empty() && !before.terrain.empty();
        document.setTileBrush(tiles.isEmpty() ? before
                              : takesTerrain  ? TileBrush{before.tileset, terrain}
                                              : TileBrush{before.tileset, {}, tiles});
        return [](Transaction& /*edit*/) {};
    };
}

DragPlan planSelecting(const Document& document, const SurfacePtr& surface, Cell first) {
    if (const CellBox cells = document.selection().cells; cells.contains(first)) {
        const bool fitsTerrain = !document.tileBrush().terrain.empty();
        return {.label = "Move Tiles",
                .hint = "Alt: leave a copy · Esc: cancel",
                .cursor = Cursor::Move,
                .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                    const Cell offset = surface->cellAt(now) - first;
                    surface->outline(overlay, cells.moved(offset), Overlay::Style::Band);
                    return [=](Transaction& edit) { moveCells(edit, offset, now.alt, fitsTerrain); };
                }};
    }
    return {.hint = "Drag a box of cells · Esc: cancel",
            .step = [=](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
                const CellBox box = CellBox::between(first, surface->cellAt(now));
                surface->outline(overlay, box, Overlay::Style::Band);
                overlay.readout = sizeText(box);
                return [=](Transaction& edit) {
                    Selection selection = selectionOf(edit.world(), {surface->map().id});
                    selection.cells = box;
                    edit.select(std::move(selection));
                };
            },
            .startsAtPress = true};
}

/// Takes in hand the front TileMap under the pointer, unless the one in hand has a tile there.
void takeUpMapAt(const ToolContext& context, const Pointer& pointer) {
    const SurfacePtr surface = surfaceOf(context.document);
    const Cell cell = surface->cellAt(pointer);
    if (context.document.selection().cells.contains(cell) || surface->geometry().map.cells.at(cell)) {
        return;
    }
    const std::vector<const Element*> hits = activeHitsAt(context, pointer);
    if (const auto map = std::ranges::find_if(hits, &Element::is<TileMap>); map != hits.end()) {
        context.document.select(Ids{(*map)->id});
    }
}

std::string_view hintFor(TileMode mode) {
    constexpr std::array<std::string_view, 7> hints{
        "Drag to paint · Shift: a rectangle · Ctrl: erase · Right-click: pick · X, Y: flip · Z: turn",
        "Drag a rectangle · Ctrl: erase · Right-click: pick",
        "Drag a line · Ctrl: erase · Right-click: pick",
        "Click to fill the cells that are like this one · Ctrl: erase them · Right-click: pick",
        "Drag to erase · Shift: a rectangle · Right-click: pick",
        "Click a tile, or drag a block, to paint with it",
        "Drag a box of cells · Drag it to move them · Ctrl+C, then Ctrl+V: paint with them · Delete: clear "
        "them"};
    return hints[static_cast<std::size_t>(mode)];
}

/// Says why a stroke here may not do what the designer expects. Blank if there is no such reason.
std::string cautionAt(const ToolContext& context, const TileSurface& surface, const Pointer& pointer,
                      bool erases) {
    const TileMap& map = surface.geometry().map;
    if (!erases) {
        return map.collision == TileCollision::None
                   ? "This TileMap is only a picture: its Collision is None · "
                   : "";
    }
    const bool isOnOtherMap = !map.cells.at(surface.cellAt(pointer)) &&
                              std::ranges::any_of(activeHitsAt(context, pointer), &Element::is<TileMap>);
    return isOnOtherMap ? "That tile is in another TileMap: right-click it first · " : "";
}

class TilesTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        if (document.activeSpace() == Id::None) {
            return nullptr;
        }
        const TileMode mode = modeFor(context.options, pointer);
        const bool readsCells = mode == TileMode::Pick || mode == TileMode::Select;
        if (readsCells) {
            takeUpMapAt(context, pointer);
        }
        const SurfacePtr surface = surfaceOf(document);
        const Cell first = surface->cellAt(pointer);
        if (readsCells) {
            return surface->map().id == Id::None
                       ? nullptr
                       : startDrag(document, pointer,
                                   mode == TileMode::Select
                                       ? planSelecting(document, surface, first)
                                       : DragPlan{.step = picking(document, surface, first),
                                                  .startsAtPress = true});
        }
        const TileStroke stroke = strokeAt(context, *surface, pointer);
        if (!stroke.erases && stroke.brush.terrain.empty() && stroke.brush.tiles.isEmpty()) {
            emit document.notice("This tileset has no tiles to paint with: see Problems");
            return nullptr;
        }
        const std::string label = stroke.erases ? "Erase Tiles" : "Paint Tiles";
        if (mode == TileMode::Fill) {
            edit(document, label, flooding(surface, stroke, first));
            return nullptr;
        }
        return startDrag(document, pointer,
                         {.label = label,
                          .hint = "Esc: cancel",
                          .step = mode == TileMode::Rectangle
                                      ? boxing(surface, stroke, first)
                                      : tracing(surface, stroke, first, mode == TileMode::Line),
                          .startsAtPress = true});
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        const TileMode mode = modeFor(context.options, pointer);
        Overlay overlay{.hint = std::string(hintFor(mode)), .cursor = Cursor::Cross};
        const SurfacePtr surface = surfaceOf(context.document);
        if (!surface) {
            return overlay;
        }
        const CellBox selected = context.document.selection().cells;
        if (!selected.isEmpty()) {
            surface->outline(overlay, selected, Overlay::Style::Band);
        }
        if (!pointer.isOnCanvas) {
            return overlay;
        }
        const Cell cell = surface->cellAt(pointer);
        const TileStroke stroke = strokeAt(context, *surface, pointer);
        const bool paints = mode != TileMode::Pick && mode != TileMode::Select && !stroke.erases;
        const CellBox covered =
            paints && mode != TileMode::Rectangle ? stroke.footprintAt(cell) : CellBox{cell, cell};
        if (paints || stroke.erases) {
            overlay.hint.insert(0, cautionAt(context, *surface, pointer, stroke.erases));
        }
        if (paints) {
            surface->addGhosts(overlay, stroke, covered);
        }
        if (mode == TileMode::Select && selected.contains(cell)) {
            overlay.cursor = Cursor::Move;
        } else {
            surface->outline(overlay, covered, paints ? Overlay::Style::Frame : Overlay::Style::Draft);
        }
        return overlay;
    }
};

} // namespace

std::unique_ptr<Tool> makeTilesTool() {
    return std::make_unique<TilesTool>();
}

} // namespace orb
