#include "editor/core/operations/elements/block.h"

#include "editor/core/operations/elements/joints.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

using Names = std::unordered_set<std::string>;

Names bodyNamesIn(const PhysicsBlock& physics) {
    Names names;
    forEachBodyName(physics, [&](const std::string& name) { names.insert(name); });
    return names;
}

/// Hands out "Plank 2", "Plank 3" and so on for "Plank" or "Plank 7".
class FreshNames {
public:
    explicit FreshNames(std::function<bool(const std::string&)> isTaken) : isTaken_(std::move(isTaken)) {}

    std::string like(const std::string& name) {
        const std::size_t end = name.find_last_not_of("0123456789");
        const std::string stem = end != std::string::npos && end + 1 < name.size() && name[end] == ' '
                                     ? name.substr(0, end)
                                     : name;
        int& number = last_.try_emplace(stem, 1).first->second;
        std::string fresh = name;
        while (isTaken_(fresh)) {
            fresh = fmt::format("{} {}", stem, ++number);
        }
        return fresh;
    }

private:
    std::function<bool(const std::string&)> isTaken_;
    std::unordered_map<std::string, int> last_;
};

const Element& movingBody(const World& world, Id id) {
    if (!world.contains(id) || !world.at(id).is<Body>()) {
        Transaction::refuse("That is not a Body. Make Body turns Shapes into one");
    }
    return world.at(id);
}

} // namespace

std::string nameUniquely(Transaction& edit, Id body, const std::string& stem) {
    const World& world = edit.world();
    const std::string& name = movingBody(world, body).name;
    if (world.soleBodyNamed(name) == nullptr) {
        const Names used = bodyNamesIn(world.settings.physics);
        FreshNames fresh(
            [&](const std::string& each) { return !world.bodiesNamed(each).empty() || used.contains(each); });
        edit.modify(body, [&](Element& element) { element.name = fresh.like(name.empty() ? stem : name); });
    }
    return world.at(body).name;
}

Ids withPieces(const World& world, Ids roots) {
    if (world.settings.physics.fractures.empty()) {
        return roots;
    }
    IdSet all(roots.begin(), roots.end());
    includePieces(world, all);
    for (const Id root : roots) {
        all.erase(root);
    }
    // A part that is given with its Piece would be handled twice.
    std::erase_if(roots,
                  [&](Id id) { return bodyOf(world, id) != nullptr && all.contains(bodyOf(world, id)->id); });
    std::ranges::copy(rootsOf(world, all), std::back_inserter(roots));
    return roots;
}

void addConstraint(Transaction& edit, Id a, Id b) {
    const World& world = edit.world();
    if (movingBody(world, a).parent != movingBody(world, b).parent || a == b) {
        Transaction::refuse("A Constraint joins two Bodies of one Layer");
    }
    Constraint constraint{.type = ConstraintType::Rope, .collide = !bodiesOverlap(world, a, b)};
    constraint.a = nameUniquely(edit, a);
    constraint.b = nameUniquely(edit, b);
    edit.settings().physics.constraints.push_back(std::move(constraint));
}

void addFracture(Transaction& edit, Id whole) {
    if (movingBody(edit.world(), whole).recipe != Id::None) {
        Transaction::refuse("That Body comes from a prefab. Give it a Fracture there, or unpack it");
    }
    const std::string name = nameUniquely(edit, whole, "Breakable");
    if (fractureOf(edit.world(), edit.world().at(whole)) != nullptr) {
        Transaction::refuse(fmt::format("{} has a Fracture already", inQuotes(name)));
    }
    edit.settings().physics.fractures.push_back({.body = name});
    if (edit.world().at(whole).as<Body>().toughness == infinity) {
        edit.modify(whole,
                    [&](Element& body) { body.as<Body>().toughness = fittingToughness(edit.world(), body); });
    }
}

void togglePiece(Transaction& edit, std::size_t fracture, Id body) {
    std::vector<Fracture>& fractures = edit.settings().physics.fractures;
    if (fracture >= fractures.size()) {
        Transaction::refuse("That Fracture is no longer in the world");
    }
    const std::string name = nameUniquely(edit, body, fractures[fracture].body + " piece");
    if (name == fractures[fracture].body) {
        Transaction::refuse("That is the whole: click a Body that takes its place");
    }
    std::vector<Piece>& pieces = fractures[fracture].pieces;
    if (std::erase_if(pieces, [&](const Piece& piece) { return piece.body == name; }) == 0) {
        pieces.push_back({name});
    }
}

void forgetBodies(Transaction& edit, const IdSet& bodies) {
    const auto goes = [&](const std::string& name) {
        const Element* body = edit.world().soleBodyNamed(name);
        return body != nullptr && bodies.contains(body->id);
    };
    PhysicsBlock& physics = edit.settings().physics;
    std::erase_if(physics.constraints,
                  [&](const Constraint& constraint) { return goes(constraint.a) || goes(constraint.b); });
    std::erase_if(physics.fractures, [&](const Fracture& fracture) { return goes(fracture.body); });
    for (Fracture& fracture : physics.fractures) {
        std::erase_if(fracture.pieces, [&](const Piece& piece) { return goes(piece.body); });
    }
}

