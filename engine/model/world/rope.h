#pragma once

#include "engine/model/elements/element.h"

#include <functional>

namespace orb {

inline constexpr IdRange ropeIds{7'000'000, 7'999'999};
inline constexpr int mostRopeLinks = 200;

enum class RopeKind { Rope, Chain, Bridge };

inline constexpr std::array<std::string_view, 3> ropeKindNames{"Rope", "Chain", "Bridge"};

/// A rope, a chain or a bridge. Its links and hinges are ordinary Elements whose `recipe` is the Rope's ID.
struct Rope {
    static constexpr std::string_view tag = "Rope";

    Id id = Id::None;
    std::string name;
    RopeKind kind = RopeKind::Rope;
    Id bodyA = Id::None; ///< What `from` is tied to. `Id::None` leaves that end free.
    Id bodyB = Id::None;
    Vec2 from; ///< In world coordinates, as `to` and `waypoints` are.
    Vec2 to;
    Points waypoints;
    double slack = 0; ///< In percent.
    int links = 10;
    std::optional<double> thickness;
    std::optional<double> linkMass;
    double maxForce = infinity;
    std::string texture;
    bool visible = true;
    bool locked = false;
    std::string group;
    /// The IDs of its products. Those of one kind are in order from `from`, and the last Joint is the one at
    /// `to`.
    std::vector<Id> parts;
    Markup markup;

    std::int64_t order = 0; ///< The `order` of the first link. It is not saved.

    bool operator==(const Rope&) const = default;

    /// `from`, the waypoints and `to`.
    Points route() const;
    void setRoute(const Points& route);

    std::vector<Id> partsOfKind(Kind wanted) const;
};

using RopePtr = std::shared_ptr<const Rope>;

const Table<Rope>& tableOf(const Rope& rope);

/// The Rope's Name, or its Type if it has no Name.
std::string titleOf(const Rope& rope);

/// Gives the Rope as many `parts` as its links need. `newId` gets the kind, and the last ID of that kind or
/// `Id::None`.
void fitParts(Rope& rope, const std::function<Id(Kind, Id)>& newId);

/// Maps every ID that the Rope holds, including its own.
void remapIds(Rope& rope, const std::function<Id(Id)>& mapping);

} // namespace orb
