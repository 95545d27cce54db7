#pragma once

#include <orbsmith/values.h>

#include <any>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>

class b2Body;
class b2World;

#pragma GCC visibility push(default)

namespace orbsmith {

/// Says what is wrong, and where.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A running game: its physics, its scripts and its streaming, as they were in the editor. The same
/// calls give the same bits. Use each Game on one thread at a time.
class Game {
public:
    /// Loads a Game version's folder, or a world file, and runs OnLoad. Throws Error if it does not open.
    explicit Game(const std::filesystem::path& path);
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    // Time.

    /// Advances by `stepSeconds`. Does nothing once the game has quit.
    void step();
    double stepSeconds() const;
    double seconds() const;
    /// Whether a script has called `orb.quit`, or an Area could not be read.
    bool hasQuit() const;

    // Input, which scripts get on the next step.

    /// "A" to "Z", "0" to "9", "Left", "Space", "MouseLeft" and the others that scripts know. Returns false,
    /// and does nothing, for any other name.
    bool setKey(std::string_view key, bool isDown);
    /// In pixels of the `resolution`.
    void moveMouse(Vec2 point);
    /// Runs Lua at once, as the editor's Console does. It is the way to change the world.
    void run(std::string_view lua);

    // The world. What is streamed out is not found.

    /// The first Element with this Name, or 0.
    Id find(std::string_view name);
    /// The Elements that XPath 1.0 finds, in document order. Throws Error for a faulty query.
    std::vector<Id> query(std::string_view xpath);
    /// Of a Body; none for anything else.
    std::optional<Pose> pose(Id body);
    /// By its name in a file, such as "Mass".
    Value property(Id element, std::string_view name);
    Value customProperty(Id element, std::string_view name);

    // Drawing.

    Vec2 resolution() const;
    Color background() const;
    /// What the camera sees, from the back to the front, letterboxed into a picture of this size.
    /// Each particle is a Sprite with the ID 0.
    std::vector<Sprite> sprites(Vec2 pictureSize);

    // Sound.

    /// The sounds that have begun since the last call.
    std::vector<Sound> takeSounds();
    /// The loops that should be playing now, the world's Music among them.
    std::vector<Sound> loopingSounds();

    // Events.

    /// Asks for Collide and Separate of a Shape, or of the Shapes that a Body now has, until the world ends.
    void watch(Id element);
    /// All that has happened since the last call, in order.
    std::vector<Event> takeEvents();

    // Streaming.

    /// In the camera's Layer. With none, it is the middle of the view again.
    void setCenterOfAction(std::optional<Vec2> point);
    /// Those in range that have content or properties.
    std::vector<Area> loadedAreas() const;
    Value customProperty(const Area& area, std::string_view name) const;

    /// Your own data for an Area, made when it is first asked for. It lasts until the world ends, whether
    /// or not the Area is loaded. Throws `std::bad_any_cast` if it was made with another type.
    template <class Data>
    Data& dataOf(const Area& area) {
        std::any& slot = anyDataOf(area);
        if (!slot.has_value()) {
            slot = std::make_shared<Data>(); // So that Data need not be copyable.
        }
        return *std::any_cast<std::shared_ptr<Data>&>(slot);
    }

    // Box2D, for casting rays, reading contacts, and applying forces and impulses. Do not step it, set its
    // listeners, or create or destroy anything in it. Pointers to bodies last until the next `step` or `run`.

    /// The simulation of the Layer that an Element is on; null if there is no such Element.
    b2World* box2dWorld(Id element);
    /// Null for anything but a Body.
    b2Body* box2dBody(Id body);
    /// The point of that Layer, in pixels, that is Box2D's origin. It moves as a streamed world is crossed.
    Vec2 box2dOrigin(Id element);
    double pixelsPerMetre() const;

private:
    struct State;

    std::any& anyDataOf(const Area& area);

    std::unique_ptr<State> state_;
};

} // namespace orbsmith

#pragma GCC visibility pop
