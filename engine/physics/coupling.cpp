#include "engine/physics/coupling.h"

#include "engine/physics/joints.h"

#include <memory>
#include <span>

namespace orb::physics {
namespace {

/// The part of an error in position that one substep makes up.
constexpr float correction = 0.2F;

/// Reads where the solver has put the Bodies of a joint. Only a subclass may name those members.
template <class Kind>
struct SolverPlaces : Kind {
    static std::array<int, 2> of(const b2Joint& joint) {
        const auto& typed = static_cast<const Kind&>(joint);
        return {typed.*&SolverPlaces::m_indexA, typed.*&SolverPlaces::m_indexB};
    }
};

std::array<int, 2> solverPlacesOf(const b2Joint& axle) {
    return axle.GetType() == e_revoluteJoint    ? SolverPlaces<b2RevoluteJoint>::of(axle)
           : axle.GetType() == e_prismaticJoint ? SolverPlaces<b2PrismaticJoint>::of(axle)
                                                : SolverPlaces<b2WheelJoint>::of(axle);
}

float inverseOf(float amount) {
    return amount > 0 ? 1 / amount : 0;
}

} // namespace

/// Box2D makes only its own kinds of joint. So one of those, which exerts nothing, is made again in place as
/// this.
class Coupling::Hook : public b2FrictionJoint {
public:
    explicit Hook(const b2FrictionJoint& made) : b2FrictionJoint(made) {}

    b2Vec2 GetReactionForce(float perSecond) const override { return {owner().lastImpulse() * perSecond, 0}; }

protected:
    // An axle knows its Bodies' places only once all joints have begun, so the rows wait for the first pass.
    void InitVelocityConstraints(const b2SolverData& data) override {
        b2FrictionJoint::InitVelocityConstraints(data);
        owner().isPrepared_ = false;
    }

    void SolveVelocityConstraints(const b2SolverData& data) override {
        if (!std::exchange(owner().isPrepared_, true)) {
            owner().prepare(data, {m_indexA, m_indexB});
        }
        owner().solve(data);
    }

    bool SolvePositionConstraints(const b2SolverData& data) override {
        if (std::exchange(owner().isPrepared_, false)) {
            owner().noteSlip(data);
        }
        return true;
    }

private:
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D's convention.
    Coupling& owner() const { return *reinterpret_cast<Coupling*>(m_userData.pointer); }
};

b2Joint* Coupling::attach(const LiveBody& a, const LiveBody& b) {
    static_assert(sizeof(Hook) == sizeof(b2FrictionJoint));
    b2FrictionJointDef definition;
    definition.bodyA = a.body;
    definition.bodyB = b.body;
    definition.collideConnected = true;
    definition.userData.pointer = reinterpret_cast<std::uintptr_t>(this);
    auto* made = static_cast<b2FrictionJoint*>(a.body->GetWorld()->CreateJoint(&definition));
    const b2FrictionJoint copy = *made;
    std::destroy_at(made);
    return new (made) Hook(copy);
}

void Coupling::Row::add(const Term& term) {
    Term& same = *std::ranges::find(terms.begin(), terms.begin() + count, term.body, &Term::body);
    if (&same == terms.data() + count) {
        terms[count++] = term;
    } else {
        same.linear += term.linear;
        same.angular += term.angular;
    }
}

float Coupling::Row::speedIn(const b2SolverData& data) const {
    float speed = 0;
    for (const Term& term : std::span(terms).first(count)) {
        const b2Velocity moving =
            term.index >= 0 ? data.velocities[term.index]
                            : b2Velocity{term.body->GetLinearVelocity(), term.body->GetAngularVelocity()};
        speed += b2Dot(term.linear, moving.v) + term.angular * moving.w;
    }
    return speed;
}

void Coupling::Row::push(const b2SolverData& data, float amount) const {
    for (const Term& term : std::span(terms).first(count)) {
        if (term.index >= 0) {
            data.velocities[term.index].v += amount * inverseOf(term.body->GetMass()) * term.linear;
            data.velocities[term.index].w += amount * inverseOf(term.body->GetInertia()) * term.angular;
        }
    }
}

void Coupling::prepare(const b2SolverData& data, std::array<int, 2> indices) {
    std::array<Term, 2> ends;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        ends[i] = {joint_.ends[i]->body, joint_.ends[i]->isDynamic() ? indices[i] : -1};
    }
    for (Row& row : rows_) {
        row = {.impulse = row.impulse * data.step.dtRatio};
    }
    joint_.data().type == JointType::Pulley ? preparePulley(ends, data.step.dt)
                                            : prepareGear(ends, data.step.dt);
    for (Row& row : rows_) {
        float inverseMass = 0;
        for (const Term& term : std::span(row.terms).first(row.count)) {
            inverseMass += term.index < 0
                               ? 0
                               : inverseOf(term.body->GetMass()) * term.linear.LengthSquared() +
                                     inverseOf(term.body->GetInertia()) * term.angular * term.angular;
        }
        row.mass = inverseMass > 1e-20F ? 1 / inverseMass : 0;
        row.impulse = row.mass > 0 ? row.impulse : 0;
        row.push(data, row.impulse);
    }
}

