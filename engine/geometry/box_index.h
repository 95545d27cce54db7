#pragma once

#include "engine/geometry/rect.h"

#include <memory>
#include <utility>

namespace orb {

/// Finds, among many keyed boxes, those that meet an area.
class BoxIndex {
public:
    using Key = int;

    BoxIndex();
    ~BoxIndex();
    BoxIndex(BoxIndex&& other) noexcept;
    BoxIndex& operator=(BoxIndex&& other) noexcept;

    /// Adds or moves a box; `Rect::none()` removes it. The tree catches up at the next query, so
    /// that many changes cost one rebuild.
    void set(Key key, const Rect& box);

    /// Returns `Rect::none()` for an unknown key.
    Rect boxOf(Key key) const;

    /// Returns the keys of the boxes that meet `area`, in no particular order.
    std::vector<Key> query(const Rect& area) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace orb
