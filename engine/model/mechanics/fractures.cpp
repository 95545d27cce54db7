#include "engine/model/mechanics/fractures.h"

#include "engine/model/values/text.h"
#include "engine/model/world/problem.h"

#include <fmt/core.h>

namespace orb {

namespace {

/// Judges Fractures in order: of two that clash, the later is at fault.
class FractureJudge {
public:
    explicit FractureJudge(const World& world) : world_(world) {
        for (const Fracture& fracture : world.settings.physics.fractures) {
            for (const Piece& piece : fracture.pieces) {
                outer_.emplace(piece.body, fracture.body);
            }
        }
    }

    std::optional<EntryFault> judge(const Fracture& fracture) {
        if (depthOf(fracture.body) >= limits::nesting) {
            return EntryFault{
                "/@Body", fmt::format("{} is a Piece of itself, or of more Fractures than the limit of {}",
                                      inQuotes(fracture.body), limits::nesting)};
        }
        if (std::optional<EntryFault> fault = bodyFault(fracture.body, "/@Body")) {
            return fault;
        }
        if (wholes_.contains(fracture.body)) {
            return EntryFault{"/@Body",
                              fmt::format("an earlier Fracture also breaks {}", inQuotes(fracture.body))};
        }
        if (fracture.pieces.size() < 2) {
            return EntryFault{{}, "a Fracture needs two or more Pieces"};
        }
        std::unordered_set<std::string_view> own;
        for (std::size_t i = 0; i < fracture.pieces.size(); ++i) {
            const std::string& name = fracture.pieces[i].body;
            if (auto fault = pieceFault(fracture, name, !own.insert(name).second)) {
                fault->property = fmt::format("/{}/@Body", pathStep(Piece::tag, i + 1));
                return fault;
            }
        }
        wholes_.insert(fracture.body);
        pieces_.merge(own);
        return std::nullopt;
    }

private:
    std::optional<EntryFault> bodyFault(const std::string& name, const std::string& property) const {
        if (const Element* body = world_.soleBodyNamed(name); body != nullptr && body->is<StaticBody>()) {
            return EntryFault{property, fmt::format("{} is a StaticBody, which cannot be part of a Fracture",
                                                    inQuotes(name))};
        }
        return nameFault(world_, name, property);
    }

    std::optional<EntryFault> pieceFault(const Fracture& fracture, const std::string& name,
                                         bool isRepeated) const {
        const Element* whole = world_.soleBodyNamed(fracture.body);
        const Element* piece = world_.soleBodyNamed(name);
        if (isRepeated || pieces_.contains(name)) {
            return EntryFault{{}, fmt::format("{} is already a Piece", inQuotes(name))};
        }

        if (whole != nullptr && piece != nullptr && whole->parent != piece->parent) {
            return EntryFault{
                {}, fmt::format("{} is on another Layer than {}", inQuotes(name), inQuotes(fracture.body))};
        }
        return bodyFault(name, {});
    }

    /// How many wholes enclose the Piece `name`, counted up to the nesting limit so that a cycle ends.
    int depthOf(std::string_view name) const {
        int depth = 0;
        for (; outer_.contains(name) && depth < limits::nesting; ++depth) {
            name = outer_.at(name);
        }
        return depth;
    }

    const World& world_;
    std::unordered_set<std::string_view> wholes_;
    std::unordered_set<std::string_view> pieces_;
    std::unordered_map<std::string_view, std::string_view> outer_; ///< For each Piece, its whole.
};

} // namespace

std::vector<std::optional<EntryFault>> fractureFaults(const World& world) {
    FractureJudge judge(world);
    std::vector<std::optional<EntryFault>> faults;
    faults.reserve(world.settings.physics.fractures.size());
    for (const Fracture& fracture : world.settings.physics.fractures) {
        faults.push_back(judge.judge(fracture));
    }
    return faults;
}

std::unordered_set<Id> waitingPieces(const World& world) {
    std::unordered_set<Id> pieces;
    for (const Fracture& fracture : world.settings.physics.fractures) {
        for (const Piece& piece : fracture.pieces) {
            if (const Element* body = world.soleBodyNamed(piece.body); body != nullptr && body->is<Body>()) {
                pieces.insert(body->id);
            }
        }
    }
    return pieces;
}

void includePieces(const World& world, std::unordered_set<Id>& bodies) {
    std::unordered_map<Id, const Fracture*> byWhole;
    std::vector<Id> due;
    for (const Fracture& fracture : world.settings.physics.fractures) {
        const Element* whole = world.soleBodyNamed(fracture.body);
        if (whole != nullptr && byWhole.emplace(whole->id, &fracture).second && bodies.contains(whole->id)) {
            due.push_back(whole->id);
        }
    }
    while (!due.empty()) {
        const Fracture& fracture = *byWhole.at(due.back());
        due.pop_back();
        for (const Piece& piece : fracture.pieces) {
            const Element* body = world.soleBodyNamed(piece.body);
            if (body != nullptr && body->is<Body>() && bodies.insert(body->id).second &&
                byWhole.contains(body->id)) {
                due.push_back(body->id);
            }
        }
    }
}

const Fracture* fractureOf(const World& world, const Element& body) {
    const std::vector<Fracture>& fractures = world.settings.physics.fractures;
    const auto found = std::ranges::find_if(fractures, [&](const Fracture& fracture) {
        return (fracture.body == body.name || fracture.body.starts_with('#')) &&
               world.soleBodyNamed(fracture.body) == &body;
    });
    return found != fractures.end() ? &*found : nullptr;
}

} // namespace orb