/// The first row is the rope. The others stop each Body short of its wheel, past which the rope has no
/// direction.
void Coupling::preparePulley(std::array<Term, 2> ends, float seconds) {
    constexpr float nearestToWheel = 0.1F; // In metres.
    const auto biasFor = [&](float room) { return room * (room > 0 ? 1 : correction) / seconds; };
    const Joint& joint = joint_.data();
    float slack = units_.length(joint_.length);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const b2Body& body = *ends[i].body;
        const Vec2 local = i == 0 ? joint_.anchorA : joint_.anchorB;
        const b2Vec2 anchor = body.GetWorldPoint(
            joint_.ends[i]->role == BodyRole::Ground ? units_.point(local) : units_.offset(local));
        b2Vec2 outward = anchor - units_.point(i == 0 ? joint.overA : joint.overB);
        const float side = outward.Normalize();
        const float twist = b2Cross(anchor - body.GetWorldCenter(), outward);
        const float falls = i == 0 ? 1 : static_cast<float>(joint.ratio);
        slack -= falls * side;
        rows_[0].add({&body, ends[i].index, -falls * outward, -falls * twist});
        rows_[i + 1].add({&body, ends[i].index, outward, twist});
        rows_[i + 1].bias = biasFor(side - nearestToWheel);
    }
    rows_[0].bias = biasFor(slack);
    std::ranges::for_each(rows_, [](Row& row) { row.onlyPulls = true; });
}

/// Each Body's motion counts against the Body that carries its axle. One with no axle takes the other's
/// carrier.
void Coupling::prepareGear(std::array<Term, 2> ends, float seconds) {
    std::array<Term, 2> carriers;
    std::array<bool, 2> slides{};
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (const LiveJoint* axle = axles_[i];
            axle != nullptr && axle->live != nullptr && axle->live->IsEnabled() && ends[i].index >= 0) {
            const std::size_t other = axle->ends[0] == joint_.ends[i] ? 1 : 0;
            carriers[i] = {axle->ends[other]->body,
                           axle->ends[other]->isDynamic() ? solverPlacesOf(*axle->live)[other] : -1};
            slides[i] = axle->data().type == JointType::Piston;
        }
    }
    Row& row = rows_[0];
    for (std::size_t i = 0; i < ends.size(); ++i) {
        Term own = ends[i];
        Term carrier = carriers[carriers[i].body != nullptr ? i : 1 - i];
        const float weight = i == 0 ? static_cast<float>(joint_.data().ratio) : 1;
        if (slides[i]) {
            // A pixel of travel counts as a degree of turn.
            const b2Body& rail = *axles_[i]->ends[0]->body;
            const float scale =
                (&rail == own.body ? -weight : weight) * static_cast<float>(toRadians(units_.pixelsPerMetre));
            own.linear = scale * rail.GetWorldVector(bounded(direction(angleOf(axles_[i]->data().axis)), 1));
            carrier.linear = -own.linear;
            carrier.angular =
                -b2Cross(own.body->GetWorldCenter() - carrier.body->GetWorldCenter(), own.linear);
        } else {
            own.angular = weight;
            carrier.angular = -weight;
        }
        row.add(own);
        if (carrier.body != nullptr) {
            row.add(carrier);
        }
    }
    row.bias = bounded(correction * slip_ / seconds, most::speed);
}

void Coupling::solve(const b2SolverData& data) {
    for (Row& row : rows_) {
        const float wanted = row.impulse - row.mass * (row.speedIn(data) + row.bias);
        const float total = bounded(wanted, row.onlyPulls ? 0 : -1e20, 1e20);
        row.push(data, total - std::exchange(row.impulse, total));
    }
}

void Coupling::noteSlip(const b2SolverData& data) {
    constexpr double mostSlip = 1; // Jammed teeth jump, and do not wind up for ever.
    slip_ = bounded(slip_ + static_cast<double>(rows_[0].speedIn(data)) * data.step.dt, mostSlip);
}

float Coupling::lastImpulse() const {
    if (joint_.data().type == JointType::Pulley) {
        return rows_[0].impulse;
    }
    const float apart =
        b2Distance(joint_.ends[0]->body->GetWorldCenter(), joint_.ends[1]->body->GetWorldCenter());
    const float radiusOfB = apart / (1 + std::abs(static_cast<float>(joint_.data().ratio)));
    return std::abs(rows_[0].impulse) / std::max(radiusOfB, 0.05F);
}

} // namespace orb::physics
