#include "engine/library/conversions.h"
#include "engine/library/sprite_list.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"
#include "engine/platform/process.h"
#include "engine/platform/rebind_math.h"
#include "engine/runtime/launch.h"

#include <orbsmith/game.h>

namespace orbsmith {

using orb::library::toPublic;

namespace {

orb::Id toEngine(Id id) {
    return static_cast<orb::Id>(id);
}

orb::Vec2 toEngine(Vec2 point) {
    return orb::limits::clamped({std::isnan(point.x) ? 0 : point.x, std::isnan(point.y) ? 0 : point.y});
}

/// Finds the built-in assets near this library's folder. Only a world that has not been exported needs them.
std::filesystem::path builtInAssets() {
    std::filesystem::path folder = orb::runningModule();
    for (; folder != folder.parent_path(); folder = folder.parent_path()) {
        if (orb::isFolder(folder / "share/orbsmith")) {
            return folder / "share/orbsmith";
        }
    }
    return {};
}

std::unique_ptr<orb::Runtime> start(const std::filesystem::path& path) {
    orb::rebindMath();
    orb::Result<std::unique_ptr<orb::Runtime>> runtime = orb::launch(path, builtInAssets());
    if (!runtime) {
        throw Error(runtime.error());
    }
    return std::move(*runtime);
}

Value publicValue(const orb::PropertyInfo& property, const orb::Value& value) {
    if (std::holds_alternative<orb::Unset>(value)) {
        return {};
    }
    switch (property.kind) {
    case orb::ValueKind::Bool:
        return std::get<bool>(value);
    case orb::ValueKind::Integer:
        return static_cast<double>(std::get<int>(value));
    case orb::ValueKind::Reference:
        return static_cast<double>(toInt(std::get<orb::Id>(value)));
    case orb::ValueKind::Number:
        return std::get<double>(value);
    case orb::ValueKind::Vector:
        return toPublic(std::get<orb::Vec2>(value));
    case orb::ValueKind::Color:
        return toPublic(std::get<orb::Color>(value));
    default:
        return formatValue(property, value);
    }
}

/// Leaves out the sounds whose files are missing.
std::vector<Sound> publicSounds(const orb::Assets& assets, const std::vector<orb::Voice>& voices) {
    std::vector<Sound> sounds;
    for (const orb::Voice& voice : voices) {
        if (const std::optional<orb::Asset> asset = assets.find(voice.file)) {
            sounds.push_back({asset->file.string(), voice.volume, voice.pitch, voice.pan, voice.loop});
        }
    }
    return sounds;
}

Value valueNamed(const std::vector<orb::CustomProperty>& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &orb::CustomProperty::name);
    return found == properties.end() ? Value()
                                     : publicValue(*findProperty(tableOf(*found), "Value"), found->value);
}

} // namespace

struct Game::State {
    explicit State(const std::filesystem::path& path) : runtime(start(path)), sprites(runtime->assets()) {}

    const orb::World& world() const { return runtime->stage().structure(); }

    orb::Simulation* simulationOf(Id element) const {
        const orb::Id space = spaceOf(world(), toEngine(element));
        return space == orb::Id::None ? nullptr : &runtime->stage().simulationOf(space);
    }

    void notePhysics() {
        const orb::StepEvents& step = runtime->events();
        for (const auto& [touches, kind] :
             {std::pair(&step.ended, Event::Kind::Separate), std::pair(&step.began, Event::Kind::Collide)}) {
            for (const orb::Touch& given : *touches) {
                const orb::Touch touch = runtime->isWatched(given.shape) ? given : given.reversed();
                if (runtime->isWatched(touch.shape)) {
                    events.push_back({kind, toInt(touch.shape), toInt(touch.other), toPublic(touch.point),
                                      toPublic(touch.normal), touch.impulse});
                    if (const auto touched = tileOf(world(), touch)) {
                        events.back().tile = touched->place.tile;
                        events.back().cell = {1.0 * touched->place.cell.x, 1.0 * touched->place.cell.y};
                    }
                }
            }
        }
        for (const orb::Id body : step.leftBounds) {
            events.push_back({Event::Kind::LeaveBounds, toInt(body)});
        }
        for (const orb::Id broken : step.broken) {
            events.push_back({Event::Kind::Break, toInt(broken)});
        }
    }

    void noteWorld() {
        if (std::exchange(worldCount, runtime->worldCount()) != worldCount) {
            areas.clear();
            areaData.clear();
            events.push_back({.kind = Event::Kind::WorldStart, .text = runtime->worldFile()});
        }
        std::vector<Area> loaded;
        std::ranges::transform(runtime->stage().loadedAreas(), std::back_inserter(loaded),
                               [](const orb::AreaKey& key) { return toPublic(key); });
        noteAreas(Event::Kind::AreaLeave, areas, loaded);
        noteAreas(Event::Kind::AreaEnter, loaded, areas);
        areas = std::move(loaded);
    }

    void noteAreas(Event::Kind kind, const std::vector<Area>& among, const std::vector<Area>& except) {
        for (const Area& area : among) {
            if (!std::ranges::binary_search(except, area)) {
                events.push_back({.kind = kind, .area = area});
            }
        }
    }

    void noteMessages() {
        for (const orb::Message& message : runtime->takeMessages()) {
            events.push_back({.kind = message.isError ? Event::Kind::Error : Event::Kind::Print,
                              .element = toInt(message.element),
                              .text = describe(message)});
        }
    }

