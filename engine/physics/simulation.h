#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/sample.h"

#include <memory>
#include <stop_token>

class b2Body;
class b2World;

namespace orb {

/// The cell of a TileMap at which a touch is.
struct TouchedCell {
    Cell cell;
    int tile = 0; ///< Not 0 if the cell is a touch of its own, and then the tile that it held.

    /// Tells the touches of one TileMap apart. All its plain tiles are one touch.
    static std::optional<Cell> keyOf(const std::optional<TouchedCell>& touched) {
        return touched && touched->tile != 0 ? std::optional(touched->cell) : std::nullopt;
    }
};

/// Two Shapes or TileMaps that touch, or one that a ray meets. The normal points from `shape` to `other`.
struct Touch {
    Id shape = Id::None;
    Id other = Id::None;
    Vec2 point;
    Vec2 normal;
    double impulse = 0;
    std::optional<TouchedCell> shapeCell; ///< Set if `shape` is a TileMap.
    std::optional<TouchedCell> otherCell; ///< Set if `other` is a TileMap.

    Touch reversed() const { return {other, shape, point, -normal, impulse, otherCell, shapeCell}; }
};

/// The cell of a touch and its tile: those of `other` if that is a TileMap, and else those of `shape`.
struct TouchedTile {
    const Element* map;
    TouchedCell place;
};

std::optional<TouchedTile> tileOf(const World& world, const Touch& touch);

/// A Shape or a TileMap of a moving Body has run into something.
struct Knock {
    Id shape = Id::None;
    Vec2 point;
    double impulse = 0; ///< kg·px/s
};

/// What a step brought about.
struct StepEvents {
    std::vector<Touch> began;
    std::vector<Touch> ended;
    std::vector<Id> leftBounds;
    std::vector<Id> tangled;   ///< The Bodies that were disabled for having too many contacts.
    std::vector<Knock> knocks; ///< Only the hardest few of each Layer.
    std::set<Id> broken;       ///< The Bodies, Joints and ties that broke. They have not been removed yet.
    std::size_t snapped = 0;   ///< How many broken ties the Stage has removed from `broken`.
    Id jolted = Id::None;      ///< The Body whose velocity contacts and Joints changed the most.
    double hardestJolt = 0;    ///< The change in the velocity of `jolted`, in px/s.

    void add(const StepEvents& later);
};

struct PositionAndVelocity {
    Vec2 position;
    Vec2 velocity;
};

struct BodyVelocity {
    Vec2 velocity;   ///< px/s
    double spin = 0; ///< °/s
};

struct Springiness {
    double stiffness; ///< kg/s²
    double damping;   ///< kg/s
};

/// One Layer in motion. The same world and the same calls always give the same bits.
/// Faulty Shapes and Joints are left out.
class Simulation {
public:
    /// `world` must outlive the simulation, which writes to it and must be told of any other change to it.
    /// `centre` is the centre of action of a streamed Layer.
    Simulation(World& world, Id space, std::optional<Vec2> centre = {});
    Simulation(Simulation&&) noexcept;
    ~Simulation();

    /// Advances by one step of the world's StepsPerSecond, and reports the touches of `watched` Shapes. A
    /// request to `stop` cuts the step short, and no further step may be taken.
    void step(const std::set<Id>& watched, StepEvents& events, const std::stop_token& stop = {});

    /// How many Bodies were moving in the last step.
    std::size_t movingCount() const;
    /// How many substeps the last step had.
    int substepCount() const;
    void addSamples(Samples& samples, bool withContacts) const;

    /// Brings one Body of the world up to date. Returns whether the Body had moved.
    bool write(Id body);

    /// Brings every Body and Joint up to date, and adds their IDs to `written`.
    void writeAll(std::vector<Id>& written);

    /// Applies a change that the world already shows. `before` is null for an added Element, and `after` for
    /// a removed Element. A Body must have been up to date before it was changed.
    void change(const Element* before, const Element* after);

    /// Call before `change` to mark a move as gradual, so that Sensors meet what lies along the way.
    void noteGlide(const Element& before, const Element& after);

    /// The velocity and spin that a script's move added to a Manual Body in the last step.
    BodyVelocity driveOf(Id body) const;

    /// Whether Box2D has been told of the Body.
    bool has(Id body) const;

    /// Adds a tie: a Joint that is not in the world, under an ID that no Element can have. Its Bodies must be
    /// up to date, and it must be untied before either Body is removed.
    void tie(Element joint, std::optional<Springiness> springiness);
    void untie(Id tie);

    /// Returns a Joint or a tie, updated for its Bodies' poses in the world. Returns nothing if the
    /// simulation does not have the Joint in its present form.
    std::optional<Element> jointNow(Id joint) const;

    /// Adds how near each breakable Joint and tie is to breaking, from 0 to 1.
    void addStrains(std::map<Id, double>& strains) const;

    /// Follows a change to the World's Gravity.
    void changeGravity();
    /// Follows a change to the Materials, the Pairs or the rules of the physics block. Bodies must be up to
    /// date.
    void changeRules();

    // A force or a torque acts for the next step. Points are in the world.
    void applyForce(Id body, Vec2 force, std::optional<Vec2> point);
    void applyImpulse(Id body, Vec2 impulse, std::optional<Vec2> point);
    /// Pushes each Body that has a solid Shape within `radius`, by `impulse` at the centre and nothing at the
    /// rim. A Body whose Toughness is less breaks in the next step.
    void explode(Vec2 centre, double radius, double impulse);
    void applyTorque(Id body, double torque);

    /// Returns the Body's contacts with solid Shapes. In each Touch, `shape` belongs to `body`.
    std::vector<Touch> contactsOf(Id body);
    std::set<Id> shapesIn(const Rect& box);

    /// Returns the first solid Shape hit, as `other`, with its outward normal. The ray ignores a Shape that
    /// it starts in. With a `seeker`, it sees only what that Body would collide with.
    std::optional<Touch> raycast(Vec2 from, Vec2 to, Id seeker = Id::None);

    /// Takes hold of a Body at a world point. Does nothing if the Body cannot move or is not in this Layer.
    void grab(Id body, Vec2 point);
    void dragTo(Vec2 point);
    void release();

    /// Moves Box2D's origin to near `centre` if it is far away, so that motion there stays accurate.
    void centreOn(Vec2 centre);
    /// A held Body stands as a fixed point, and keeps its velocity for later. The Body must be up to date.
    void hold(Id body, bool isHeld);
    /// The Bodies that may have moved, or been given an impulse, since the last call.
    std::vector<Id> takeMoved();
    /// Returns the Body's position and velocity, more cheaply than `write`. Returns nothing if the world
    /// already has them.
    std::optional<PositionAndVelocity> whereaboutsOf(Id body) const;

    // Direct access to Box2D for a host program. A change to the world can recreate a `b2Body`. The ground's
    // tiles have fixtures only in the camera's view and near Bodies.
    b2World& box2d();
    b2Body* box2dBodyOf(Id body);
    /// Where Box2D's origin is, in pixels.
    Vec2 origin() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace orb
