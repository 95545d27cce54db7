#include "engine/pack/flat_joints.h"

#include "engine/model/mechanics/constraints.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/recipes/recipe.h"
#include "engine/pack/flat_values.h"
#include "engine/physics/units.h"

namespace orb {

namespace {

/// One of a Joint's two Bodies, as the solver sees it.
struct JointEnd {
    JointEnd(const World& world, Id id, Vec2 localAnchor)
        : frame(frameOf(world, id)), anchor(localAnchor), isBody(world.at(id).is<Body>()) {
        if (const auto* body = std::get_if<Body>(&world.at(id).data); body != nullptr && body->isDynamic()) {
            inverseMass = 1 / body->mass;
            inverseMoment = 1 / std::max(momentOf(world, world.at(id)), 1e-6);
        }
    }

    bool isPushable() const { return inverseMass > 0 || inverseMoment > 0; }

    /// The inverse mass that a Frequency is reckoned by. A pinwheel only turns.
    double giveAtAnchor() const {
        return inverseMass > 0 ? inverseMass : dot(anchor, anchor) * inverseMoment;
    }

    /// The inverse mass for a push at `point` along `direction`, both in the Layer.
    double giveAlong(Vec2 point, Vec2 direction) const {
        return inverseMass + std::pow(cross(point - frame.origin, direction), 2) * inverseMoment;
    }

    Vec2 point() const { return frame(anchor); }

    Transform frame;
    Vec2 anchor;
    bool isBody;
    double inverseMass = 0;
    double inverseMoment = 0;
};

class JointDefMaker {
public:
    JointDefMaker(const World& world, const Element& flat, int split, const Constraint* tie)
        : world_(world), joint_(flat.as<Joint>()), split_(split), tie_(tie),
          a_(world, joint_.bodyA, joint_.grip ? joint_.offset : flat.position),
          b_(world, joint_.bodyB, joint_.grip.value_or(flat.size)),
          hair_(physics::weldDistance * world.settings.physics.pixelsPerMetre) {}

    std::optional<DerivedNode> make() {
        if (!a_.isPushable() && !b_.isPushable()) {
            return std::nullopt;
        }
        if (joint_.type == JointType::Gear && !(a_.isBody && b_.isBody)) {
            return std::nullopt;
        }
        const bool canBreak = world_.settings.physics.has(Capability::Strength);
        def_.add({{"BodyA", joint_.bodyA},
                  {"BodyB", joint_.bodyB},
                  {"AnchorA", a_.anchor},
                  {"AnchorB", b_.anchor},
                  {"Collide", joint_.collide},
                  {"MaxForce", canBreak ? joint_.maxForce : infinity}});
        addByType();
        return std::move(def_);
    }

private:
    void addByType() {
        switch (joint_.type) {
        case JointType::Pin:
            return addTether(*joint_.length, *joint_.length);
        case JointType::Slide:
            return addTether(joint_.min, joint_.max);
        case JointType::Spring:
            def_.add({{"Type", "Distance"}, {"Length", joint_.restLength}, {"Min", 0.0}, {"Max", infinity}});
            return addSpringAlong(normalized(b_.point() - a_.point()), a_.point());
        case JointType::Pivot:
            return addAxle("Revolute", joint_.lower, joint_.upper);
        case JointType::Piston:
            def_.add({{"Axis", normalized(joint_.axis)}});
            return addAxle("Prismatic", joint_.lower, joint_.upper);
        case JointType::Wheel:
            def_.add({{"Axis", normalized(joint_.axis)}});
            addSpringAlong(a_.frame.vector(normalized(joint_.axis)), b_.point());
            return addAxle("Wheel", joint_.lower, joint_.upper);
        case JointType::Groove:
            return addGroove(joint_.groove - a_.anchor);
        case JointType::Weld:
            def_.add({{"Type", "Weld"}, {"RestAngle", *joint_.restAngle}});
            return addSpring(a_.inverseMoment + b_.inverseMoment, a_.inverseMoment + b_.inverseMoment);
        case JointType::Motor:
            return def_.add({{"Type", joint_.grip ? "Friction" : "Motor"},
                             {"Offset", joint_.offset},
                             {"RestAngle", *joint_.restAngle},
                             {"MotorForce", joint_.motorForce},
                             {"MotorTorque", joint_.motorTorque},
                             {"Correction", 1 - std::pow(1 - joint_.correction, 1.0 / split_)}});
        case JointType::Pulley:
            return def_.add({{"Type", "Pulley"},
                             {"OverA", joint_.overA},
                             {"OverB", joint_.overB},
                             {"Length", *joint_.length},
                             {"Ratio", joint_.ratio}});
        case JointType::Gear:
            return addGear();
        }
    }

