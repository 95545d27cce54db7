#include "engine/model/placement/placement.h"
#include "engine/stage/stage.h"

// The part of Stage that an editor records and tunes.
namespace orb {

void Stage::tune(const std::vector<Tweak>& tweaks) {
    WorldSettings settings = world().settings;
    std::map<Id, Element> changed;
    bool changesRules = false;
    for (const Tweak& tweak : tweaks) {
        if (!tweak.isOfElement()) {
            applyTweak(settings, tweak);
            changesRules =
                changesRules || (tweak.scope >= Tweak::Scope::Physics && tweak.property != "Gravity");
        } else if (const Element* element = world_.find(tweak.target)) {
            applyTweak(changed.try_emplace(tweak.target, *element).first->second, tweak);
        }
    }
    for (Element& element : std::views::values(changed)) {
        put(std::move(element));
    }
    if (settings != world_.settings && setSettings(std::move(settings)) && changesRules) {
        for (auto& [space, simulation] : simulations_) {
            for (const Element* child : world_.children(space)) {
                wake(child->id);
            }
            simulation.changeRules();
        }
    }
}

void Stage::shatter(Id body) {
    if (journal_ && !breakables_.piecesAndWholeOf(body).empty()) {
        journal_->hasSettings = true; // Its Fracture goes.
    }
    breakables_.shatter(body);
}

Stage::Journal Stage::takeJournal() {
    Journal journal = std::exchange(journal_, Journal()).value_or(Journal());
    journal.hasSettings = constraints_.takeChange() || journal.hasSettings;
    return journal;
}

void Stage::sample(Samples& samples, bool withContacts) {
    samples.moving.clear();
    samples.resting.clear();
    samples.joints.clear();
    samples.contacts.clear();
    for (const Layer& layer : world_.settings.layers) {
        if (const Simulation* simulation = findSimulation(layer.space)) {
            simulation->addSamples(samples, withContacts);
            continue;
        }
        // Until its first step, a Layer is as the world has it.
        for (const Element* child : world_.children(layer.space)) {
            if (child->is<Body>()) {
                samples.resting.push_back(BodySample::of(*child));
            } else if (child->is<Joint>()) {
                samples.joints.push_back({child->id, PackedPoint::of(anchorsOf(world_, *child).a)});
            }
        }
    }
}

WorldSettings Stage::settingsNow() const {
    WorldSettings settings = world_.settings;
    settings.physics.fractures = breakables_.now();
    return settings;
}

} // namespace orb
