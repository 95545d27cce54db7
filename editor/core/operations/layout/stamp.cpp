#include "editor/core/operations/layout/stamp.h"

#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/layers.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/geometry/boxes.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

constexpr double slack = 0.01;

Ids itemsIn(const World& fragment) {
    Ids items;
    forEachItem(fragment, fragment.settings.layers.front().space,
                [&](const Element& item) { items.push_back(item.id); });
    return items;
}

bool isSameBox(const Rect& a, const Rect& b) {
    return a.grown(slack).contains(b) && b.grown(slack).contains(a);
}

} // namespace

Brush brushFrom(const World& world, const Ids& roots, double gridSize) {
    const World fragment = fragmentOf(world, roots);
    const Ids items = itemsIn(fragment);
    if (items.empty()) {
        return {fragment, std::nullopt, {gridSize, gridSize}};
    }
    const Rect bounds = boundsOf(fragment, items);
    const auto wholeCells = [&](double extent) {
        return std::max(1.0, std::ceil((extent - slack) / gridSize)) * gridSize;
    };
    const Vec2 size{wholeCells(bounds.width()), wholeCells(bounds.height())};
    World placed =
        edited(fragment, [&](Transaction& edit) {
            transformElements(edit, items, Motion::shift(Vec2{size.x / 2, size.y} - bounds.at({0.5, 1})));
        }).value_or(fragment);
    const std::optional<Rect> box =
        items.size() == 1 ? plainBoxOf(placed, placed.at(items.front())) : std::nullopt;
    if (box && isSameBox(*box, Rect::between({}, size))) {
        return {newWorld(), std::move(placed), size};
    }
    return {std::move(placed), std::nullopt, size};
}

Stamping::Stamping(const Document& document, Brush brush, Vec2 origin)
    : brush_(std::move(brush)), origin_(origin) {
    const World& world = document.world();
    const Ids own = itemsIn(brush_.things);
    std::vector<Rect> places;
    std::ranges::transform(own, std::back_inserter(places),
                           [&](Id id) { return treeBounds(brush_.things, brush_.things.at(id)); });
    const Element* model = brush_.box ? &brush_.box->at(itemsIn(*brush_.box).front()) : nullptr;
    forEachItem(world, document.activeSpace(), [&](const Element& item) {
        if (const std::optional<Rect> box = model != nullptr ? plainBoxOf(world, item) : std::nullopt;
            box && areAlike(world, item, *brush_.box, *model)) {
            likeBoxes_.emplace_back(item.id, *box);
            return;
        }
        const Rect bounds = document.index().boundsOf(item.id);
        if (bounds.isNone() || item.locked || !item.visible) {
            return;
        }
        const Cell cell = cellAt(bounds.centre());
        const Rect inCell = Transform::translation(-boxOf(cell).topLeft()).bounds(bounds.corners());
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (brush_.things.at(own[i]).kind() == item.kind() && isSameBox(places[i], inCell)) {
                stamped_[cell].push_back(item.id);
            }
        }
    });
}

Cell Stamping::cellAt(Vec2 point) const {
    const Vec2 offset = limits::clamped(point) - origin_;
    return {static_cast<int>(std::floor(offset.x / brush_.size.x)),
            static_cast<int>(std::floor(offset.y / brush_.size.y))};
}

Rect Stamping::boxOf(Cell cell) const {
    const Vec2 corner = origin_ + Vec2{cell.x * brush_.size.x, cell.y * brush_.size.y};
    return Rect::between(corner, corner + brush_.size);
}

void Stamping::paint(Transaction& edit, const std::set<Cell>& cells) const {
    constexpr std::size_t mostElements = 100'000;
    if (cells.size() * (brush_.things.size() - 2) > mostElements) {
        Transaction::refuse(fmt::format("One stroke adds up to {} Elements", mostElements));
    }
    clear(edit, cells);
    const auto stamp = [&](const World& fragment, Cell cell) {
        Ids copies = paste(edit, fragment, std::nullopt);
        transformElements(edit, copies, Motion::shift(boxOf(cell).topLeft()));
        return copies;
    };
    if (!itemsIn(brush_.things).empty()) {
        for (const Cell cell : cells) {
            stamp(brush_.things, cell);
        }
    }
    if (brush_.box) {
        const Ids boxes = likeBoxesTouching(cells);
        mergeBoxes(edit, boxes.empty() ? stamp(*brush_.box, *cells.begin()) : boxes, boxesOf(cells));
    }
}

void Stamping::erase(Transaction& edit, const std::set<Cell>& cells) const {
    clear(edit, cells);
    if (const Ids boxes = likeBoxesTouching(cells); !boxes.empty()) {
        mergeBoxes(edit, boxes, {}, boxesOf(cells));
    }
}

void Stamping::clear(Transaction& edit, const std::set<Cell>& cells) const {
    IdSet old;
    for (const Cell cell : cells) {
        if (const auto found = stamped_.find(cell); found != stamped_.end()) {
            old.insert(found->second.begin(), found->second.end());
        }
    }
    if (!old.empty()) {
        removeElements(edit, rootsOf(edit.world(), old));
    }
}

Ids Stamping::likeBoxesTouching(const std::set<Cell>& cells) const {
    Rect reach = Rect::none();
    for (const Cell cell : cells) {
        reach.include(boxOf(cell).grown(slack));
    }
    Ids ids;
    for (const auto& [id, box] : likeBoxes_) {
        if (reach.intersects(box) && std::ranges::any_of(cells, [&, &box = box](Cell cell) {
                return boxOf(cell).grown(slack).intersects(box);
            })) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<Rect> Stamping::boxesOf(const std::set<Cell>& cells) const {
    std::vector<Rect> boxes;
    std::ranges::transform(cells, std::back_inserter(boxes), [&](Cell cell) { return boxOf(cell); });
    return boxes;
}

} // namespace orb