    void addTether(double least, double greatest) {
        if (greatest <= hair_) {
            return addAxle("Revolute", -infinity, infinity);
        }
        def_.add({{"Type", "Distance"}, {"Length", least}, {"Min", least}, {"Max", greatest}});
        addSpring(0, 0);
    }

    void addGroove(Vec2 slot) {
        if (length(slot) <= hair_) {
            return addAxle("Revolute", -infinity, infinity);
        }
        def_.add({{"Axis", normalized(slot)}});
        addSpring(0, 0);
        addAxle("Wheel", 0, length(slot));
    }

    void addAxle(const char* type, double lower, double upper) {
        def_.add({{"Type", type},
                  {"RestAngle", *joint_.restAngle},
                  {"Limited", lower > -infinity || upper < infinity},
                  {"Lower", std::max(lower, -limits::coordinate)},
                  {"Upper", std::min(upper, limits::coordinate)},
                  {"MotorSpeed", joint_.motorSpeed},
                  {"MotorForce", joint_.motorForce}});
    }

    void addSpringAlong(Vec2 direction, Vec2 pointOnA) {
        addSpring(a_.giveAtAnchor() + b_.giveAtAnchor(),
                  a_.giveAlong(pointOnA, direction) + b_.giveAlong(b_.point(), direction));
    }

    /// Box2D 2.4 takes a Stiffness and a Damping. Version 2.3 takes Hertz and a DampingRatio, which it
    /// reckons by `giveInBox2D`.
    void addSpring(double give, double giveInBox2D) {
        const bool isSpring = joint_.type == JointType::Spring;
        const double mass = give > 0 ? 1 / give : 0;
        const double pace = 2 * std::numbers::pi * joint_.frequency;
        const bool isGiven = isSpring && tie_ != nullptr;
        // With no stiffness at all, a distance joint would be rigid, and a wheel's would not damp.
        const double stiffness =
            std::max(isGiven ? tie_->stiffness : mass * pace * pace, isSpring ? 1e-9 : 0);
        const double damping = isGiven ? tie_->damping : 2 * mass * joint_.dampingRatio * pace;
        const double paceInBox2D = std::sqrt(stiffness * std::max(giveInBox2D, 1e-9));
        def_.add({{"Stiffness", stiffness},
                  {"Damping", damping},
                  {"Hertz", paceInBox2D / 2 / std::numbers::pi},
                  {"DampingRatio", stiffness > 0 ? damping * paceInBox2D / 2 / stiffness : 0}});
    }

    /// Each Body's motion counts against the Body that carries its axle. A pixel of travel counts as a degree
    /// of turn.
    void addGear() {
        const std::array bodies{joint_.bodyA, joint_.bodyB};
        const Id ground = RecipeSite::of(world_, world_.at(joint_.bodyA).parent).ground;
        std::array<Id, 2> carriers{};
        std::array<Vec2, 2> rails{};
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (const Element* found = axleOf(world_, bodies[i])) {
                const auto& axle = found->as<Joint>();
                carriers[i] = axle.bodyA == bodies[i] ? axle.bodyB : axle.bodyA;
                rails[i] = axle.type == JointType::Piston
                               ? frameOf(world_, axle.bodyA).vector(normalized(axle.axis)) *
                                     (axle.bodyA == bodies[i] ? -1 : 1)
                               : Vec2{};
            }
        }
        const auto carrierOf = [&](std::size_t i) {
            const Element* carrier = world_.find(carriers[carriers[i] != Id::None ? i : 1 - i]);
            return carrier != nullptr && carrier->id != bodies[i] && carrier->is<Body>() &&
                           carrier->as<Body>().enabled
                       ? carrier->id
                       : ground;
        };
        const auto scaleOf = [&](Vec2 rail) {
            return rail == Vec2{} ? 1 : toRadians(world_.settings.physics.pixelsPerMetre);
        };
        def_.add({{"Type", "Gear"},
                  {"CarrierA", carrierOf(0)},
                  {"CarrierB", carrierOf(1)},
                  {"RailA", rails[0]},
                  {"RailB", rails[1]},
                  {"Ratio", joint_.ratio * scaleOf(rails[0]) / scaleOf(rails[1])}});
    }

    const World& world_;
    const Joint& joint_;
    int split_;
    const Constraint* tie_;
    JointEnd a_;
    JointEnd b_;
    double hair_; ///< Box2D cannot tell a length below this, in px, from none.
    DerivedNode def_{"JointDef"};
};

} // namespace

std::optional<DerivedNode> jointDefOf(const World& world, const Element& joint, int split,
                                      const Constraint* tie) {
    if (jointFault(world, joint) || (tie != nullptr && constraintFault(world, *tie))) {
        return std::nullopt;
    }
    const Element flat = spelledOut(world, joint);
    return JointDefMaker(world, flat, split, tie).make();
}

} // namespace orb
