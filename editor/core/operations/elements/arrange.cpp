#include "editor/core/operations/elements/arrange.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

void setPlace(Transaction& edit, Id id, Id parent, std::int64_t order) {
    if (const Element& element = edit.world().at(id); element.parent == parent && element.order == order) {
        return;
    }
    edit.modify(id, [&](Element& element) {
        element.parent = parent;
        element.order = order;
    });
}

void placeBefore(Transaction& edit, const Ids& ids, Id parent, Id next) {
    const World& world = edit.world();
    const IdSet moving(ids.begin(), ids.end());
    const Element* previous = nullptr;
    Ids following;
    bool isPast = false;
    if (next != Id::None) {
        for (const Element* sibling : world.children(parent)) {
            isPast = isPast || sibling->id == next;
            if (moving.contains(sibling->id)) {
                continue;
            }
            if (isPast) {
                following.push_back(sibling->id);
            } else {
                previous = sibling;
            }
        }
    }
    const auto count = static_cast<std::int64_t>(ids.size());
    std::int64_t step = World::orderStep;
    std::int64_t order = world.nextOrder(parent);
    if (!following.empty()) {
        const std::int64_t limit = world.at(following.front()).order;
        const std::int64_t room = previous != nullptr ? (limit - previous->order) / (count + 1) : step;
        if (room > 0) {
            step = room;
            order = limit - count * step;
            following.clear();
        }
    }
    // With no room between the neighbours, the siblings that follow move to the end too.
    for (const Ids* group : {&ids, &std::as_const(following)}) {
        for (const Id id : *group) {
            setPlace(edit, id, parent, order);
            order += step;
        }
    }
}

/// Swaps each of `ids` with the unselected sibling beside it.
void stepPastNeighbours(Transaction& edit, const Ids& ids, Id parent, bool isForward) {
    const IdSet moving(ids.begin(), ids.end());
    std::vector<const Element*> places;
    std::ranges::copy(edit.world().children(parent), std::back_inserter(places));
    if (isForward) {
        std::ranges::reverse(places);
    }
    std::vector<const Element*> sequence = places;
    for (std::size_t i = 1; i < sequence.size(); ++i) {
        if (moving.contains(sequence[i]->id) && !moving.contains(sequence[i - 1]->id)) {
            std::swap(sequence[i], sequence[i - 1]);
        }
    }
    for (std::size_t i = 0; i < sequence.size(); ++i) {
        setPlace(edit, sequence[i]->id, parent, places[i]->order);
    }
}

/// A Sprite that only covered its Shape needs a size of its own once it leaves.
void giveOwnSize(Transaction& edit, const Element& sprite, const Element& parent) {
    const Rect area = spriteRect(sprite, parent);
    if (!(area.width() > 0 && area.height() > 0)) {
        return;
    }
    edit.modify(sprite.id, [&](Element& element) {
        element.size = tidy(area.size());
        element.as<Sprite>().pivot = tidy(Vec2{-area.left / area.width(), -area.top / area.height()});
    });
}

/// Returns the pairs of Bodies that the physics block ties together, in both directions.
std::unordered_multimap<Id, Id> bondsOf(const World& world) {
    std::unordered_multimap<Id, Id> bonds;
    const auto add = [&](const std::string& one, const std::string& other) {
        const Element* a = world.soleBodyNamed(one);
        const Element* b = world.soleBodyNamed(other);
        if (a != nullptr && b != nullptr) {
            bonds.insert({{a->id, b->id}, {b->id, a->id}});
        }
    };
    for (const Constraint& constraint : world.settings.physics.constraints) {
        add(constraint.a, constraint.b);
    }
    for (const Fracture& fracture : world.settings.physics.fractures) {
        for (const Piece& piece : fracture.pieces) {
            add(fracture.body, piece.body);
        }
    }
    return bonds;
}

} // namespace

IdSet connectedItemsOf(const World& world, const Ids& ids) {
    IdSet found;
    Ids waiting;
    for (const Id id : ids) {
        waiting.push_back(itemOf(world, id)->id);
    }
    const std::unordered_multimap<Id, Id> bonds = bondsOf(world);
    const Grouping grouping(world, {});
    IdSet instances{Id::None};
    while (!waiting.empty()) {
        const Element& item = world.at(waiting.back());
        waiting.pop_back();
        if (item.is<StaticBody>() || !found.insert(item.id).second) {
            continue;
        }
        waiting.insert(waiting.end(), world.jointsOn(item.id).begin(), world.jointsOn(item.id).end());
        for (auto [bond, end] = bonds.equal_range(item.id); bond != end; ++bond) {
            waiting.push_back(bond->second);
        }
        if (instances.insert(item.recipe).second) {
            std::ranges::copy(grouping.itemsOf({.recipe = item.recipe}), std::back_inserter(waiting));
        }
        if (item.is<Joint>()) {
            waiting.insert(waiting.end(), {item.as<Joint>().bodyA, item.as<Joint>().bodyB});
        }
    }
    return found;
}