    std::unique_ptr<orb::Runtime> runtime;
    orb::library::SpriteList sprites;
    std::vector<Event> events;
    int worldCount = 0;
    std::vector<Area> areas;
    std::map<Area, std::any> areaData;
};

Game::Game(const std::filesystem::path& path) : state_(std::make_unique<State>(path)) {
    state_->noteWorld();
    state_->noteMessages();
}

Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

void Game::step() {
    const std::int64_t before = state_->runtime->steps();
    state_->runtime->step();
    if (state_->runtime->steps() != before) {
        state_->notePhysics();
    }
    state_->noteWorld();
    state_->noteMessages();
}

double Game::stepSeconds() const {
    return state_->runtime->stepSeconds();
}

double Game::seconds() const {
    return state_->runtime->seconds();
}

bool Game::hasQuit() const {
    return state_->runtime->hasQuit();
}

bool Game::setKey(std::string_view key, bool isDown) {
    const bool isKnown = orb::isKeyName(key);
    if (isKnown) {
        state_->runtime->send(orb::KeyChange{std::string(key), isDown});
    }
    return isKnown;
}

void Game::moveMouse(Vec2 point) {
    state_->runtime->send(orb::MouseMove{toEngine(point)});
}

void Game::run(std::string_view lua) {
    state_->runtime->send(orb::Evaluate{std::string(lua)});
    state_->noteMessages();
}

Id Game::find(std::string_view name) {
    return toInt(state_->runtime->stage().named(std::string(name)));
}

std::vector<Id> Game::query(std::string_view xpath) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    const auto answer = state_->runtime->stage().query(std::string(xpath), orb::Id::None, deadline);
    const auto* found = answer ? std::get_if<std::vector<orb::Id>>(&*answer) : nullptr;
    if (found == nullptr) {
        throw Error(answer ? "the XPath gives a value, not Elements" : answer.error());
    }
    std::vector<Id> ids(found->size());
    std::ranges::transform(*found, ids.begin(), orb::toInt);
    return ids;
}

std::optional<Pose> Game::pose(Id body) {
    const orb::Element* element = state_->runtime->stage().find(toEngine(body));
    if (element == nullptr || !element->is<orb::Body>()) {
        return std::nullopt;
    }
    const orb::BodyVelocity pace = state_->runtime->stage().velocityOf(element->id);
    return Pose{toPublic(element->position), element->as<orb::Body>().angle, toPublic(pace.velocity),
                pace.spin};
}

Value Game::property(Id element, std::string_view name) {
    const orb::Element* found = state_->runtime->stage().find(toEngine(element));
    const auto* row = found != nullptr ? findProperty(tableOf(*found), name) : nullptr;
    if (row == nullptr) {
        return {};
    }
    return name == "Moment" ? momentOf(state_->world(), *found) : publicValue(*row, row->get(*found));
}

Value Game::customProperty(Id element, std::string_view name) {
    const orb::Element* found = state_->world().find(toEngine(element));
    return found != nullptr ? valueNamed(found->properties, name) : Value();
}

Vec2 Game::resolution() const {
    return toPublic(state_->world().settings.resolution);
}

Color Game::background() const {
    return toPublic(state_->world().settings.background);
}

std::vector<Sprite> Game::sprites(Vec2 pictureSize) {
    return state_->sprites.of(state_->runtime->world(), state_->runtime->effects().puffs(),
                              toEngine(pictureSize), seconds());
}

std::vector<Sound> Game::takeSounds() {
    return publicSounds(state_->runtime->assets(), state_->runtime->takeSounds());
}

std::vector<Sound> Game::loopingSounds() {
    std::vector<orb::Voice> voices = state_->runtime->loopingSounds();
    if (const orb::WorldSettings& settings = state_->world().settings; !settings.music.empty()) {
        const std::uint64_t loop = std::hash<std::string>()(settings.music) | std::uint64_t{1} << 63U;
        voices.push_back({.file = settings.music, .volume = settings.musicVolume, .loop = loop});
    }
    return publicSounds(state_->runtime->assets(), voices);
}

void Game::watch(Id element) {
    state_->runtime->watch(toEngine(element));
    for (const orb::Element* part : state_->world().children(toEngine(element))) {
        if (isCollider(*part)) {
            state_->runtime->watch(part->id);
        }
    }
}

std::vector<Event> Game::takeEvents() {
    return std::exchange(state_->events, {});
}

void Game::setCenterOfAction(std::optional<Vec2> point) {
    state_->runtime->send(orb::CentreOfAction{point ? std::optional(toEngine(*point)) : std::nullopt});
}

std::vector<Area> Game::loadedAreas() const {
    return state_->areas;
}

Value Game::customProperty(const Area& area, std::string_view name) const {
    return valueNamed(state_->world().settings.propertiesOf({area.x, area.y}), name);
}

std::any& Game::anyDataOf(const Area& area) {
    return state_->areaData[area];
}

b2World* Game::box2dWorld(Id element) {
    orb::Simulation* simulation = state_->simulationOf(element);
    return simulation != nullptr ? &simulation->box2d() : nullptr;
}

b2Body* Game::box2dBody(Id body) {
    orb::Simulation* simulation = state_->simulationOf(body);
    return simulation != nullptr ? simulation->box2dBodyOf(toEngine(body)) : nullptr;
}

Vec2 Game::box2dOrigin(Id element) {
    const orb::Simulation* simulation = state_->simulationOf(element);
    return simulation != nullptr ? toPublic(simulation->origin()) : Vec2{};
}

double Game::pixelsPerMetre() const {
    return state_->world().settings.physics.pixelsPerMetre;
}

} // namespace orbsmith
