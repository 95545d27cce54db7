#pragma once

#include "engine/model/result.h"
#include "engine/physics/simulation.h"
#include "engine/xml/live_document.h"

#include <unordered_set>

namespace orb {

/// A world that is running, and that can be changed as it does. It keeps the physics, the index of
/// Names and the XPath document in step with every change.
class Stage {
public:
    /// New IDs count up from `idOffset` within each range.
    explicit Stage(World world, unsigned idOffset = 0) : world_(std::move(world)), idOffset_(idOffset) {}

    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// As it stands now.
    const World& world();

    /// Costs nothing, but its Bodies and Joints may be where they were some steps ago.
    const World& structure() const { return world_; }

    /// As it stands now; null if there is none. It lasts until the next call that is not const.
    const Element* find(Id id);

    /// Adds or changes an Element, if a file could hold it.
    Result<> put(Element element);

    /// That Element alone.
    void erase(Id id);

    Result<> setSettings(WorldSettings settings);
    void setCamera(Vec2 camera);

    /// None is given twice, or was in the world before, until the range is spent.
    Result<Id> newId(Kind kind);

    /// The first in document order, or `Id::None`.
    Id named(const std::string& name);

    /// Matches are in document order.
    Result<LiveDocument::Answer> query(const std::string& xpath, Id context, LiveDocument::Deadline deadline);

    /// It is made when it is first needed.
    Simulation& simulationOf(Id space);

    /// Steps each Layer that has Bodies.
    StepEvents step(const std::set<Id>& watched);

    /// The Gravity that a WorldSpace had at the start.
    std::optional<Vec2> authoredGravity(Id space) const;

    std::vector<Id> inDocumentOrder(const std::vector<Id>& ids) const;

private:
    struct Namesakes {
        std::set<Id> ids;
        Id first = Id::None; ///< None until it is asked for.
    };

    void noteChange(const Element* before, const Element* after, Id space);

    World world_;
    unsigned idOffset_;
    std::map<Id, Simulation> simulations_;
    std::set<Id> spacesWithBodies_;
    bool hasStepped_ = false;
    LiveDocument document_;
    std::optional<std::unordered_map<std::string, Namesakes>> names_;
    std::map<int, int> issued_; ///< How far each range has been gone through.
    std::unordered_set<Id> retired_;
    std::map<Id, std::optional<Vec2>> authoredGravity_; ///< Of the WorldSpaces that have been changed.
};

} // namespace orb
