#include "engine/model/world/world.h"

#include <charconv>

namespace orb {

namespace {

template <class Key>
const std::set<Id>& groupIn(const SharedMap<Key, std::set<Id>>& groups, const Key& key) {
    static const std::set<Id> none;
    const std::set<Id>* group = groups.find(key);
    return group == nullptr ? none : *group;
}

template <class Key>
void removeFromGroup(SharedMap<Key, std::set<Id>>& groups, const Key& key, Id member) {
    std::set<Id>& group = groups.edit(key);
    group.erase(member);
    if (group.empty()) {
        groups.erase(key);
    }
}

/// Whether every index of a World has `a` and `b` under the same keys.
bool areIndexedAlike(const Element& a, const Element& b) {
    const auto endsOf = [](const Element& element) {
        const auto* joint = std::get_if<Joint>(&element.data);
        return joint != nullptr ? std::pair(joint->bodyA, joint->bodyB) : std::pair(Id::None, Id::None);
    };
    return a.parent == b.parent && a.order == b.order && a.name == b.name && endsOf(a) == endsOf(b);
}

} // namespace

const Element* World::find(Id id) const {
    const ElementPtr* element = elements_.find(id);
    return element == nullptr ? nullptr : element->get();
}

const Element& World::at(Id id) const {
    const Element* element = find(id);
    ORB_EXPECT(element != nullptr);
    return *element;
}

ElementPtr World::share(Id id) const {
    const ElementPtr* element = elements_.find(id);
    return element == nullptr ? nullptr : *element;
}

const std::set<Id>& World::jointsOn(Id body) const {
    return groupIn(joints_, body);
}

const std::set<Id>& World::bodiesNamed(const std::string& name) const {
    return groupIn(bodies_, name);
}

const Element* World::soleBodyNamed(const std::string& name) const {
    const std::set<Id>& ids = bodiesNamed(name);
    if (ids.empty() && name.starts_with('#')) {
        int id = 0;
        std::from_chars(name.data() + 1, name.data() + name.size(), id);
        const Element* body = find(static_cast<Id>(id));
        return body != nullptr && isBodyKind(body->kind()) && name == nameById(body->id) ? body : nullptr;
    }
    return ids.size() == 1 ? find(*ids.begin()) : nullptr;
}

std::string World::nameInBlock(Id body) const {
    return bodiesNamed(at(body).name).size() == 1 ? at(body).name : nameById(body);
}

const Element* World::previous(const Element& element) const {
    return siblings(element.parent).before(element);
}

std::int64_t World::nextOrder(Id parent) const {
    const Siblings& present = siblings(parent);
    return present.isEmpty() ? 0 : present.last().order + orderStep;
}

void World::put(ElementPtr element) {
    ORB_EXPECT(element != nullptr);
    ElementPtr& slot = elements_.edit(element->id);
    if (!slot) {
        ++size_;
        link(element);
    } else if (areIndexedAlike(*slot, *element)) {
        children_.edit(element->parent).put(element);
    } else {
        unlink(*slot);
        link(element);
    }
    slot = std::move(element);
}

void World::erase(Id id) {
    if (const Element* element = find(id)) {
        unlink(*element);
        elements_.erase(id);
        --size_;
    }
}

const Siblings& World::siblings(Id parent) const {
    static const Siblings none;
    const Siblings* found = children_.find(parent);
    return found == nullptr ? none : *found;
}

void World::link(const ElementPtr& element) {
    children_.edit(element->parent).put(element);
    if (const auto* joint = std::get_if<Joint>(&element->data)) {
        joints_.edit(joint->bodyA).insert(element->id);
        joints_.edit(joint->bodyB).insert(element->id);
    } else if (isBodyKind(element->kind()) && !element->name.empty()) {
        bodies_.edit(element->name).insert(element->id);
    }
}

void World::unlink(const Element& element) {
    Siblings& present = children_.edit(element.parent);
    present.erase(element);
    if (present.isEmpty()) {
        children_.erase(element.parent);
    }
    if (const auto* joint = std::get_if<Joint>(&element.data)) {
        removeFromGroup(joints_, joint->bodyA, element.id);
        removeFromGroup(joints_, joint->bodyB, element.id);
    } else if (isBodyKind(element.kind()) && !element.name.empty()) {
        removeFromGroup(bodies_, element.name, element.id);
    }
}

} // namespace orb
