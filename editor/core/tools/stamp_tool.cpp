#include "editor/core/operations/layout/stamp.h"
#include "editor/core/operations/tiles/cell_sets.h"
#include "editor/core/tools/drag.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

/// Adds the cells on the line between `from` and `to`, or with `fills` the whole rectangle. Stops just past
/// `Stamping::mostCells`.
void addCells(std::set<Cell>& cells, Cell from, Cell to, bool fills) {
    if (!fills) {
        const std::vector<Cell> line = cellsOnLine(from, to, Stamping::mostCells + 1);
        cells.insert(line.begin(), line.end());
    }
    for (int y = std::min(from.y, to.y);
         fills && y <= std::max(from.y, to.y) && cells.size() <= Stamping::mostCells; ++y) {
        for (int x = std::min(from.x, to.x);
             x <= std::max(from.x, to.x) && cells.size() <= Stamping::mostCells; ++x) {
            cells.insert({x, y});
        }
    }
}

/// Uses the selection as its brush, and keeps that brush until something else is selected.
class StampTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        if (!takeUpBrush(context) || context.document.activeSpace() == Id::None) {
            return nullptr;
        }
        const auto stamping =
            std::make_shared<const Stamping>(context.document, *brush_, cornerAt(context, pointer));
        const Cell first = stamping->cellAt(pointer.at);
        const auto step = [=, trail = std::set<Cell>(), last = first](
                              const Pointer& now, Overlay& overlay) mutable -> Transaction::Operation {
            const Cell cell = stamping->cellAt(now.at);
            addCells(trail, std::exchange(last, cell), cell, false);
            std::set<Cell> cells = now.shift ? std::set<Cell>() : trail;
            addCells(cells, now.shift ? first : cell, cell, true);
            overlay.addBox(stamping->boxOf(cell), Overlay::Style::Frame);
            overlay.readout = now.shift ? fmt::format("{} × {}", std::abs(cell.x - first.x) + 1,
                                                      std::abs(cell.y - first.y) + 1)
                                        : "";
            return [=, cells = std::move(cells)](Transaction& edit) {
                if (cells.size() > Stamping::mostCells) {
                    Transaction::refuse(fmt::format("One stroke takes up to {} cells", Stamping::mostCells));
                }
                pointer.ctrl ? stamping->erase(edit, cells) : stamping->paint(edit, cells);
                edit.select(Selection());
            };
        };
        return startDrag(context.document, pointer,
                         {.label = pointer.ctrl ? "Erase" : "Stamp",
                          .hint = "Shift: fill a box · Esc: cancel",
                          .step = step,
                          .startsAtPress = true});
    }

    GesturePtr doubleClick(const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return nullptr;
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        if (!takeUpBrush(context)) {
            return {.hint = "Select what to paint with · E: paint tiles"};
        }
        Overlay overlay{.hint = "Drag to paint on the grid · Shift: fill a box · Ctrl: erase",
                        .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            const Vec2 corner = cornerAt(context, pointer);
            overlay.addBox(Rect::between(corner, corner + brush_->size),
                           pointer.ctrl ? Overlay::Style::Draft : Overlay::Style::Band);
        }
        return overlay;
    }

private:
    bool takeUpBrush(const ToolContext& context) {
        constexpr std::size_t mostItems = 2000;
        const IdSet& selected = context.document.selection().ids;
        if (!selected.empty() && std::exchange(revision_, context.document.revision()) != revision_) {
            const Ids roots = selected.size() > mostItems ? Ids() : rootsOf(context.world(), selected);
            brush_ =
                roots.empty()
                    ? std::nullopt
                    : std::optional(brushFrom(context.world(), roots, context.world().settings.gridSize));
        }
        return brush_.has_value();
    }

    /// Returns the brush's corner, on the grid, that puts the pointer near the middle of the brush.
    Vec2 cornerAt(const ToolContext& context, const Pointer& pointer) const {
        const double grid = context.world().settings.gridSize;
        const Vec2 corner = (pointer.at - brush_->size / 2) / grid;
        return Vec2{std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)} * grid;
    }

    std::optional<Brush> brush_;
    std::uint64_t revision_ = 0; ///< The revision of the document that the brush is from.
};

} // namespace

std::unique_ptr<Tool> makeStampTool() {
    return std::make_unique<StampTool>();
}

} // namespace orb
