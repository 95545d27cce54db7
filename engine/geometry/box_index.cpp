#include "engine/geometry/box_index.h"

// Boost 1.74's R-tree includes headers that Boost itself has deprecated.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <unordered_map>

namespace orb {
namespace {

namespace geometry = boost::geometry;
using Box = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;
using Entry = std::pair<Box, BoxIndex::Key>;
using Tree = geometry::index::rtree<Entry, geometry::index::linear<16>>;

/// Clamps the coordinates, since the tree multiplies sides and must not overflow.
Box toBox(const Rect& rect) {
    const auto bounded = [](double value) { return std::isnan(value) ? 0 : std::clamp(value, -1e12, 1e12); };
    return {{bounded(rect.left), bounded(rect.top)}, {bounded(rect.right), bounded(rect.bottom)}};
}

} // namespace

struct BoxIndex::State {
    struct Move {
        Key key;
        Rect from;
        Rect to;
    };

    std::unordered_map<Key, Rect> boxes;
    Tree tree;
    std::vector<Move> moves;
    bool needsRebuild = false;

    void catchUp() {
        if (std::exchange(needsRebuild, false)) {
            std::vector<Entry> entries;
            entries.reserve(boxes.size());
            for (const auto& [key, box] : boxes) {
                entries.emplace_back(toBox(box), key);
            }
            tree = Tree(entries);
        }
        for (const Move& move : std::exchange(moves, {})) {
            if (!move.from.isNone()) {
                tree.remove({toBox(move.from), move.key});
            }
            if (!move.to.isNone()) {
                tree.insert({toBox(move.to), move.key});
            }
        }
    }
};

BoxIndex::BoxIndex() : state_(std::make_unique<State>()) {
}

BoxIndex::~BoxIndex() = default;
BoxIndex::BoxIndex(BoxIndex&& other) noexcept = default;
BoxIndex& BoxIndex::operator=(BoxIndex&& other) noexcept = default;

void BoxIndex::set(Key key, const Rect& box) {
    const Rect old = boxOf(key);
    if (old == box) {
        return;
    }
    if (box.isNone()) {
        state_->boxes.erase(key);
    } else {
        state_->boxes[key] = box;
    }

    // Packing a new tree costs about a tenth as much for each box as moving one in the old tree.
    if (state_->needsRebuild || state_->moves.size() > state_->boxes.size() / 10) {
        state_->needsRebuild = true;
        state_->moves.clear();
    } else {
        state_->moves.push_back({key, old, box});
    }
}

Rect BoxIndex::boxOf(Key key) const {
    const auto found = state_->boxes.find(key);
    return found == state_->boxes.end() ? Rect::none() : found->second;
}

std::vector<BoxIndex::Key> BoxIndex::query(const Rect& area) const {
    state_->catchUp();
    std::vector<Entry> entries;
    state_->tree.query(geometry::index::intersects(toBox(area)), std::back_inserter(entries));
    std::vector<Key> keys(entries.size());
    std::ranges::transform(entries, keys.begin(), &Entry::second);
    return keys;
}

} // namespace orb