PhysicsBlock entriesAmong(const World& world, const std::function<bool(Id)>& isAmong) {
    const auto isIn = [&](const std::string& name) {
        const Element* body = world.soleBodyNamed(name);
        return body != nullptr && isAmong(body->id);
    };
    PhysicsBlock entries;
    std::ranges::copy_if(
        world.settings.physics.constraints, std::back_inserter(entries.constraints),
        [&](const Constraint& constraint) { return isIn(constraint.a) && isIn(constraint.b); });
    std::ranges::copy_if(world.settings.physics.fractures, std::back_inserter(entries.fractures),
                         [&](const Fracture& fracture) { return isIn(fracture.body); });
    return entries;
}

void dropEntriesAmong(Transaction& edit, const IdSet& bodies) {
    const PhysicsBlock dropped = entriesAmong(edit.world(), [&](Id body) { return bodies.contains(body); });
    const auto dropFrom = [](auto& entries, const auto& unwanted) {
        std::erase_if(
            entries, [&](const auto& entry) { return std::ranges::find(unwanted, entry) != unwanted.end(); });
    };
    dropFrom(edit.settings().physics.constraints, dropped.constraints);
    dropFrom(edit.settings().physics.fractures, dropped.fractures);
}

void adoptEntries(Transaction& edit, PhysicsBlock entries, const Ids& copies) {
    const World& world = edit.world();
    PhysicsBlock& physics = edit.settings().physics;
    Names used = bodyNamesIn(physics);
    used.merge(bodyNamesIn(entries));
    FreshNames fresh(
        [&](const std::string& name) { return !world.bodiesNamed(name).empty() || used.contains(name); });
    std::unordered_map<std::string, std::string> renames;
    for (const Id id : used.empty() ? Ids() : copies) {
        if (const std::string name = world.at(id).name;
            world.at(id).is<Body>() && used.contains(name) && world.bodiesNamed(name).size() > 1) {
            edit.modify(id, [&](Element& copy) { renames[name] = copy.name = fresh.like(name); });
        }
    }
    forEachBodyName(entries, [&](std::string& name) {
        if (renames.contains(name)) {
            name = renames.at(name);
        } else if (const Element* body = world.soleBodyNamed(name);
                   body != nullptr && body->is<Body>() && body->name != name) {
            name = nameUniquely(edit, body->id);
        }
    });
    forEachEntry(entries, [](auto& entry) { entry.markup.line = 0; });
    Names labels;
    std::ranges::transform(physics.constraints, std::inserter(labels, labels.end()), &Constraint::name);
    FreshNames freshLabels(
        [&](const std::string& name) { return !name.empty() && !labels.insert(name).second; });
    for (Constraint& constraint : entries.constraints) {
        constraint.name = freshLabels.like(constraint.name);
        physics.constraints.push_back(std::move(constraint));
    }
    std::ranges::move(entries.fractures, std::back_inserter(physics.fractures));
}

void carryConstraints(Transaction& edit, const std::function<bool(Id)>& hasMoved, const Transform& map) {
    const auto moves = [&](const std::string& name) {
        const Element* body = edit.world().soleBodyNamed(name);
        return body != nullptr && hasMoved(body->id);
    };
    for (Constraint& constraint : edit.settings().physics.constraints) {
        if (moves(constraint.a) || moves(constraint.b)) {
            constraint.gap = {};
            constraint.restAngle.reset();
        }
        if (!moves(constraint.a) || !moves(constraint.b)) {
            continue;
        }
        if (constraint.anchor) {
            constraint.anchor = tidyIfMoved(*constraint.anchor, map(*constraint.anchor));
        }
        if (map.determinant() < 0) {
            std::tie(constraint.lower, constraint.upper) = std::pair(-constraint.upper, -constraint.lower);
        }
    }
}

void carryPieces(Transaction& edit, const Element& before) {
    const World& world = edit.world();
    const Element& after = world.at(before.id);
    const Fracture* fracture = fractureOf(world, after);
    IdSet pieces;
    for (const Piece& piece : fracture != nullptr ? fracture->pieces : std::vector<Piece>()) {
        if (const Element* body = world.soleBodyNamed(piece.body); body != nullptr && body != &after) {
            pieces.insert(body->id);
        }
    }
    transformElements(
        edit, rootsOf(world, pieces),
        {localFrame(after) * localFrame(before).inverse(), angleOfBody(after) - angleOfBody(before)});
}

void removeConstraint(Transaction& edit, std::size_t index) {
    std::vector<Constraint>& all = edit.settings().physics.constraints;
    if (index >= all.size() || all[index].markup.isFromRecipe) {
        Transaction::refuse("That Constraint comes from a prefab. Edit the prefab, or unpack it");
    }
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
    edit.select(Selection());
}

} // namespace orb
