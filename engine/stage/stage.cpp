#include "engine/stage/stage.h"

#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/model/world/validity.h"
#include "engine/platform/threads.h"

#include <future>

namespace orb {

namespace {

/// Whether the change could set a resting Body moving.
bool disturbs(const Element& before, const Element& after) {
    if (before.position != after.position) {
        return true;
    }
    if (isCollider(after)) {
        return before.size != after.size || before.data != after.data;
    }
    Body body = before.as<Body>();
    body.flags = after.as<Body>().flags;
    body.toughness = after.as<Body>().toughness;
    return body != after.as<Body>();
}

} // namespace

void Stage::start(const std::shared_ptr<const AreaStore>& areas) {
    const PhysicsBlock& physics = world_.settings.physics;
    const std::vector<std::optional<EntryFault>> faults = fractureFaults(world_);
    for (std::size_t i = 0; i < faults.size(); ++i) {
        if (!faults[i]) {
            breakables_.add(physics.fractures[i]);
        }
    }
    for (const Constraint& constraint : physics.constraints) {
        if (!constraintFault(world_, constraint)) {
            constraints_.add(constraint);
        }
    }
    hasStarted_ = true;
    isBlockStale_ = true;
    if (areas) {
        streamer_ = std::make_unique<Streamer>(*this, areas);
        streamer_->bringIn();
        streamer_->putAway();
    }
    linkBodies();
}

void Stage::linkBodies() {
    breakables_.findBodies();
    constraints_.takeHold();
}

Result<World> Stage::wholeWorld() {
    World whole = world();
    return (streamer_ ? streamer_->complete(whole) : Result<>()).map([&] { return std::move(whole); });
}

const World& Stage::world() {
    std::vector<Id> written;
    for (auto& [space, simulation] : simulations_) {
        simulation.writeAll(written);
    }
    for (const Id id : written) {
        document_.noteChange(id);
    }
    if (std::exchange(isBlockStale_, false) && hasStarted_) {
        for (const Id piece : breakables_.waitingPieces()) {
            find(piece);
        }
        world_.settings.physics.constraints = constraints_.now();
        world_.settings.physics.fractures = breakables_.now();
        document_.noteSettings();
    }
    return world_;
}

const Element* Stage::find(Id id) {
    if (breakables_.isWaiting(id)) {
        record(breakables_.placed(id));
        return world_.find(id);
    }
    const Element* element = world_.find(id);
    if (element == nullptr || !(element->is<Body>() || element->is<Joint>()) ||
        !simulations_.contains(element->parent)) {
        return element;
    }
    if (element->is<Joint>()) {
        find(element->as<Joint>().bodyA);
        find(element->as<Joint>().bodyB);
        record(simulations_.at(element->parent).jointNow(id));
    } else if (simulations_.at(element->parent).write(id)) {
        document_.noteChange(id);
    }
    return world_.find(id);
}

Result<> Stage::put(Element element) {
    if (Result<> valid = validate(world_, element); !valid) {
        return valid;
    }
    // The physics recreates things from the world, so the Bodies involved must be up to date there.
    if (element.is<Joint>()) {
        find(element.as<Joint>().bodyA);
        find(element.as<Joint>().bodyB);
    } else if (isCollider(element)) {
        find(element.parent);
    } else if (breakables_.isWaiting(element.id)) {
        element.as<Body>().enabled = false;
    }
    const Id id = element.id;
    const ElementPtr before = world_.share(id);
    if (isCollider(element) && (before ? disturbs(*before, element) : isSimulated(element.parent))) {
        wake(element.parent);
    } else if (element.is<Body>() && before && before->as<Body>().asleep && hasStarted_ &&
               disturbs(*before, element)) {
        element.as<Body>().asleep = false;
    }
    if (element.is<WorldSpace>()) {
        authoredGravity_.try_emplace(id, before->as<WorldSpace>().gravity);
    }
    world_.put(std::move(element));
    noteChange(before.get(), &world_.at(id), spaceOf(world_, id));
    if (breakables_.isWaiting(id) && localFrame(*before) != localFrame(world_.at(id))) {
        breakables_.noteMove(id);
    }
    return {};
}

Result<> Stage::glide(Element element) {
    const Element& before = world_.at(element.id);
    if (element.is<Body>() || element.is<Shape>()) {
        simulationOf(spaceOf(world_, element.id)).noteGlide(before, element);
    }
    return put(std::move(element));
}

Vec2 Stage::placeOf(Id id) {
    const Vec2 origin = frameOf(id).origin;
    const Element& element = *find(id);
    if (element.is<Joint>()) {
        return anchorsOf(world_, element).a;
    }
    if (element.is<WorldSpace>() || element.is<StaticBody>()) {
        return viewportOf(world_, spaceOf(world_, id), cameraOf(world_)).centre();
    }
    const Rect box = element.is<Body>() ? Rect::none() : treeBounds(world_, element);
    return box.isNone() ? origin : box.centre();
}

Transform Stage::frameOf(Id id) {
    if (const Element* body = bodyOf(world_, id)) {
        find(body->id);
    }
    return orb::frameOf(world_, id);
}

BodyVelocity Stage::velocityOf(Id body) {
    const Element& element = *find(body);
    const Simulation* simulation = findSimulation(element.parent);
    const BodyVelocity drive = simulation != nullptr ? simulation->driveOf(body) : BodyVelocity{};
    return {element.as<Body>().velocity + drive.velocity, element.as<Body>().angularVelocity + drive.spin};
}

bool Stage::isSimulated(Id body) {
    const Simulation* simulation = findSimulation(world_.at(body).parent);
    return simulation != nullptr && simulation->has(body);
}

void Stage::wake(Id body) {
    const Element* element = find(body);
    if (hasStarted_ && element->is<Body>() && element->as<Body>().asleep) {
        Element woken = *element;
        woken.as<Body>().asleep = false;
        put(std::move(woken));
    }
}

void Stage::renew(Element body) {
    const Id id = body.id;
    if (put(std::move(body)) && simulations_.contains(world_.at(id).parent)) {
        simulations_.at(world_.at(id).parent).change(nullptr, &world_.at(id));
    }
}

void Stage::record(std::optional<Element> element) {
    if (element) {
        document_.noteChange(element->id);
        world_.put(std::move(*element));
    }
}

void Stage::addConstraint(Constraint constraint, Id a, Id b) {
    if (hasStarted_) {
        constraints_.add(std::move(constraint), a, b);
        constraints_.takeHold();
        isBlockStale_ = true;
    } else {
        world_.settings.physics.constraints.push_back(std::move(constraint));
        document_.noteSettings();
    }
}

void Stage::addFracture(Fracture fracture) {
    if (hasStarted_) {
        breakables_.add(std::move(fracture));
        isBlockStale_ = true;
    } else {
        world_.settings.physics.fractures.push_back(std::move(fracture));
        document_.noteSettings();
    }
}

std::vector<Element> Stage::ties() {
    if (constraints_.holdsAny()) {
        world(); // Brings every Body up to date, which is slow.
    }
    return constraints_.ties();
}

std::map<Id, double> Stage::strains() const {
    std::map<Id, double> all;
    for (const auto& [space, simulation] : simulations_) {
        simulation.addStrains(all);
    }
    return all;
}

Id Stage::bodyNamed(const std::string& name) const {
    const std::set<Id>& ids = world_.bodiesNamed(name);
    if (ids.size() > 1) {
        return inDocumentOrder({ids.begin(), ids.end()}).front();
    }
    const Element* body = world_.soleBodyNamed(name);
    return body != nullptr ? body->id : Id::None;
}

void Stage::erase(Id id) {
    const ElementPtr before = world_.share(id);
    if (isCollider(*before)) {
        wake(before->parent);
    } else if (before->is<Body>()) {
        find(id);
    }
    const Id space = spaceOf(world_, id);
    constraints_.letGo(id);
    breakables_.letGo(id);
    world_.erase(id);
    ids_.retire(before->kind(), id);
    noteChange(before.get(), nullptr, space);
}

void Stage::admit(ElementPtr element) {
    const Id id = element->id;
    world_.put(std::move(element));
    noteChange(nullptr, &world_.at(id), spaceOf(world_, id));
}

void Stage::dismiss(Id id) {
    const ElementPtr before = world_.share(id);
    const Id space = spaceOf(world_, id);
    constraints_.suspend(id);
    world_.erase(id);
    noteChange(before.get(), nullptr, space);
}

PositionAndVelocity Stage::whereaboutsOf(Id space, Id body) {
    const Simulation* simulation = findSimulation(space);
    if (breakables_.isWaiting(body)) {
        find(body);
    } else if (const auto moved = simulation != nullptr ? simulation->whereaboutsOf(body) : std::nullopt) {
        return *moved;
    }
    const Element& element = world_.at(body);
    return {element.position, element.as<Body>().enabled ? element.as<Body>().velocity : Vec2{}};
}

std::vector<Id> Stage::bodiesJoinedTo(Id body) const {
    return orb::bodiesJoinedTo(world_, body, [&](Id each) {
        std::vector<Id> linked = constraints_.tiedTo(each);
        std::ranges::copy(breakables_.piecesAndWholeOf(each), std::back_inserter(linked));
        return linked;
    });
}

Result<> Stage::setSettings(WorldSettings settings) {
    const WorldSettings& old = world_.settings;
    if (hasStarted_ &&
        (settings.areaSize != old.areaSize || (settings.actionRange > 0) != (old.actionRange > 0))) {
        return failure("the world was cut into Areas before it started, or not at all: AreaSize cannot "
                       "change, nor ActionRange to or from 0");
    }
    return validate(settings).map([&] {
        const bool changesGravity = settings.physics.gravity != world_.settings.physics.gravity;
        settings.physics.constraints = std::move(world_.settings.physics.constraints);
        settings.physics.fractures = std::move(world_.settings.physics.fractures);
        world_.settings = std::move(settings);
        document_.noteSettings();
        if (journal_) {
            journal_->hasSettings = true;
        }
        for (auto& [space, simulation] : simulations_) {
            if (changesGravity) {
                simulation.changeGravity();
            }
        }
    });
}

void Stage::setCamera(Vec2 camera) {
    world_.settings.camera = camera;
    document_.noteSettings();
}

Result<Id> Stage::newId(Kind kind) {
    return ids_.next(kind, world_, [this](Id id) { return isAway(id); });
}

Id Stage::named(const std::string& name) {
    if (!names_) {
        names_.emplace();
        for (const ElementPtr& element : world_.elements()) {
            if (!element->name.empty()) {
                (*names_)[element->name].ids.insert(element->id);
            }
        }
    }
    const auto found = names_->find(name);
    if (found == names_->end()) {
        return Id::None;
    }
    Namesakes& namesakes = found->second;
    if (namesakes.first == Id::None) {
        namesakes.first = inDocumentOrder({namesakes.ids.begin(), namesakes.ids.end()}).front();
    }
    return namesakes.first;
}

Result<LiveDocument::Answer> Stage::query(const std::string& xpath, Id context,
                                          LiveDocument::Deadline deadline) {
    return document_.query(world(), xpath, context, deadline).map([&](LiveDocument::Answer answer) {
        if (auto* ids = std::get_if<std::vector<Id>>(&answer)) {
            std::erase_if(*ids, [&](Id id) { return !world_.contains(id); });
            *ids = inDocumentOrder(*ids);
        }
        return answer;
    });
}

Simulation& Stage::simulationOf(Id space) {
    const ActionZone* zone = streamer_ ? streamer_->zoneOf(space) : nullptr;
    const std::optional<Vec2> centre =
        zone != nullptr ? std::optional(limits::clamped(zone->centre)) : std::nullopt;
    return simulations_.try_emplace(space, world_, space, centre).first->second;
}

Simulation* Stage::findSimulation(Id space) {
    const auto found = simulations_.find(space);
    return found == simulations_.end() ? nullptr : &found->second;
}

StepEvents Stage::step(const std::set<Id>& watched, const std::stop_token& stop) {
    constexpr std::size_t busyCount = 100; // Fewer Bodies take less time than a thread takes to start.
    linkBodies();
    std::vector<Simulation*> due;
    for (const Layer& layer : world_.settings.layers) {
        if (!hasStepped_ && std::ranges::any_of(world_.children(layer.space), &Element::is<Body>)) {
            spacesWithBodies_.insert(layer.space);
        }
        if (spacesWithBodies_.contains(layer.space)) {
            due.push_back(&simulationOf(layer.space));
        }
    }
    // The simulations only read the world while they step, so they can run in parallel.
    const auto isBusy = [&](const Simulation* each) {
        return usesThreads && each->movingCount() >= busyCount;
    };
    const auto firstBusy = std::ranges::find_if(due, isBusy);
    std::vector<std::future<StepEvents>> results;
    results.reserve(due.size());
    for (auto each = due.begin(); each != due.end(); ++each) {
        const auto stepLayer = [&watched, &stop, simulation = *each] {
            StepEvents own;
            simulation->step(watched, own, stop);
            return own;
        };
        results.push_back(each > firstBusy && isBusy(*each) ? startInParallel(stepLayer)
                                                            : std::async(std::launch::deferred, stepLayer));
    }
    StepEvents events;
    for (std::future<StepEvents>& result : results) {
        events.add(result.get());
    }
    events.snapped = events.broken.size();
    constraints_.snap(events.broken);
    events.snapped -= events.broken.size();
    hasStepped_ = true;
    isBlockStale_ = true;
    return events;
}

std::optional<Vec2> Stage::authoredGravity(Id space) const {
    return authoredGravity_.contains(space) ? authoredGravity_.at(space)
                                            : world_.at(space).as<WorldSpace>().gravity;
}

std::vector<Id> Stage::inDocumentOrder(const std::vector<Id>& ids) const {
    if (ids.size() < 2) {
        return ids;
    }
    std::vector<const Element*> elements(ids.size());
    std::ranges::transform(ids, elements.begin(), [&](Id id) { return &world_.at(id); });
    sortInDocumentOrder(world_, elements);
    std::vector<Id> sorted(ids.size());
    std::ranges::transform(elements, sorted.begin(), &Element::id);
    return sorted;
}

void Stage::noteChange(const Element* before, const Element* after, Id space) {
    const Element& element = after != nullptr ? *after : *before;
    if (journal_) {
        journal_->elements.push_back(element.id);
        journal_->hasSettings =
            journal_->hasSettings || (element.is<Body>() && (before == nullptr || after == nullptr) &&
                                      !world_.settings.physics.fractures.empty());
    }
    document_.noteChange(element.id);
    if (element.is<Body>()) {
        spacesWithBodies_.insert(space);
        isBlockStale_ = true;
    }
    if (isBodyKind(element.kind()) && after != nullptr &&
        (before == nullptr || before->name != after->name)) {
        constraints_.noteBody();
        breakables_.noteBody();
    }
    if (Simulation* simulation = findSimulation(space)) {
        simulation->change(before, after);
    }
    if (streamer_) {
        streamer_->noteChange(element, space);
    }
    if (!names_ || (before != nullptr && after != nullptr && before->name == after->name)) {
        return;
    }
    if (before != nullptr && !before->name.empty()) {
        Namesakes& old = names_->at(before->name);
        old.ids.erase(element.id);
        old.first = old.first == element.id ? Id::None : old.first;
        if (old.ids.empty()) {
            names_->erase(before->name);
        }
    }
    if (after != nullptr && !after->name.empty()) {
        Namesakes& now = (*names_)[after->name];
        now.ids.insert(element.id);
        now.first = now.first == Id::None ? Id::None : inDocumentOrder({now.first, element.id}).front();
    }
}

} // namespace orb
