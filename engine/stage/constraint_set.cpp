#include "engine/stage/constraint_set.h"

#include "engine/model/mechanics/constraints.h"
#include "engine/model/placement/placement.h"
#include "engine/stage/stage.h"

namespace orb {

void ConstraintSet::add(Constraint constraint, Id a, Id b) {
    const auto tie = static_cast<Id>(--lastTie_);
    const std::array isForOneBody{a != Id::None || World::isNameById(constraint.a),
                                  b != Id::None || World::isNameById(constraint.b)};
    entries_.emplace(tie, Entry{std::move(constraint), {a, b}, isForOneBody});
    for (const Id body : {a, b}) {
        if (body != Id::None) {
            tiesOn_.emplace(body, tie);
        }
    }
    mayTakeHold_ = true;
}

void ConstraintSet::letGo(Id body) {
    for (const Id tie : tiesOf(body)) {
        Entry& entry = entries_.at(tie);
        if (entry.isForOneBody[entry.bodies[0] == body ? 0 : 1]) {
            remove(tie);
            continue;
        }
        if (entry.space != Id::None) {
            untie(tie, entry);
        }
        std::ranges::replace(entry.bodies, body, Id::None);
        tiesOn_.erase({body, tie});
        mayTakeHold_ = true;
    }
}

void ConstraintSet::suspend(Id body) {
    for (const Id tie : tiesOf(body)) {
        if (Entry& entry = entries_.at(tie); entry.space != Id::None) {
            entry.constraint = asItStands(tie, entry);
            untie(tie, entry);
        }
    }
}

std::vector<Id> ConstraintSet::tiedTo(Id body) const {
    std::vector<Id> others;
    for (const Id tie : tiesOf(body)) {
        const auto [a, b] = entries_.at(tie).bodies;
        others.push_back(a == body ? b : a);
    }
    return others;
}

std::vector<Id> ConstraintSet::tiesOf(Id body) const {
    std::vector<Id> ties;
    for (auto each = tiesOn_.lower_bound({body, static_cast<Id>(lastTie_)});
         each != tiesOn_.end() && each->first == body; ++each) {
        ties.push_back(each->second);
    }
    return ties;
}

void ConstraintSet::remove(Id tie) {
    Entry& entry = entries_.at(tie);
    if (entry.space != Id::None) {
        untie(tie, entry);
    }
    for (const Id body : entry.bodies) {
        tiesOn_.erase({body, tie});
    }
    entries_.erase(tie);
}

void ConstraintSet::untie(Id tie, Entry& entry) {
    stage_.simulationOf(std::exchange(entry.space, Id::None)).untie(tie);
    hasChanged_ = true;
}

void ConstraintSet::findBodies(Id tie, Entry& entry) {
    for (const auto& [body, name] : {std::pair(&entry.bodies.front(), &entry.constraint.a),
                                     std::pair(&entry.bodies.back(), &entry.constraint.b)}) {
        if (*body == Id::None) {
            *body = stage_.bodyNamed(*name);
            if (*body != Id::None) {
                tiesOn_.emplace(*body, tie);
            }
        }
    }
}

void ConstraintSet::takeHold() {
    if (!std::exchange(mayTakeHold_, false)) {
        return;
    }
    for (auto& [tie, entry] : entries_) {
        if (entry.space != Id::None) {
            continue;
        }
        findBodies(tie, entry);
        const auto [a, b] = entry.bodies;
        if (a == b || stage_.find(a) == nullptr || stage_.find(b) == nullptr) {
            continue;
        }
        const World& world = stage_.structure();
        if (world.at(a).parent == world.at(b).parent) {
            const Constraint& constraint = entry.constraint;
            Element joint = jointFor(world, constraint, a, b);
            joint.id = tie;
            entry.space = joint.parent;
            stage_.simulationOf(entry.space)
                .tie(std::move(joint), Springiness{constraint.stiffness, constraint.damping});
            hasChanged_ = true;
        }
    }
}

void ConstraintSet::snap(std::set<Id>& broken) {
    std::erase_if(broken, [&](Id id) {
        const bool isTie = entries_.contains(id);
        if (isTie) {
            remove(id);
        }
        return isTie;
    });
}

std::optional<Element> ConstraintSet::jointOf(Id tie, const Entry& entry) const {
    return entry.space != Id::None ? stage_.simulationOf(entry.space).jointNow(tie) : std::nullopt;
}

Constraint ConstraintSet::asItStands(Id tie, const Entry& entry) const {
    const World& world = stage_.structure();
    Constraint constraint = entry.constraint;
    const std::optional<Element> element = jointOf(tie, entry);
    if (!element) {
        return constraint;
    }
    const auto& joint = element->as<Joint>();
    constraint.a = world.nameInBlock(joint.bodyA);
    constraint.b = world.nameInBlock(joint.bodyB);
    if (constraint.spans()) {
        constraint.length = joint.length;
    } else {
        const Anchors anchors = anchorsOf(world, *element);
        constraint.anchor = limits::clamped(anchors.a);
        constraint.gap = limits::clamped(anchors.b - anchors.a);
        constraint.restAngle = joint.restAngle;
    }
    return constraint;
}

std::vector<Constraint> ConstraintSet::now() const {
    std::vector<Constraint> constraints;
    constraints.reserve(entries_.size());
    for (const auto& [tie, entry] : entries_) {
        constraints.push_back(asItStands(tie, entry));
    }
    return constraints;
}

bool ConstraintSet::holdsAny() const {
    return std::ranges::any_of(std::views::values(entries_),
                               [](const Entry& entry) { return entry.space != Id::None; });
}

std::vector<Element> ConstraintSet::ties() const {
    std::vector<Element> joints;
    for (const auto& [tie, entry] : entries_) {
        if (std::optional<Element> joint = jointOf(tie, entry)) {
            joints.push_back(std::move(*joint));
        }
    }
    return joints;
}

} // namespace orb
