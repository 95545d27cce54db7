#include "editor/core/operations/geometry/boxes.h"

#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

bool isAnonymous(const Element& element) {
    return element.name.empty() && element.meta.empty() && element.className.empty() &&
           element.properties.empty() && !hasLogic(element) && element.recipe == Id::None &&
           element.visible && !element.locked;
}

/// The cells between all the edges of some boxes.
class Lattice {
public:
    explicit Lattice(const std::vector<Rect>& boxes) {
        constexpr std::size_t mostCells = 16'000'000;
        std::set<double> xs;
        std::set<double> ys;
        for (const Rect& box : boxes) {
            xs.insert({tidy(box.left), tidy(box.right)});
            ys.insert({tidy(box.top), tidy(box.bottom)});
        }
        if (xs.size() * ys.size() > mostCells) {
            Transaction::refuse("These are too many boxes to merge at once");
        }
        xs_.assign(xs.begin(), xs.end());
        ys_.assign(ys.begin(), ys.end());
        cells_.resize(xs_.size() * ys_.size());
    }

    void fill(const Rect& box, bool isSolid) {
        for (std::size_t y = indexIn(ys_, box.top); y < indexIn(ys_, box.bottom); ++y) {
            std::fill(cell(indexIn(xs_, box.left), y), cell(indexIn(xs_, box.right), y), isSolid);
        }
    }

    /// Returns boxes that cover the solid cells, and empties the lattice. Each box is as wide as it can be,
    /// so that a floor has no seam.
    std::vector<Rect> takeBoxes() {
        std::vector<Rect> boxes;
        for (std::size_t y = 0; y < ys_.size(); ++y) {
            for (std::size_t x = 0; x < xs_.size(); ++x) {
                if (*cell(x, y)) {
                    boxes.push_back(boxFrom(x, y));
                    fill(boxes.back(), false);
                }
            }
        }
        return boxes;
    }

private:
    static std::size_t indexIn(const std::vector<double>& edges, double at) {
        return static_cast<std::size_t>(std::ranges::lower_bound(edges, tidy(at)) - edges.begin());
    }

    std::vector<bool>::iterator cell(std::size_t x, std::size_t y) {
        return cells_.begin() + static_cast<std::ptrdiff_t>(y * xs_.size() + x);
    }

    Rect boxFrom(std::size_t left, std::size_t top) {
        std::size_t right = left;
        while (*cell(right, top)) {
            ++right;
        }
        const auto isSameRun = [&](std::size_t y) {
            return std::all_of(cell(left, y), cell(right, y), std::identity()) && !*cell(right, y) &&
                   (left == 0 || !*cell(left - 1, y));
        };
        std::size_t bottom = top + 1;
        while (isSameRun(bottom)) {
            ++bottom;
        }
        return {xs_[left], ys_[top], xs_[right], ys_[bottom]};
    }

    std::vector<double> xs_;
    std::vector<double> ys_;
    std::vector<bool> cells_; ///< The last row and column stay empty.
};

void setBox(Transaction& edit, Id shape, const Rect& box) {
    edit.modify(shape, [&](Element& element) {
        element.position = tidy(box.centre());
        setPoints(element.as<Shape>(), tidy(Transform::translation(-element.position).map(box.corners())));
    });
}

} // namespace

std::optional<Rect> plainBoxOf(const World& world, const Element& item) {
    if (!item.is<Shape>() || !isAnonymous(item) || !world.at(item.parent).is<StaticBody>()) {
        return std::nullopt;
    }
    const auto& shape = item.as<Shape>();
    const auto stretchesWell = [&](const Element* sprite) {
        const auto& look = sprite->as<Sprite>();
        return isAnonymous(*sprite) && followsShape(*sprite, item) && world.children(sprite->id).empty() &&
               look.text.empty() && (look.tileSize || look.texture.empty());
    };
    const Rect box = boundsOf(shape.points);
    const bool isUpright = shape.type == ShapeType::Polygon && shape.points.size() == 4 &&
                           std::abs(signedArea(shape.points) - box.width() * box.height()) < 1e-6;
    return isUpright && std::ranges::all_of(world.children(item.id), stretchesWell)
               ? std::optional(localFrame(item).bounds(shape.points))
               : std::nullopt;
}

bool areAlike(const World& world, const Element& box, const World& otherWorld, const Element& other) {
    Shape shape = box.as<Shape>();
    shape.points = other.as<Shape>().points;
    const auto looksAlike = [](const Element* a, const Element* b) {
        return a->data == b->data && a->size == b->size;
    };
    return shape == other.as<Shape>() && box.group == other.group &&
           std::ranges::equal(world.children(box.id), otherWorld.children(other.id), looksAlike);
}

void mergeBoxes(Transaction& edit, const Ids& boxes, const std::vector<Rect>& added,
                const std::vector<Rect>& holes) {
    const World& world = edit.world();
    std::vector<Rect> rects;
    std::ranges::transform(boxes, std::back_inserter(rects),
                           [&](Id id) { return *plainBoxOf(world, world.at(id)); });
    rects.insert(rects.end(), added.begin(), added.end());
    const std::size_t solids = rects.size();
    rects.insert(rects.end(), holes.begin(), holes.end());
    Lattice lattice(rects);
    for (std::size_t i = 0; i < rects.size(); ++i) {
        lattice.fill(rects[i], i < solids);
    }
    const std::vector<Rect> merged = lattice.takeBoxes();
    for (std::size_t i = 0; i < merged.size(); ++i) {
        setBox(edit, i < boxes.size() ? boxes[i] : duplicate(edit, {boxes.front()}).front(), merged[i]);
    }
    if (merged.size() < boxes.size()) {
        removeElements(edit, {boxes.begin() + std::ssize(merged), boxes.end()});
    }
}

void mergeLikeBoxes(Transaction& edit, const Ids& roots) {
    const World& world = edit.world();
    std::vector<Ids> sets;
    for (const Id id : roots) {
        const Element& box = world.at(id);
        if (plainBoxOf(world, box)) {
            const auto set = std::ranges::find_if(sets, [&](const Ids& each) {
                return world.at(each.front()).parent == box.parent &&
                       areAlike(world, box, world, world.at(each.front()));
            });
            (set == sets.end() ? sets.emplace_back() : *set).push_back(id);
        }
    }
    std::erase_if(sets, [](const Ids& set) { return set.size() < 2; });
    if (sets.empty()) {
        Transaction::refuse("Select upright static boxes that look alike and have no Names");
    }
    for (const Ids& set : sets) {
        mergeBoxes(edit, set);
    }
}

} // namespace orb
