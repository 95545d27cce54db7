#pragma once

#include "engine/model/streaming/parcel.h"

namespace orb {

class Stage;

/// Tracks where the items of one streamed Layer are. It measures only items that have moved or changed.
class ItemTracker {
public:
    struct Place {
        Id item;
        Rect box;
        double speed = 0;
        std::optional<double> radius; ///< A Body's radius. Unset until it has been measured.
    };

    ItemTracker(Stage& stage, Id space, AreaGrid grid) : stage_(stage), space_(space), grid_(grid) {}

    /// Call when an Element has been added, changed or removed.
    void noteChange(const Element& element);
    /// Measures the items that have moved or changed. The queries below answer as of the last call.
    void catchUp();

    const std::vector<Place>& bodies() const { return bodies_; }

    bool hasBody(Id id) const { return indices_.contains(id); }

    Rect boxOf(Id body) const { return bodies_[indices_.at(body)].box; }

    /// The children of the StaticBody that have no Area in the zone.
    std::vector<Place> groundOutside(const ActionZone& zone) const;

private:
    /// The first and the last of the Areas under a box.
    using Span = std::pair<Cell, Cell>;

    void measureBody(Id id);
    void measureGround(Id id);
    void remove(Id item);

    Stage& stage_;
    Id space_;
    AreaGrid grid_;
    std::vector<Place> bodies_;
    std::unordered_map<Id, std::size_t> indices_;
    /// Ground items grouped by Span, so that one test serves a whole Area.
    std::map<Span, std::map<Id, Rect>> ground_;
    std::unordered_map<Id, Span> spans_;
    std::set<Id> stale_;
};

} // namespace orb
