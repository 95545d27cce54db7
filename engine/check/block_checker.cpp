#include "engine/check/block_checker.h"

#include "engine/check/unknown_names.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

#include <fmt/core.h>

namespace orb {

namespace {

/// Returns the report for an entry. A click on its problems selects the first of `bodies` that exists.
template <class Entry>
Report reportOn(const Report& parent, const World& world, const std::vector<Entry>& entries,
                std::size_t index, std::initializer_list<std::string> bodies = {}) {
    Report report = parent.child(Entry::tag, index, entries[index].markup.line);
    for (const std::string& name : bodies | std::views::reverse) {
        report.element = world.bodiesNamed(name).empty() ? report.element : *world.bodiesNamed(name).begin();
    }
    reportUnknownNames(report, Entry::tag, entries[index]);
    return report;
}

void warnIfMissing(const Report& report, const World& world, const std::string& name,
                   std::string_view property) {
    if (!name.empty() && world.bodiesNamed(name).empty() && world.soleBodyNamed(name) == nullptr) {
        report.add(Severity::Warning,
                   fmt::format("there is no Body named {}, so it waits until there is", inQuotes(name)),
                   property);
    }
}

void checkCollisionLayers(const Report& physics, const World& world) {
    const std::vector<CollisionLayer>& layers = world.settings.physics.collisionLayers;
    std::set<int> seen;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Report report = reportOn(physics, world, layers, i);
        if (!seen.insert(layers[i].index).second) {
            report.add(Severity::Error,
                       fmt::format("an earlier CollisionLayer also names layer {}", layers[i].index),
                       "/@Index");
        }
    }
}

void checkPairs(const Report& physics, const World& world) {
    const std::vector<Pair>& pairs = world.settings.physics.pairs;
    std::set<std::pair<std::string, std::string>> seen;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Report report = reportOn(physics, world, pairs, i);
        checkMaterialName(report, world.settings.physics, pairs[i].a, "/@A");
        checkMaterialName(report, world.settings.physics, pairs[i].b, "/@B");
        if (!seen.insert(std::minmax(pairs[i].a, pairs[i].b)).second) {
            report.add(Severity::Error, fmt::format("an earlier Pair is also for {} and {}",
                                                    inQuotes(pairs[i].a), inQuotes(pairs[i].b)));
        }
    }
}

void checkConstraints(const Report& physics, const World& world) {
    const std::vector<Constraint>& constraints = world.settings.physics.constraints;
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        const Constraint& constraint = constraints[i];
        const Report report = reportOn(physics, world, constraints, i, {constraint.a, constraint.b});
        if (const std::optional<EntryFault> fault = constraintFault(world, constraint)) {
            const Report atFault{report.problems, report.path, report.line,
                                 fault->property == "/@B" && !world.bodiesNamed(constraint.b).empty()
                                     ? *world.bodiesNamed(constraint.b).begin()
                                     : report.element};
            atFault.add(Severity::Error, fault->message, fault->property);
        }
        warnIfMissing(report, world, constraint.a, "/@A");
        warnIfMissing(report, world, constraint.b, "/@B");
    }
}

double areaOf(const World& world, Id body) {
    double area = 0;
    for (const Element* shape : shapesOf(world, body)) {
        area += shape->as<Shape>().sensor ? 0 : extentOf(*shape).area;
    }
    return area;
}

/// Only Locked Pieces, as Shatter makes them, are meant to fill their whole.
bool hasOutgrownPieces(const World& world, const Fracture& fracture, Id whole) {
    double area = 0;
    for (const Piece& entry : fracture.pieces) {
        const Element* piece = world.soleBodyNamed(entry.body);
        if (piece == nullptr || !piece->locked) {
            return false;
        }
        area += areaOf(world, piece->id);
    }
    return std::abs(area - areaOf(world, whole)) > 0.1 * area;
}

void checkFractures(const Report& physics, const World& world) {
    const std::vector<Fracture>& fractures = world.settings.physics.fractures;
    const std::vector<std::optional<EntryFault>> faults = fractureFaults(world);
    for (std::size_t i = 0; i < fractures.size(); ++i) {
        const Fracture& fracture = fractures[i];
        const Report report = reportOn(physics, world, fractures, i, {fracture.body});
        const Element* whole = world.soleBodyNamed(fracture.body);
        if (faults[i]) {
            report.add(Severity::Error, faults[i]->message, faults[i]->property);
        } else if (whole != nullptr && !fracture.toughness && whole->as<Body>().toughness == infinity) {
            report.add(Severity::Warning,
                       "neither this Fracture nor its Body has a Toughness, so it never breaks",
                       "/@Toughness");
        } else if (whole != nullptr && hasOutgrownPieces(world, fracture, whole->id)) {
            report.add(Severity::Warning,
                       fmt::format("the Pieces no longer fit {}: shatter it again", inQuotes(fracture.body)));
        }
        warnIfMissing(report, world, fracture.body, "/@Body");
        if (!fracture.material.empty()) {
            checkMaterialName(report, world.settings.physics, fracture.material, "/@Material");
        }
        for (std::size_t piece = 0; piece < fracture.pieces.size(); ++piece) {
            warnIfMissing(reportOn(report, world, fracture.pieces, piece), world, fracture.pieces[piece].body,
                          "/@Body");
        }
    }
}

} // namespace

void checkBlock(const Report& physics, const World& world) {
    checkCollisionLayers(physics, world);
    checkPairs(physics, world);
    checkConstraints(physics, world);
    checkFractures(physics, world);
}

void checkMaterialName(const Report& report, const PhysicsBlock& physics, const std::string& name,
                       std::string_view property) {
    if (findMaterial(physics, name) == nullptr) {
        report.add(Severity::Error,
                   fmt::format("there is no Material {}; the nearest is {}", inQuotes(name),
                               inQuotes(nearestName(name, materialNames(physics)))),
                   property);
    }
}

} // namespace orb
