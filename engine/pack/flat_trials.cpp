#include "engine/pack/flat_trials.h"

#include "engine/base/progress.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/world/tree.h"
#include "engine/stage/stage.h"

namespace orb {

void outfitPieces(World& world) {
    const std::unordered_set<Id> pieces = waitingPieces(world);
    if (pieces.empty()) {
        return;
    }
    Stage stage(world);
    stage.start();
    std::vector<Id> wholes;
    const auto addWhole = [&](const std::string& name, bool isPiece) {
        if (const Element* body = world.soleBodyNamed(name);
            body != nullptr && pieces.contains(body->id) == isPiece) {
            wholes.push_back(body->id);
        }
    };
    std::ranges::for_each(world.settings.physics.fractures,
                          [&](const Fracture& fracture) { addWhole(fracture.body, false); });
    // A Piece can break in its turn, and then shares out the Mass that it got.
    for (std::unordered_set<Id> done; !wholes.empty();) {
        const Id whole = wholes.back();
        wholes.pop_back();
        if (const Fracture* fracture = fractureOf(world, world.at(whole));
            fracture != nullptr && done.insert(whole).second) {
            stage.shatter(whole);
            std::ranges::for_each(fracture->pieces, [&](const Piece& piece) { addWhole(piece.body, true); });
        }
    }
    for (const Id id : pieces) {
        Element piece = world.at(id);
        piece.as<Body>().mass = stage.structure().at(id).as<Body>().mass;
        world.put(std::move(piece));
        std::ranges::for_each(shapesOf(stage.structure(), id),
                              [&](const Element* shape) { world.put(*shape); });
    }
}

std::map<Id, int> splitsOf(const World& world) {
    constexpr std::size_t mostWork = 200'000; // Elements times steps.
    constexpr int mostSubsteps = 16;
    std::map<Id, int> splits;
    std::size_t elementCount = 0;
    for (const ElementPtr& element : world.elements()) {
        ++elementCount;
        if (element->is<Joint>()) {
            splits[element->parent] = 1;
        }
    }
    std::ranges::for_each(tiesOf(world), [&](const Element& tie) { splits[tie.parent] = 1; });
    if (splits.empty()) {
        return splits;
    }
    const PhysicsBlock& physics = world.settings.physics;
    const std::size_t steps = std::clamp<std::size_t>(mostWork / elementCount, 1,
                                                      2 * static_cast<std::size_t>(physics.stepsPerSecond));
    Stage stage(world);
    stage.start();
    ProgressScope progress(0.3, steps);
    for (std::size_t step = 0; step < steps; ++step) {
        progress.next();
        stage.step({});
        for (auto& [space, split] : splits) {
            split = std::max(split, std::min(stage.simulationOf(space).substepCount(), mostSubsteps) /
                                        physics.substeps);
        }
    }
    return splits;
}

} // namespace orb
