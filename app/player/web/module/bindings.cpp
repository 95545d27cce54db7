// Gives JavaScript the calls of `orbsmith::Game`. orbsmith.d.ts describes what it sees.
#include <emscripten/bind.h>
#include <orbsmith/game.h>

#include <algorithm>

namespace orbsmith {

namespace {

using emscripten::val;

/// Where orbsmith.js puts the game's files.
constexpr std::string_view gameFolder = "/game/";

std::string pathInGame(const std::string& file) {
    return file.starts_with(gameFolder) ? file.substr(gameFolder.size()) : file;
}

/// An exception must not cross into JavaScript, which would leave the stack as it was. So it is returned, for
/// orbsmith.js to throw.
template <class Work>
val resultOrError(const Work& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        return val::global("Error").new_(pathInGame(error.what()));
    }
}

val toScript(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, std::monostate>) {
                return val::undefined();
            } else {
                return val(held);
            }
        },
        value);
}

val toScript(const Sprite& sprite) {
    constexpr std::array blendings{"Alpha", "Add", "Subtract", "Multiply", "Screen"};
    std::vector<float> numbers;
    for (const auto& [position, texture] : sprite.triangles) {
        numbers.insert(numbers.end(), {static_cast<float>(position.x), static_cast<float>(position.y),
                                       static_cast<float>(texture.x), static_cast<float>(texture.y)});
    }
    val object(sprite);
    object.set("triangles",
               val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice"));
    object.set("texture", pathInGame(sprite.texture));
    object.set("blending", val(blendings.at(static_cast<std::size_t>(sprite.blending))));
    return object;
}

val toScript(const Event& event) {
    constexpr std::array kinds{"WorldStart", "Collide",   "Separate", "LeaveBounds", "Break",
                               "AreaEnter",  "AreaLeave", "Print",    "Error"};
    val object(event);
    object.set("kind", val(kinds.at(static_cast<std::size_t>(event.kind))));
    object.set("text", event.kind == Event::Kind::Print ? event.text : pathInGame(event.text));
    return object;
}

val toScript(const Sound& sound) {
    val object(sound);
    object.set("file", pathInGame(sound.file));
    object.set("loop", sound.loop == 0 ? "" : std::to_string(sound.loop));
    return object;
}

template <class Item>
val toScript(const std::vector<Item>& items) {
    val array = val::array();
    std::ranges::for_each(items, [&](const Item& item) { array.call<void>("push", toScript(item)); });
    return array;
}

void bindValues() {
    using emscripten::value_object;
    value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
    value_object<Box>("Box")
        .field("left", &Box::left)
        .field("top", &Box::top)
        .field("right", &Box::right)
        .field("bottom", &Box::bottom);
    value_object<Color>("Color")
        .field("red", &Color::red)
        .field("green", &Color::green)
        .field("blue", &Color::blue)
        .field("alpha", &Color::alpha);
    value_object<Pose>("Pose")
        .field("position", &Pose::position)
        .field("angle", &Pose::angle)
        .field("velocity", &Pose::velocity)
        .field("angularVelocity", &Pose::angularVelocity);
    value_object<Area>("Area").field("space", &Area::space).field("x", &Area::x).field("y", &Area::y);
    value_object<Sprite>("Sprite")
        .field("id", &Sprite::id)
        .field("clip", &Sprite::clip)
        .field("color", &Sprite::color)
        .field("region", &Sprite::region)
        .field("isSmooth", &Sprite::isSmooth)
        .field("shader", &Sprite::shader)
        .field("text", &Sprite::text)
        .field("font", &Sprite::font)
        .field("textColor", &Sprite::textColor)
        .field("textPosition", &Sprite::textPosition)
        .field("textAlignment", &Sprite::textAlignment);
    value_object<Event>("Event")
        .field("element", &Event::element)
        .field("other", &Event::other)
        .field("point", &Event::point)
        .field("normal", &Event::normal)
        .field("impulse", &Event::impulse)
        .field("area", &Event::area)
        .field("tile", &Event::tile)
        .field("cell", &Event::cell);
    value_object<Sound>("Sound")
        .field("volume", &Sound::volume)
        .field("pitch", &Sound::pitch)
        .field("pan", &Sound::pan);
    emscripten::register_optional<Vec2>();
    emscripten::register_optional<Pose>();
}

} // namespace

EMSCRIPTEN_BINDINGS(orbsmith) {
    using Text = const std::string&;
    bindValues();
    emscripten::class_<Game>("Game")
        .smart_ptr<std::shared_ptr<Game>>("SharedGame")
        .function("step", &Game::step)
        .function("stepSeconds", &Game::stepSeconds)
        .function("seconds", &Game::seconds)
        .function("hasQuit", &Game::hasQuit)
        .function(
            "setKey", +[](Game& game, Text key, bool isDown) { return game.setKey(key, isDown); })
        .function("moveMouse", &Game::moveMouse)
        .function(
            "run", +[](Game& game, Text lua) { game.run(lua); })
        .function(
            "find", +[](Game& game, Text name) { return game.find(name); })
        .function(
            "queryOrError",
            +[](Game& game, Text xpath) {
                return resultOrError([&] { return val::array(game.query(xpath)); });
            })
        .function("pose", &Game::pose)
        .function(
            "property",
            +[](Game& game, Id element, Text name) { return toScript(game.property(element, name)); })
        .function(
            "customProperty",
            +[](Game& game, const val& owner, Text name) {
                return toScript(owner.isNumber() ? game.customProperty(owner.as<Id>(), name)
                                                 : game.customProperty(owner.as<Area>(), name));
            })
        .function("resolution", &Game::resolution)
        .function("background", &Game::background)
        .function(
            "sprites", +[](Game& game, Vec2 pictureSize) { return toScript(game.sprites(pictureSize)); })
        .function(
            "takeSounds", +[](Game& game) { return toScript(game.takeSounds()); })
        .function(
            "loopingSounds", +[](Game& game) { return toScript(game.loopingSounds()); })
        .function("watch", &Game::watch)
        .function(
            "takeEvents", +[](Game& game) { return toScript(game.takeEvents()); })
        .function("setCenterOfAction", &Game::setCenterOfAction)
        .function("loadedAreas", +[](Game& game) { return val::array(game.loadedAreas()); });
    emscripten::function(
        "gameOrError", +[] {
            return resultOrError(
                [] { return val(std::make_shared<Game>(gameFolder.substr(0, gameFolder.size() - 1))); });
        });
}

} // namespace orbsmith
