#pragma once

#include "editor/core/document/selection.h"

#include <map>

/// Groups and Instances, whose items are handled as one.
namespace orb {

/// A Group of one Layer, or an Instance.
struct Unit {
    Id space = Id::None;
    std::string group; ///< The whole path. For an Instance, that of the Group which it is in.
    Id recipe = Id::None;

    auto operator<=>(const Unit&) const = default;
};

/// Whether a path is that of `group`, or of a Group within it. All is within a blank one.
bool isInGroup(std::string_view path, std::string_view group);
/// From the outermost.
std::vector<Unit> unitsRound(const World& world, const Element& item);
std::string titleOf(const World& world, const Unit& unit);

/// Says what stands for an item, given a selection. A unit is entered while the selection is only a part of
/// it. It is good until the world changes.
class Grouping {
public:
    Grouping(const World& world, const Selection& selection);

    const Ids& itemsOf(const Unit& unit) const;

    /// From the outermost.
    const std::vector<Unit>& entered() const { return entered_; }

    /// The path of the innermost Group that is entered, or else blank.
    std::string enteredGroup() const;

    /// The outermost one round an item that is not entered. With `depth`, one that many further in.
    std::optional<Unit> unitOf(Id item, std::size_t depth = 0) const;
    /// The items of that unit; with none, the Element itself.
    Ids wholeOf(Id element, std::size_t depth = 0) const;
    /// Whether the set has all of its items, Joints and what is locked aside.
    bool isCovered(const Unit& unit, const IdSet& ids) const;

private:
    const World& world_;
    std::vector<Unit> entered_;
    mutable std::map<Unit, Ids> items_;
    mutable IdSet listedSpaces_;
};

/// The Instances that these cover.
std::vector<InstancePtr> instancesAmong(const World& world, const Ids& roots);
/// These, and then the other items of the Instances that they cover.
Ids withWholeInstances(const World& world, Ids roots);

} // namespace orb
