#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/recipes/resizing.h"

namespace orb {

/// Converts between the Elements of a prefab and the members of one Instance, which must outlive this object.
class Instantiation {
public:
    /// `space` and `ground` are the WorldSpace and the StaticBody of the Instance's Layer.
    Instantiation(const Instance& instance, Id space, Id ground)
        : instance_(instance), space_(space), ground_(ground) {}

    /// Returns the Instance's members, parents first, and then its stand-ins.
    std::vector<Element> elements() const;
    Element standIn(Id id) const;

    /// Returns the prefab's Element for `member`, or null if the prefab no longer has it.
    const Element* originalOf(const Member& member) const;
    /// Returns the member in the prefab's coordinates, with its overrides and the world's IDs. The prefab
    /// must still have the member's original.
    Element unplaced(const Member& member) const;

    /// Returns `member` with the overrides that would produce `now`, or the reason why none could.
    Result<Member> memberMatching(Member member, const Element& now) const;

private:
    Id idInWorld(Id original) const;
    /// Moves a member by a pose that turns through `angle`.
    Element moved(Element element, const Element& original, const Transform& pose, double angle) const;
    /// What the Instance does to the size of one of its prefab's Elements.
    Resizing resizingOf(const Element& original) const;
    Element placed(const Member& member) const;

    const Instance& instance_;
    Id space_;
    Id ground_;
};

} // namespace orb
