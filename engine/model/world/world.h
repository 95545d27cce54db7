#pragma once

#include "engine/base/contract.h"
#include "engine/base/shared_map.h"
#include "engine/model/elements/element.h"
#include "engine/model/world/siblings.h"
#include "engine/model/world/world_settings.h"

#include <map>
#include <ranges>
#include <set>
#include <unordered_map>
#include <utility>

namespace orb {

/// A level: its settings and its Elements. A copy shares the Elements and their indexes, so its cost does not
/// grow with their number, and another thread may use it. It stores what it is given; `validity.h` has the
/// rules.
class World {
public:
    /// The gap that `nextOrder` leaves between siblings, so that other Elements can be put between them.
    static constexpr std::int64_t orderStep = std::int64_t{1} << 24;

    WorldSettings settings;

    std::size_t size() const { return size_; }

    bool contains(Id id) const { return elements_.find(id) != nullptr; }

    /// Returns null if no Element has `id`. Pointers and references last until that Element is replaced.
    const Element* find(Id id) const;

    /// The Element must exist.
    const Element& at(Id id) const;

    ElementPtr share(Id id) const;

    /// Pointers to the children of `parent`, in document order. Later changes do not show in the view.
    Siblings::View children(Id parent) const { return siblings(parent).view(); }

    /// Pointers to every Element, in no particular order. Later changes to the world do not show in the view.
    auto elements() const { return elements_.values(); }

    /// The Joints that have this Body at either end.
    const std::set<Id>& jointsOn(Id body) const;

    /// The Bodies and StaticBodies called `name`. A blank name matches nothing.
    const std::set<Id>& bodiesNamed(const std::string& name) const;

    /// Returns null unless exactly one Body is called `name`. Also accepts a name made by `nameById`.
    const Element* soleBodyNamed(const std::string& name) const;

    /// "#1000001": how the physics block names a Body whose own Name would not tell it apart.
    static std::string nameById(Id body) { return '#' + std::to_string(toInt(body)); }

    static bool isNameById(std::string_view name) {
        return name.size() > 1 && name[0] == '#' &&
               name.find_first_not_of("0123456789", 1) == std::string_view::npos;
    }

    /// How the physics block refers to `body`: by its Name if that is unique, and otherwise by `nameById`.
    std::string nameInBlock(Id body) const;

    /// The sibling just before an Element of this world, or null.
    const Element* previous(const Element& element) const;
    /// The `order` that puts a new child last.
    std::int64_t nextOrder(Id parent) const;

    /// Adds an Element, or replaces the one with its ID.
    void put(ElementPtr element);

    void put(Element element) { put(std::make_shared<const Element>(std::move(element))); }

    /// Removes only the Element `id`. The caller must remove its children and Joints.
    void erase(Id id);

private:
    const Siblings& siblings(Id parent) const;
    void link(const ElementPtr& element);
    void unlink(const Element& element);

    SharedMap<Id, ElementPtr> elements_;
    SharedMap<Id, Siblings> children_;
    SharedMap<Id, std::set<Id>> joints_;
    SharedMap<std::string, std::set<Id>> bodies_; ///< Body IDs by Name.
    std::size_t size_ = 0;
};

} // namespace orb
