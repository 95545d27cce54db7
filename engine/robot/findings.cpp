#include "engine/robot/findings.h"

namespace orb::robot {

std::vector<Incident> Findings::add(const Outcome& outcome, const std::shared_ptr<const Trail>& trail) {
    const auto keepShorter = [&](auto& leads, const auto& key, int step) {
        if (const auto [known, isFirst] = leads.try_emplace(key, Lead{trail, step});
            !isFirst && step < known->second.steps) {
            known->second = {trail, step};
        }
    };
    for (const Arrival& arrival : outcome.arrivals) {
        const Survey& world = *arrival.situation.place.world;
        if (std::ranges::find(worlds_, &world) == worlds_.end()) {
            worlds_.push_back(&world);
        }
        if (!world.player.empty() && (!nearest_ || std::pair(-arrival.depth, gapToGoal(arrival)) <
                                                       std::pair(-nearest_->depth, gapToGoal(*nearest_)))) {
            nearest_ = arrival;
        }
    }
    for (const auto& [place, step] : outcome.squares) {
        keepShorter(reached_, place, step);
    }
    std::vector<Incident> falls;
    for (const Incident& incident : outcome.incidents) {
        if (incident.what == Incident::What::Touched) {
            keepShorter(touched_, std::pair(incident.world, incident.target), incident.step);
        } else if (!isNew(incident)) {
            continue;
        } else if (incident.what == Incident::What::LeftWorld) {
            falls.push_back(incident);
        } else {
            const bool isError = incident.what == Incident::What::Error;
            findings_.push_back({isError ? Finding::What::Error : Finding::What::ThroughWall,
                                 incident.world->file,
                                 incident.position,
                                 isError ? incident.text : "The player went through a wall",
                                 {trail, incident.step}});
        }
    }
    return falls;
}

void Findings::confirmFall(const Incident& fall, const std::shared_ptr<const Trail>& trail) {
    findings_.push_back({Finding::What::LeftWorld,
                         fall.world->file,
                         fall.position,
                         "The player left the world, and was not brought back",
                         {trail, fall.step}});
}

bool Findings::isNew(const Incident& incident) {
    constexpr std::size_t mostKnown = 200;
    const double apart = incident.what == Incident::What::LeftWorld ? 400 : 150;
    const auto isSame = [&](const Incident& old) {
        return old.what == incident.what && old.world == incident.world &&
               (old.what == Incident::What::Error ? old.text == incident.text
                                                  : distance(old.position, incident.position) < apart);
    };
    if (known_.size() >= mostKnown || std::ranges::any_of(known_, isSame)) {
        return false;
    }
    known_.push_back(incident);
    return true;
}

Finding Findings::unreached(const Survey& world, const Target& target) const {
    Finding finding{Finding::What::Unreached, world.file, target.box.centre(),
                    fmt::format("{} was not reached", inQuotes(target.title))};
    const Cell wanted = Place::of(world, finding.position, Reach::side).cell;
    double least = infinity;
    for (const auto& [place, lead] : reached_) {
        if (const double gap = std::hypot(place.cell.x - wanted.x, place.cell.y - wanted.y);
            place.world == &world && gap < least) {
            least = gap;
            finding.lead = lead;
        }
    }
    return finding;
}

void Findings::fillIn(Report& report, const Survey& first, const Archive& archive) const {
    constexpr std::size_t mostUnreached = 100;
    for (const auto& [place, lead] : reached_) {
        if (place.world == &first) {
            report.reached.push_back({place.cell, lead});
        }
    }
    for (const Survey* world : worlds_) {
        for (std::size_t index = 0; index < world->targets.size() && !world->player.empty(); ++index) {
            const Target& target = world->targets[index];
            if (const auto lead = touched_.find({world, index}); lead != touched_.end()) {
                if (!target.isGoal || !report.way) {
                    report.ways.push_back({target.title, world->file, target.id, lead->second.trail()});
                }
            } else if (report.findings.size() < mostUnreached &&
                       !(target.isGoal && (report.way || world != worlds_.back()))) {
                report.findings.push_back(unreached(*world, target));
            }
        }
    }
    report.findings.insert(report.findings.end(), findings_.begin(), findings_.end());
    for (const auto& [arrival, lead] : archive.traps()) {
        report.findings.push_back({Finding::What::Trap, arrival.situation.place.world->file, arrival.position,
                                   "The player never got out of here", lead});
    }
    if (nearest_) {
        report.leastGap = gapToGoal(*nearest_);
        report.nearestPoint = nearest_->position;
        report.furthestWorld = nearest_->situation.place.world->file;
    }
}

} // namespace orb::robot
