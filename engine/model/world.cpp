#include "engine/model/world.h"

#include <charconv>

namespace orb {

const Element* World::find(Id id) const {
    const auto found = elements_.find(id);
    return found == elements_.end() ? nullptr : found->second.get();
}

ElementPtr World::share(Id id) const {
    const auto found = elements_.find(id);
    return found == elements_.end() ? nullptr : found->second;
}

const std::set<Id>& World::jointsOn(Id body) const {
    static const std::set<Id> none;
    const auto found = joints_.find(body);
    return found == joints_.end() ? none : found->second;
}

const std::set<Id>& World::bodiesNamed(const std::string& name) const {
    static const std::set<Id> none;
    const auto found = bodies_.find(name);
    return found == bodies_.end() ? none : found->second;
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
    const Siblings& present = siblings(element.parent);
    const auto own = present.find({element.order, element.id});
    return own == present.begin() ? nullptr : std::prev(own)->second;
}

std::int64_t World::nextOrder(Id parent) const {
    const Siblings& present = siblings(parent);
    return present.empty() ? 0 : present.rbegin()->second->order + orderStep;
}

void World::put(ElementPtr element) {
    ElementPtr& slot = elements_[element->id];
    const bool staysInPlace = slot && slot->parent == element->parent && slot->order == element->order;
    if (staysInPlace && !slot->is<Joint>() && slot->name == element->name) {
        children_[element->parent].at({element->order, element->id}) = element.get();
    } else {
        if (slot) {
            unlink(*slot);
        }
        link(*element);
    }
    slot = std::move(element);
}

void World::erase(Id id) {
    const auto found = elements_.find(id);
    if (found != elements_.end()) {
        unlink(*found->second);
        elements_.erase(found);
    }
}

const World::Siblings& World::siblings(Id parent) const {
    static const Siblings none;
    const auto found = children_.find(parent);
    return found == children_.end() ? none : found->second;
}

void World::link(const Element& element) {
    Siblings& present = children_[element.parent];
    present.emplace_hint(present.end(), std::pair(element.order, element.id), &element);
    if (element.is<Joint>()) {
        joints_[element.as<Joint>().bodyA].insert(element.id);
        joints_[element.as<Joint>().bodyB].insert(element.id);
    } else if (isBodyKind(element.kind()) && !element.name.empty()) {
        bodies_[element.name].insert(element.id);
    }
}

void World::unlink(const Element& element) {
    const auto removeFrom = [](auto& groups, const auto& group, const auto& member) {
        groups[group].erase(member);
        if (groups[group].empty()) {
            groups.erase(group);
        }
    };
    removeFrom(children_, element.parent, std::pair(element.order, element.id));
    if (element.is<Joint>()) {
        removeFrom(joints_, element.as<Joint>().bodyA, element.id);
        removeFrom(joints_, element.as<Joint>().bodyB, element.id);
    } else if (isBodyKind(element.kind()) && !element.name.empty()) {
        removeFrom(bodies_, element.name, element.id);
    }
}

} // namespace orb
