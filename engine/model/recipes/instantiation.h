#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/recipes/prefab.h"

namespace orb {

/// Goes between the Elements of a prefab and the members of one Instance. The Instance must outlast it.
class Instantiation {
public:
    /// `space` and `ground` are the WorldSpace and the StaticBody that it is in.
    Instantiation(const Instance& instance, Id space, Id ground)
        : instance_(instance), space_(space), ground_(ground) {}

    /// Its members, parents first, and then its stand-ins.
    std::vector<Element> elements() const;
    Element standIn(Id id) const;

    /// Null if the prefab no longer has it.
    const Element* originalOf(const Member& member) const;
    /// In the prefab's coordinates, with the overrides and the world's IDs. There must be an original.
    Element unplaced(const Member& member) const;

    /// The line that would give the member as it now is, or why none could.
    Result<Member> lineFor(Member member, const Element& now) const;

private:
    Id idInWorld(Id original) const;
    /// Moves a member by a pose that turns through `angle`.
    Element moved(Element element, const Element& original, const Transform& pose, double angle) const;
    Element placed(const Member& member) const;

    const Instance& instance_;
    Id space_;
    Id ground_;
};

} // namespace orb
