#include "engine/runtime/runtime.h"

#include "engine/model/placement/camera.h"
#include "engine/model/streaming/game_version.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/platform/threads.h"

namespace orb {

namespace {

/// The Game version, whose Events still know which shared Layer's file they are in.
World playable(const World& authored) {
    World world = gameVersionOf(authored);
    for (const Layer& layer : authored.settings.layers) {
        if (!layer.shared) {
            continue;
        }
        forEachInTree(authored, authored.at(layer.space), [&](const Element& original) {
            if (!original.events.empty() && world.contains(original.id)) {
                Element element = world.at(original.id);
                for (Event& event : element.events) {
                    event.codeFile = event.codeFile.empty() ? layer.shared->foundAt : event.codeFile;
                }
                world.put(std::move(element));
            }
        });
    }
    return world;
}

Level readyToPlay(const Level& level) {
    return level.areas ? level : cutIntoAreas(playable(level.world));
}

} // namespace

Runtime::Runtime(const Level& level, const ScriptSetup& setup)
    : assets_(setup.assets), level_(readyToPlay(level)), interpreter_(setup) {
    enter(setup.worldFile, false);
}

void Runtime::send(const Input& input) {
    inputs_.push_back(input);
    if (const auto* tune = std::get_if<Tune>(&input)) {
        stage_->tune(tune->tweaks);
        interpreter_.noteTuned(tune->tweaks);
    } else if (const auto* line = std::get_if<Evaluate>(&input)) {
        interpreter_.evaluate(line->code, line->selection);
    } else if (const auto* centre = std::get_if<CentreOfAction>(&input);
               centre != nullptr && stage_->streamer() != nullptr) {
        stage_->streamer()->setCentre(centre->point);
    }
}

void Runtime::step() {
    if (beforePhysics()) {
        afterPhysics(watched_.empty() ? stage_->step(interpreter_.watchedShapes())
                                      : stage_->step(allWatched()));
    }
}

void Runtime::startStep() {
    if (!beforePhysics()) {
        return;
    }
    physics_ = startInParallel([stage = stage_.get(), watched = allWatched(),
                                stop = stopPhysics_.get_token()] { return stage->step(watched, stop); });
}

bool Runtime::finishStep(std::chrono::milliseconds patience) {
    if (isMidStep() && waitFor(physics_, patience)) {
        afterPhysics(physics_.get());
    }
    return !isMidStep();
}

bool Runtime::beforePhysics() {
    if (hasQuit_) {
        return false;
    }
    interpreter_.startStep();
    interpreter_.stream();
    collectRequests();
    for (const PlayerInput& input : std::exchange(requests_.inputs, {})) {
        interpreter_.take(input);
    }
    for (const Input& input : std::exchange(inputs_, {})) {
        apply(input);
    }
    interpreter_.resume();
    interpreter_.update(stepSeconds());
    interpreter_.loadWhatBodiesTouch();
    return areAreasSound();
}

void Runtime::afterPhysics(StepEvents events) {
    events_ = std::move(events);
    ++steps_;
    for (const Id body : events_.tangled) {
        faults_.push_back({.text = "it is tangled in too many pieces of other Shapes, so it was disabled. "
                                   "Move it clear of them, or give it a simpler Shape",
                           .isError = true,
                           .file = worldFile_,
                           .element = body,
                           .elementName = nameInMessages(stage_->world().at(body))});
    }
    interpreter_.afterPhysics(events_, seconds());
    followTarget(stepSeconds());

    collectRequests();
    hasQuit_ = requests_.quits;
    actedWires_ = interpreter_.takeActedWires();
    if ((requests_.nextWorld || requests_.restarts) && !hasQuit_) {
        interpreter_.leave();
        secondsBefore_ = seconds();
        stepsBefore_ = steps_;

        const std::optional<Level> next = std::exchange(requests_.nextWorld, std::nullopt);
        requests_.restarts = false;
        level_ = next ? readyToPlay(*next) : level_;
        enter(next ? requests_.nextWorldFile : std::string(worldFile_), !next);
    }
}

void Runtime::startTest(const std::string& file, const std::string& source) {
    interpreter_.startTest(file, source);
}

void Runtime::finishTest() {
    interpreter_.startStep();
    interpreter_.resume();
    interpreter_.endTest();
}

void Runtime::end() {
    std::exchange(stopPhysics_, {}).request_stop();
    physics_ = {}; // Waits for the physics thread.
    interpreter_.startStep();
    interpreter_.leave();
    hasQuit_ = true;
}

std::vector<Message> Runtime::takeMessages() {
    std::vector<Message> messages = interpreter_.takeMessages();
    std::ranges::move(std::exchange(faults_, {}), std::back_inserter(messages));
    return messages;
}

void Runtime::enter(const std::string& file, bool restarts) {
    stage_ = std::make_unique<Stage>(level_.world);
    if (level_.areas) {
        followTarget(0); // The first Areas are those round the first view.
    }
    stage_->start(level_.areas);
    worldFile_ = file;
    heldSpace_ = Id::None;
    events_ = {};
    watched_.clear();
    ++worldCount_;
    interpreter_.enter(*stage_, file, restarts);
    followTarget(0);
    areAreasSound();
}

std::set<Id> Runtime::allWatched() const {
    std::set<Id> watched = interpreter_.watchedShapes();
    watched.insert(watched_.begin(), watched_.end());
    return watched;
}

bool Runtime::areAreasSound() {
    if (const Streamer* streamer = stage_->streamer(); streamer != nullptr && streamer->fault()) {
        faults_ = {Message{.text = *streamer->fault(), .isError = true, .file = worldFile_}};
        hasQuit_ = true;
    }
    return !hasQuit_;
}

void Runtime::apply(const Input& input) {
    if (const auto* grab = std::get_if<Grab>(&input);
        grab != nullptr && stage_->structure().contains(grab->body)) {
        apply(Release{});
        heldSpace_ = spaceOf(stage_->structure(), grab->body);
        stage_->simulationOf(heldSpace_).grab(grab->body, grab->point);
    } else if (const auto* drag = std::get_if<Drag>(&input); drag != nullptr && heldSpace_ != Id::None) {
        stage_->simulationOf(heldSpace_).dragTo(drag->point);
    } else if (std::holds_alternative<Release>(input) && heldSpace_ != Id::None) {
        stage_->simulationOf(std::exchange(heldSpace_, Id::None)).release();
    } else if (const auto* key = std::get_if<KeyChange>(&input)) {
        interpreter_.take(*key);
    } else if (const auto* mouse = std::get_if<MouseMove>(&input)) {
        interpreter_.take(*mouse);
    } else if (const auto* reload = std::get_if<Reload>(&input)) {
        interpreter_.reload(reload->file);
    } else if (const auto* rebind = std::get_if<Rebind>(&input)) {
        interpreter_.replaceHandler(rebind->element, rebind->event);
    }
}

void Runtime::followTarget(double elapsed) {
    const World& world = stage_->structure();
    if (const Element* target = stage_->find(world.settings.cameraTarget);
        target != nullptr && target->is<Body>()) {
        stage_->setCamera(cameraAfter(world, target->position, elapsed));
    }
}

void Runtime::collectRequests() {
    ScriptRequests more = interpreter_.takeRequests();
    std::ranges::move(more.inputs, std::back_inserter(requests_.inputs));
    requests_.quits = requests_.quits || more.quits;
    requests_.restarts = requests_.restarts || more.restarts;
    if (more.nextWorld) {
        requests_.nextWorld = std::move(more.nextWorld);
        requests_.nextWorldFile = std::move(more.nextWorldFile);
    }
}

bool hasMovingBodies(const World& world) {
    return std::ranges::any_of(world.elements(), [](const ElementPtr& element) {
        const auto* body = std::get_if<Body>(&element->data);
        const bool isDriven =
            body != nullptr && body->manual && (body->velocity != Vec2{} || body->angularVelocity != 0);
        return hasLogic(*element) || (body != nullptr && body->enabled && (body->isDynamic() || isDriven));
    });
}

} // namespace orb