void restack(Transaction& edit, const Ids& roots, Restack how) {
    const World& world = edit.world();
    std::map<Id, Ids> byParent;
    for (const Id id : roots) {
        byParent[world.at(id).parent].push_back(id);
    }
    for (const auto& [parent, ids] : byParent) {
        const auto siblings = world.children(parent);
        if (how == Restack::Front) {
            const bool isThere = std::ranges::equal(siblings | std::views::drop(siblings.size() - ids.size()),
                                                    ids, {}, &Element::id);
            if (!isThere) {
                placeBefore(edit, ids, parent, Id::None);
            }
        } else if (how == Restack::Back) {
            const bool isThere =
                std::ranges::equal(siblings | std::views::take(ids.size()), ids, {}, &Element::id);
            if (!isThere) {
                placeBefore(edit, ids, parent, siblings.front()->id);
            }
        } else {
            stepPastNeighbours(edit, ids, parent, how == Restack::Forward);
        }
    }
}

Result<> checkReparent(const World& world, const Ids& roots, Id parent) {
    const Element& holder = world.at(parent);
    for (const Id id : roots) {
        const Element& element = world.at(id);
        if (!canHold(holder.kind(), element.kind())) {
            return failure("A {} cannot hold a {}", nameOf(holder.kind()), nameOf(element.kind()));
        }
        if (isWithin(world, parent, id)) {
            return failure("An Element cannot be put inside itself");
        }
    }
    return {};
}

void reparent(Transaction& edit, const Ids& roots, Id parent, Id next) {
    const World& world = edit.world();
    if (const Result<> allowed = checkReparent(world, roots, parent); !allowed) {
        Transaction::refuse(allowed.error());
    }
    if (world.at(parent).is<WorldSpace>()) {
        moveToLayer(edit, roots, parent, cameraOf(world));
    } else {
        const Transform toParent = frameOf(world, parent).inverse();
        for (const Id id : roots) {
            const Element& element = world.at(id);
            if (element.parent == parent) {
                continue;
            }
            if (const Element& old = world.at(element.parent);
                element.is<Sprite>() && followsShape(element, old) && !world.at(parent).is<Shape>()) {
                giveOwnSize(edit, element, old);
            }
            const Transform map = toParent * frameOf(world, element.parent);
            setPlace(edit, id, parent, world.nextOrder(parent));
            if (!world.at(parent).is<StaticBody>() && !element.group.empty()) {
                edit.modify(id, [](Element& part) { part.group.clear(); });
            }
            transformPart(edit, id, map);
            // Descendants may now be nested too deep, and only touched Elements are checked.
            Ids below;
            forEachInTree(world, world.at(id), [&](const Element& part) { below.push_back(part.id); });
            for (const Id part : below) {
                edit.put(world.at(part));
            }
        }
    }
    placeBefore(edit, roots, parent, next);
}

void moveToLayer(Transaction& edit, const Ids& roots, Id space, Vec2 camera) {
    std::map<Id, Ids> bySource;
    const World& world = edit.world();
    const Id ground = staticBodyOf(world, space);
    for (const Id id : rootsOf(world, connectedItemsOf(world, roots))) {
        if (spaceOf(world, id) == space) {
            continue;
        }
        bySource[spaceOf(world, id)].push_back(id);
        edit.modify(id, [&](Element& element) {
            element.parent = canHold(Kind::WorldSpace, element.kind()) ? space : ground;
            element.order = world.nextOrder(element.parent);
            if (auto* joint = std::get_if<Joint>(&element.data)) {
                for (Id* end : {&joint->bodyA, &joint->bodyB}) {
                    *end = world.at(*end).is<StaticBody>() ? ground : *end;
                }
            }
        });
    }
    for (const auto& [source, ids] : bySource) {
        transformElements(edit, ids, {betweenLayers(world, source, space, camera)});
    }
}

} // namespace orb
