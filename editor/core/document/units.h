#pragma once

#include "editor/core/document/selection.h"

#include <map>

/// A unit is a Group or an Instance: a set of items that is handled as one.
namespace orb {

/// A Group of one Layer, or an Instance.
struct Unit {
    Id space = Id::None;
    std::string group; ///< The Group's full path. For an Instance, the path of its enclosing Group.
    Id recipe = Id::None;

    auto operator<=>(const Unit&) const = default;
};

/// Whether `path` is `group` or a Group nested in it. A blank `group` contains every path.
bool isInGroup(std::string_view path, std::string_view group);
/// Returns the units that contain `item`, outermost first.
std::vector<Unit> enclosingUnits(const World& world, const Element& item);
std::string titleOf(const World& world, const Unit& unit);

/// Resolves items to the units that are selected in their place. A unit is entered while the selection is
/// only a part of it. A Grouping is valid until the world changes.
class Grouping {
public:
    Grouping(const World& world, const Selection& selection);

    const Ids& itemsOf(const Unit& unit) const;

    /// The entered units, outermost first.
    const std::vector<Unit>& entered() const { return entered_; }

    /// The path of the innermost Group that is entered, or else blank.
    std::string enteredGroup() const;

    /// Returns the outermost unit that contains `item` and is not entered, or the unit `depth` levels further
    /// in.
    std::optional<Unit> unitOf(Id item, std::size_t depth = 0) const;
    /// Returns the items of `unitOf(element, depth)`, or just `element` if there is no such unit.
    Ids wholeOf(Id element, std::size_t depth = 0) const;
    /// Whether `ids` has every item of `unit`, ignoring Joints and locked items.
    bool isCovered(const Unit& unit, const IdSet& ids) const;

private:
    const World& world_;
    std::vector<Unit> entered_;
    mutable std::map<Unit, Ids> items_;
    mutable IdSet listedSpaces_;
};

/// Returns the Instances that `roots` cover, as `Grouping::isCovered` defines it.
std::vector<InstancePtr> instancesAmong(const World& world, const Ids& roots);
/// The same for Ropes.
std::vector<RopePtr> ropesAmong(const World& world, const Ids& roots);
/// Returns the Rope of which `ids` are all, and nothing else, or null.
RopePtr soleRopeOf(const World& world, const IdSet& ids);
/// Returns `roots`, followed by the remaining items of the Instances that they cover.
Ids withWholeRecipes(const World& world, Ids roots);

} // namespace orb
