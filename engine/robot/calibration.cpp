#include "engine/robot/calibration.h"

#include "engine/model/world/input.h"
#include "engine/project/project.h"
#include "engine/project/scripts.h"

namespace orb::robot {
namespace {

constexpr double settlingSeconds = 0.7;

/// An OnKey handler is told of every key, so only its text shows which it wants.
std::set<std::string> keysNamedForOnKey(const World& world, const Assets& assets) {
    const auto hearsKeys = [](const ElementPtr& element) {
        return std::ranges::find(element->events, EventKind::OnKey, &Event::kind) != element->events.end();
    };
    if (std::ranges::none_of(world.elements(), hearsKeys)) {
        return {};
    }
    std::set<std::string> keys;
    const InputActions actions = actionsOf(assets);
    for (const Script& script : scriptsOf(world, assets)) {
        for (const Literal& literal : script.literals) {
            const InputAction* action = findAction(actions, literal.text);
            keys.insert(action != nullptr && !action->keyList().empty() ? action->keyList().front()
                                                                        : literal.text);
        }
    }
    std::erase_if(keys, std::not_fn(isKeyName));
    return keys.empty() ? std::set<std::string>{"Space"} : keys;
}

/// The player's positions while a key is held, or nothing if the key ends the world.
std::optional<Points> courseUnder(const Game& game, const std::string& key) {
    Runtime runtime(game.level, game.setup);
    Points course;
    for (std::int64_t step = 0; step < runtime.stepsIn(2 * settlingSeconds) && !runtime.hasQuit(); ++step) {
        if (step == runtime.stepsIn(settlingSeconds) && !key.empty()) {
            runtime.send(KeyChange{key, true});
        }
        runtime.step();
        const Element* player = runtime.stage().find(runtime.stage().structure().settings.cameraTarget);
        course.push_back(player != nullptr ? player->position : Vec2{});
    }
    return runtime.worldCount() == 1 && !runtime.hasQuit() ? std::optional(course) : std::nullopt;
}

/// The usual keys come first, so that they are the ones that are kept.
std::vector<std::string> inOrderOfLiking(const std::set<std::string>& keys) {
    constexpr std::array liked{"Left", "Right", "Space", "Up", "Down"};
    std::vector<std::string> sorted(keys.begin(), keys.end());
    std::ranges::stable_sort(
        sorted, {}, [&](const std::string& key) { return std::ranges::find(liked, key) - liked.begin(); });
    return sorted;
}

void assignRole(Controls& controls, KeyBits key, const Points& course, const Points& idle) {
    Vec2 furthest;
    for (std::size_t i = 0; i < std::min(course.size(), idle.size()); ++i) {
        furthest = distance(course[i], idle[i]) > length(furthest) ? course[i] - idle[i] : furthest;
    }
    KeyBits& side = furthest.x < 0 ? controls.left : controls.right;
    if (length(furthest) > 2 && std::abs(furthest.y) > std::abs(furthest.x)) {
        controls.lifting.push_back(key);
    } else if (length(furthest) > 2 && side == 0) {
        side = key;
    } else {
        controls.others.push_back(key);
    }
}

/// Plays the start of the game with no input, to see what moves by itself.
void noteRestlessBodies(Game& game, Runtime& runtime, const Survey& survey, const std::stop_token& stop) {
    constexpr double watchedSeconds = 8;
    while (!runtime.hasReached(watchedSeconds) && !runtime.hasQuit() && runtime.worldCount() == 1 &&
           !stop.stop_requested()) {
        for (const Id body : survey.driven) {
            if (const Element* now = runtime.stage().find(body);
                now != nullptr && distance(now->position, survey.world.at(body).position) > 4) {
                game.restless.insert(body);
            }
        }
        runtime.step();
        if (std::ranges::any_of(runtime.takeMessages(), &Message::isError)) {
            break;
        }
    }
    for (const Id body : runtime.worldCount() == 1 ? survey.loose : std::vector<Id>()) {
        if (const Element* now = runtime.stage().find(body);
            now != nullptr && length(now->as<Body>().velocity) > 10) {
            game.restless.insert(body);
        }
    }
}

} // namespace

Controls calibrate(Game& game, std::vector<std::string> keys, const std::stop_token& stop) {
    Controls controls{std::move(keys)};
    Runtime runtime(game.level, game.setup);
    const Survey& survey = game.surveys.of(runtime);
    noteRestlessBodies(game, runtime, survey, stop);

    std::set<std::string> asked = keysNamedForOnKey(survey.world, game.setup.assets);
    asked.insert(runtime.askedKeys().begin(), runtime.askedKeys().end());
    if (runtime.readsMouse() || asked.contains("MouseLeft")) {
        asked.insert("MouseLeft");
    }
    const Points idle = courseUnder(game, "").value_or(Points());
    std::vector<Points> courses;
    for (const std::string& name : inOrderOfLiking(asked)) {
        const KeyBits key = controls.bitOf(name);
        const std::optional<Points> course =
            name.starts_with("Mouse") || stop.stop_requested() ? idle : courseUnder(game, name);
        if (name.starts_with("Mouse")) {
            controls.buttons.push_back(key);
        } else if (idle.empty()) {
            controls.others.push_back(key);
        } else if (course && (*course == idle || std::ranges::find(courses, *course) == courses.end())) {
            assignRole(controls, key, *course, idle);
            courses.push_back(*course);
        }
    }
    // A player who starts against a wall, or in the air, shows nothing of some keys. Their names say the
    // rest.
    for (const auto& [name, role] : {std::pair("Left", &controls.left), std::pair("Right", &controls.right),
                                     std::pair("A", &controls.left), std::pair("D", &controls.right)}) {
        if (asked.contains(name) && *role == 0 && std::erase(controls.others, controls.bitOf(name)) > 0) {
            *role = controls.bitOf(name);
        }
    }
    for (const char* name : {"Space", "Up", "W"}) {
        if (asked.contains(name) && controls.lifting.empty() && !survey.player.empty() &&
            std::erase(controls.others, controls.bitOf(name)) > 0) {
            controls.lifting.push_back(controls.bitOf(name));
        }
    }
    return controls;
}

} // namespace orb::robot
