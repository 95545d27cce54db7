#include "engine/script/interpreter.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/script/acts.h"
#include "engine/script/machine.h"
#include "engine/script/values.h"

namespace orb {

using namespace script;

namespace {

void fireEach(Machine& machine, const std::vector<Id>& elements, EventKind kind,
              const Machine::Pusher& more = {}) {
    for (const Id element : elements) {
        machine.fire(element, kind, more);
        machine.fireQueued();
    }
}

void fireAll(Machine& machine, EventKind kind, const Machine::Pusher& more = {}) {
    fireEach(machine, machine.listenersOf(kind), kind, more);
}

/// The front Sprite under the mouse gets the click. Behaviours and Wires hear those of all Sprites below
/// their Element, or if it has none, those in its box.
void click(Machine& machine) {
    const std::vector<Id> listeners = machine.listenersOf(EventKind::OnClick);
    if (listeners.empty()) {
        return;
    }
    const World& world = machine.stage->world();
    std::map<Id, Id> owners; // The listener for each Sprite. One that is further down replaces one above it.
    for (const Id listener : listeners) {
        if (world.at(listener).attachments.empty()) {
            owners[listener] = listener;
            continue;
        }
        forEachInTree(world, world.at(listener), [&](const Element& part) {
            if (part.is<Sprite>()) {
                owners[part.id] = listener;
            }
        });
    }
    const auto sprites = std::views::keys(owners);
    const Id sprite =
        spriteAt(world, machine.stage->inDocumentOrder({sprites.begin(), sprites.end()}), machine.mouse);
    const auto isBareAndUnder = [&](Id id) {
        const auto ownerIds = std::views::values(owners);
        return treeBounds(world, world.at(id))
                   .contains(pointInLayer(world, spaceOf(world, id), machine.mouse)) &&
               std::ranges::find(ownerIds, id) == ownerIds.end();
    };
    const auto bare = sprite == Id::None ? std::ranges::find_if(listeners, isBareAndUnder) : listeners.end();
    if (sprite == Id::None && bare == listeners.end()) {
        return;
    }
    const Id clicked = sprite != Id::None ? owners.at(sprite) : *bare;
    machine.wires.trigger(clicked, Wire::When::Click);
    machine.fire(clicked, EventKind::OnClick,
                 [point = pointInLayer(world, spaceOf(world, clicked), machine.mouse)](lua_State* thread) {
                     pushVector(thread, point);
                     return 1;
                 });
    machine.fireQueued();
}

void press(Machine& machine, const KeyChange& change) {
    const std::vector<std::string> changed = machine.keys.change(change.key, change.isDown);
    if (changed.empty()) {
        return;
    }
    for (const std::string& input : changed) {
        machine.wires.hearInput(input, change.isDown);
    }
    fireAll(machine, EventKind::OnKey, [&](lua_State* thread) {
        lua_pushstring(thread, change.key.c_str());
        lua_pushboolean(thread, change.isDown ? 1 : 0);
        return 2;
    });
    if (change.isDown && change.key == "MouseLeft") {
        click(machine);
    }
}

int advanceChanges(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    std::vector<GradualChange> going = std::exchange(machine.changes, {});
    for (GradualChange& change : going) {
        if (machine.stage->isAway(change.element)) {
            machine.changes.push_back(std::move(change));
        } else if (machine.stage->structure().contains(change.element)) {
            change.apply(
                change.ease(static_cast<double>(++change.stepsDone) / static_cast<double>(change.steps)));
            if (change.stepsDone < change.steps) {
                machine.changes.push_back(std::move(change));
            }
        }
    }
    return 0;
}

/// Runs after the other events, so that scripts hear of a hit before it removes their Body.
void breakAll(Machine& machine, const std::set<Id>& broken) {
    const World& world = machine.stage->structure();
    std::vector<Id> left;
    std::ranges::copy_if(broken, std::back_inserter(left), [&](Id id) { return world.contains(id); });
    for (const Id id : machine.stage->inDocumentOrder(left)) {
        if (world.contains(id)) {
            shatter(machine, id);
            machine.fireQueued();
        }
    }
}

/// One event of the physics, for one Element.
struct Due {
    EventKind kind;
    Touch touch;
};

/// Tells the collider of a touch, and then its Body.
void fireTouch(Machine& machine, const Due& due) {
    const World& world = machine.stage->structure();
    const Element* collider = world.find(due.touch.shape);
    if (collider == nullptr) {
        return;
    }
    const std::array hearers{collider->id, collider->parent};
    for (const Id id : hearers) {
        machine.wires.hearTouch(id, due.touch, due.kind == EventKind::OnCollide);
    }
    for (const Id id : hearers) {
        if (world.contains(due.touch.other)) {
            machine.fire(id, due.kind, [&](lua_State* thread) {
                pushElement(thread, due.touch.other);
                pushTouch(thread, due.touch);
                return 2;
            });
        }
    }
}

} // namespace

Interpreter::Interpreter(ScriptSetup setup) : machine_(std::make_unique<Machine>(std::move(setup))) {
}

Interpreter::~Interpreter() = default;

void Interpreter::enter(Stage& stage, const std::string& worldFile, bool restarts) {
    Machine& machine = *machine_;
    machine.stage = &stage;
    machine.setup.worldFile = worldFile;
    machine.budget.startStep();
    machine.counters.enterWorld(restarts);
    std::vector<Id> all;
    forEachElement(stage.structure(), [&](const Element& element) {
        machine.bindEvents(element);
        all.push_back(element.id);
    });
    std::ranges::for_each(all, [&](Id id) { machine.admit(id); });
    fireAll(machine, EventKind::OnLoad);
    machine.wires.act();
    machine.counters.show(stage);
}

void Interpreter::leave() {
    Machine& machine = *machine_;
    fireAll(machine, EventKind::OnUnload);
    machine.leaveWorld();
    machine.dropWorldTasks();
    machine.worldCount += machine.setup.isEditing ? 0 : 1;
}

void Interpreter::startStep() {
    machine_->keys.startStep();
    machine_->budget.startStep();
}

void Interpreter::stream() {
    Machine& machine = *machine_;
    Streamer* streamer = machine.stage->streamer();
    if (streamer == nullptr) {
        return;
    }
    const std::vector<Id> entered = streamer->bringIn();
    machine.unstow(entered);
    machine.unload(streamer->leaving());
    machine.stow(streamer->putAway());
    fireEach(machine, entered, EventKind::OnLoad);
}

void Interpreter::loadWhatBodiesTouch() {
    if (Streamer* streamer = machine_->stage->streamer()) {
        const std::vector<Id> entered = streamer->loadWhatBodiesTouch();
        machine_->unstow(entered);
        fireEach(*machine_, entered, EventKind::OnLoad);
    }
}

void Interpreter::take(const PlayerInput& input) {
    if (const auto* move = std::get_if<MouseMove>(&input)) {
        machine_->mouse = move->point;
    } else {
        press(*machine_, std::get<KeyChange>(input));
    }
}

void Interpreter::resume() {
    machine_->resumeDue();
}

void Interpreter::update(double stepSeconds) {
    const auto pushStep = [&](lua_State* thread) {
        lua_pushnumber(thread, stepSeconds);
        return 1;
    };
    machine_->wires.act();
    fireAll(*machine_, EventKind::OnUpdate, pushStep);
    machine_->behaviours.fireLateUpdate(pushStep);
    if (!machine_->changes.empty()) {
        machine_->start([](lua_State* thread) {
            lua_pushcfunction(thread, guarded<advanceChanges>);
            return 1;
        });
    }
}

void Interpreter::afterPhysics(const StepEvents& events, double now) {
    Machine& machine = *machine_;
    const double before = std::exchange(machine.time, now);
    machine.sounds.hear(*machine.stage, events.knocks, now);
    std::map<Id, std::vector<Due>> dues;
    for (const auto& [touches, kind] :
         {std::pair(&events.ended, EventKind::OnSeparate), std::pair(&events.began, EventKind::OnCollide)}) {
        for (const Touch& touch : *touches) {
            for (const Touch& side : {touch, touch.reversed()}) {
                if (machine.watchedShapes.contains(side.shape)) {
                    dues[side.shape].push_back({kind, side});
                }
            }
        }
    }
    for (const Id body : events.leftBounds) {
        dues[body].push_back({EventKind::OnLeaveBounds, {}});
    }
    const auto ids = std::views::keys(dues);
    for (const Id id : machine.stage->inDocumentOrder({ids.begin(), ids.end()})) {
        for (const Due& due : dues.at(id)) {
            if (due.kind == EventKind::OnLeaveBounds) {
                machine.fire(id, due.kind);
            } else {
                fireTouch(machine, due);
            }
            machine.fireQueued();
        }
    }
    breakAll(machine, events.broken);
    machine.wires.advance(now - before);
    machine.wires.act();
    machine.releaseStrayPieces();
    machine.counters.show(*machine.stage);
    machine.effects.advance(*machine.stage, before, now);
}

const std::set<Id>& Interpreter::watchedShapes() const {
    return machine_->watchedShapes;
}

void Interpreter::startTest(const std::string& file, const std::string& source) {
    machine_->start(
        [&](lua_State* thread) {
            machine_->load(thread, source, file, {file});
            return 1;
        },
        Id::None, Machine::Purpose::Test);
    machine_->fireQueued();
}

void Interpreter::endTest() {
    machine_->reportWaitingTest();
}

void Interpreter::evaluate(const std::string& code, const std::vector<Id>& selection) {
    machine_->budget.startStep();
    machine_->start([&](lua_State* thread) {
        lua_getfield(thread, LUA_REGISTRYINDEX, "showResults");
        pushList(thread, selection);
        lua_setglobal(thread, "selection");
        const std::string expression = "return " + code;
        const bool isExpression =
            luaL_loadbufferx(thread, expression.data(), expression.size(), "", "t") == LUA_OK;
        lua_pop(thread, 1);
        machine_->load(thread, isExpression ? expression : code, "Console", {.firstLine = 0});
        return 2;
    });
    machine_->fireQueued();
}

void Interpreter::reload(const fs::path& file) {
    machine_->reload(file);
}

void Interpreter::replaceHandler(Id element, const Event& event) {
    if (machine_->stage->structure().contains(element)) {
        machine_->bindEvent(element, event);
    }
}

void Interpreter::noteTuned(const std::vector<Tweak>& tweaks) {
    const World& world = machine_->stage->structure();
    for (const Tweak& tweak : tweaks) {
        if (const Element* tuned = tweak.isOfElement() ? world.find(tweak.target) : nullptr) {
            machine_->admit(tuned->id);
            std::ranges::for_each(shapesOf(world, tweak.target),
                                  [&](const Element* shape) { machine_->admit(shape->id); });
        }
    }
}

Sounds& Interpreter::sounds() {
    return machine_->sounds;
}

const Effects& Interpreter::effects() const {
    return machine_->effects;
}

std::vector<WireId> Interpreter::takeActedWires() {
    return machine_->wires.takeActed();
}

const std::set<std::string, std::less<>>& Interpreter::askedKeys() const {
    return machine_->keys.asked();
}

bool Interpreter::readsMouse() const {
    return machine_->readsMouse;
}

std::vector<Message> Interpreter::takeMessages() {
    return std::exchange(machine_->messages, {});
}

ScriptRequests Interpreter::takeRequests() {
    return std::exchange(machine_->requests, {});
}

} // namespace orb
