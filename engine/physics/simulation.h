#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/sample.h"

#include <memory>
#include <stop_token>

class b2Body;
class b2World;

namespace orb {

/// Two Shapes that touch, or a Shape that a ray meets. The normal points from `shape` to `other`.
struct Touch {
    Id shape = Id::None;
    Id other = Id::None;
    Vec2 point;
    Vec2 normal;
    double impulse = 0;

    Touch reversed() const { return {other, shape, point, -normal, impulse}; }
};

/// What a step brought about.
struct StepEvents {
    std::vector<Touch> began;
    std::vector<Touch> ended;
    std::vector<Id> leftBounds;
    std::set<Id> broken;     ///< Bodies, Joints and ties. They are still there.
    std::size_t snapped = 0; ///< The ties that a stage has taken out of those.
    Id jolted = Id::None;    ///< The Body whose velocity contacts and Joints changed the most.
    double hardestJolt = 0;  ///< By how much, in px/s.

    void add(const StepEvents& later);
};

struct Whereabouts {
    Vec2 position;
    Vec2 velocity;
};

struct Pace {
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
    /// `world` must outlive it. The simulation writes to it, and must be told of any other change.
    /// `centre` is the centre of action of a streamed Layer.
    Simulation(World& world, Id space, std::optional<Vec2> centre = {});
    Simulation(Simulation&&) noexcept;
    ~Simulation();

    /// Advances by one step of the world's StepsPerSecond. It reports the touches of `watched` Shapes.
    /// A request to `stop` cuts the step short, and no other may follow it.
    void step(const std::set<Id>& watched, StepEvents& events, const std::stop_token& stop = {});

    /// How many Bodies were moving in the last step.
    std::size_t movingCount() const;
    /// Into how many parts the last step was split.
    int substepCount() const;
    void addSamples(Samples& samples, bool withContacts) const;

    /// Brings one Body of the world up to date, and says whether it had moved.
    bool write(Id body);

    /// Brings every Body and Joint up to date, and adds their IDs to `written`.
    void writeAll(std::vector<Id>& written);

    /// Follows a change that the world already shows. Either is null if the Element does not exist.
    /// A Body must have been up to date before it was changed.
    void change(const Element* before, const Element* after);

    /// Before `change`: the Element goes there by a gradual move, and passes all that lies between.
    void noteGlide(const Element& before, const Element& after);

    /// What being moved by a script added to a Manual Body's own motion in the last step.
    Pace driveOf(Id body) const;

    /// Whether Box2D has been told of the Body.
    bool has(Id body) const;

    /// Adds a Joint that is not in the world, under an ID that no Element can have. Its Bodies must be
    /// up to date, and it must be untied before either goes.
    void tie(Element joint, std::optional<Springiness> springiness);
    void untie(Id tie);

    /// A Joint or a tie, with its Bodies where the world has them. None if it is not in play as it is.
    std::optional<Element> jointNow(Id joint) const;

    /// For each Joint and tie that can break, how near it is, from 0 to 1.
    void addStrains(std::map<Id, double>& strains) const;

    /// Follows a change to the World's Gravity.
    void changeGravity();
    /// Follows a change to the Materials, the Pairs or the rules of the physics block. Bodies must be up to
    /// date.
    void changeRules();

    // A force or a torque acts for the next step. Points are in the world.
    void applyForce(Id body, Vec2 force, std::optional<Vec2> point);
    void applyImpulse(Id body, Vec2 impulse, std::optional<Vec2> point);
    void applyTorque(Id body, double torque);

    /// One for each solid Shape that it touches, from its own Shapes to the others.
    std::vector<Touch> contactsOf(Id body);
    std::set<Id> shapesIn(const Rect& box);

    /// The first solid Shape, as `other`, with its outward normal. A ray leaves the one that it starts in.
    std::optional<Touch> raycast(Vec2 from, Vec2 to);

    /// Takes hold of a Body at a world point. Does nothing for one that cannot move, or is not here.
    void grab(Id body, Vec2 point);
    void dragTo(Vec2 point);
    void release();

    /// Moves Box2D's origin there if it is far, so that what happens near that point stays accurate.
    void centreOn(Vec2 centre);
    /// A held Body stands as a fixed point, and keeps its velocity for later. It must be up to date.
    void hold(Id body, bool isHeld);
    /// The Bodies that may have moved, or been given an impulse, since the last call.
    std::vector<Id> takeMoved();
    /// Cheaper than `write`. None if the world is up to date.
    std::optional<Whereabouts> whereaboutsOf(Id body) const;

    // For a host program. A change to the world can make a body anew.
    b2World& box2d();
    b2Body* box2dBodyOf(Id body);
    /// Where Box2D's origin is, in pixels.
    Vec2 origin() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace orb
