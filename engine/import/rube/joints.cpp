#include "engine/import/rube/scene.h"
#include "engine/model/placement/placement.h"

namespace orb::importing {

namespace {

class JointReader {
public:
    JointReader(const Node& node, const World& world, const RubeBody& a, const RubeBody& b)
        : node_(node), a_(world.at(a.id)), b_(world.at(b.id)), centreA_(a.centre), centreB_(b.centre),
          onA_(node["anchorA"].point() - a.centre), onB_(node["anchorB"].point() - b.centre) {}

    /// Returns nothing for a joint type that has no equivalent here.
    std::optional<Joint> read() const {
        using Reader = Joint (JointReader::*)() const;
        static const std::map<std::string, Reader> readers{
            {"revolute", &JointReader::hinge},   {"distance", &JointReader::distance},
            {"rope", &JointReader::rope},        {"wheel", &JointReader::wheel},
            {"prismatic", &JointReader::piston}, {"weld", &JointReader::weld},
            {"motor", &JointReader::motor},      {"friction", &JointReader::friction}};
        const auto found = readers.find(node_["type"].text());
        return found == readers.end() ? std::nullopt : std::optional((this->*found->second)());
    }

    Vec2 onA() const { return onA_; }

    Vec2 onB() const { return onB_; }

private:
    Joint of(JointType type) const {
        Joint joint = Joint::of(type, a_.id, b_.id);
        joint.collide = node_["collideConnected"].flag();
        if (joint.hasRestAngle()) {
            joint.restAngle = neat(node_["refAngle"].angle());
        }
        return joint;
    }

    double force(const char* key) const { return neat(std::max(node_[key].length(), 0.0)); }

    double torque(const char* key) const { return neat(std::max(node_[key].length(), 0.0) * pixelsInAMetre); }

    Vec2 axis() const {
        const Vec2 given = node_[node_["localAxisA"] ? "localAxisA" : "localAxis1"].point();
        return given == Vec2{} ? Vec2{1, 0} : normalized(given);
    }

    /// A motor that is off keeps its speed, so that giving it a force is enough to start it.
    void addTurningMotor(Joint& joint) const {
        joint.motorSpeed = neat(node_["motorSpeed"].angle());
        joint.motorForce = node_["enableMotor"].flag() ? torque("maxMotorTorque") : 0;
    }

    void addLimits(Joint& joint, double one, double other) const {
        if (node_["enableLimit"].flag()) {
            joint.lower = neat(std::min(one, other));
            joint.upper = neat(std::max(one, other));
        }
    }

    /// Box2D 2.3 tuned a spring to the mass that its anchors feel, turning included. Here only the Masses
    /// count.
    void addSpring(Joint& joint, double frequency, double ratio, Vec2 way, Vec2 armOnA) const {
        double plain = 0;
        double felt = 0;
        for (const auto& [element, arm] :
             {std::pair(&a_, armOnA), std::pair(&b_, localFrame(b_).vector(onB_))}) {
            const auto& body = element->as<Body>();
            plain += 1 / body.mass;
            felt += 1 / body.mass + cross(arm, way) * cross(arm, way) / body.moment;
        }
        const double factor = felt > 0 ? std::sqrt(plain / felt) : 1;
        joint.frequency = neat(std::max(frequency, 0.0) * factor);
        joint.dampingRatio = neat(std::max(ratio, 0.0) * factor);
    }

    Joint hinge() const {
        Joint joint = of(JointType::Pivot);
        joint.pivot = neat(localFrame(a_)(onA_));
        joint.gap = neat(localFrame(b_)(onB_) - localFrame(a_)(onA_));
        joint.gap = length(joint.gap) < 0.01 ? Vec2{} : joint.gap;
        addLimits(joint, node_["lowerLimit"].angle(), node_["upperLimit"].angle());
        addTurningMotor(joint);
        return joint;
    }

    Joint distance() const {
        const double span = force("length");
        Joint joint = of(node_["frequency"].number() > 0 ? JointType::Spring : JointType::Pin);
        if (joint.type == JointType::Pin) {
            joint.length = span;
        } else {
            joint.restLength = span;
            addSpring(joint, node_["frequency"].number(), node_["dampingRatio"].number(),
                      normalized(localFrame(b_)(onB_) - localFrame(a_)(onA_)), localFrame(a_).vector(onA_));
        }
        return joint;
    }

    Joint rope() const {
        Joint joint = of(JointType::Slide);
        joint.max = force("maxLength");
        return joint;
    }

    Joint wheel() const {
        Joint joint = of(JointType::Wheel);
        joint.axis = neat(axis());
        addSpring(joint, node_["springFrequency"].number(), node_["springDampingRatio"].number(),
                  localFrame(a_).vector(axis()), localFrame(b_)(onB_) - a_.position);
        addTurningMotor(joint);
        return joint;
    }

    Joint piston() const {
        Joint joint = of(JointType::Piston);
        joint.axis = neat(axis());
        addLimits(joint, node_["lowerLimit"].length(), node_["upperLimit"].length());
        joint.motorSpeed = neat(node_["motorSpeed"].length());
        joint.motorForce = node_["enableMotor"].flag() ? force("maxMotorForce") : 0;
        return joint;
    }

    Joint weld() const {
        Joint joint = of(JointType::Weld);
        joint.frequency = std::max(node_["frequency"].number(), 0.0);
        joint.dampingRatio = std::max(node_["dampingRatio"].number(), 0.0);
        return joint;
    }

    /// R.U.B.E's offset is between the bodies' origins, whereas a Motor's is between their centres.
    Joint motor() const {
        Joint joint = of(JointType::Motor);
        joint.offset =
            neat(Transform::pose(node_[node_["linearOffset"] ? "linearOffset" : "anchorA"].point() - centreA_,
                                 *joint.restAngle)(centreB_));
        joint.motorForce = force("maxForce");
        joint.motorTorque = torque("maxTorque");
        joint.correction = std::clamp(node_["correctionFactor"].number(), 0.0, 1.0);
        return joint;
    }

    Joint friction() const {
        Joint joint = motor();
        joint.offset = neat(onA_);
        joint.grip = neat(onB_);
        joint.restAngle.reset();
        joint.correction = 0;
        return joint;
    }

    const Node& node_;
    const Element& a_;
    const Element& b_;
    Vec2 centreA_;
    Vec2 centreB_;
    Vec2 onA_;
    Vec2 onB_;
};

} // namespace

void addRubeJoint(const Node& node, const std::vector<RubeBody>& bodies, Id space, Builder& builder) {
    const JointReader reader(node, builder.world, bodyAt(bodies, node["bodyA"], node),
                             bodyAt(bodies, node["bodyB"], node));
    const std::optional<Joint> joint = reader.read();
    if (!joint) {
        builder.leaveOut(fmt::format("a {} joint", node["type"].text().substr(0, 40)), node.title());
        return;
    }
    Element element = elementFor(node, builder);
    element.data = *joint;
    if (joint->hasAnchors()) {
        element.position = neat(reader.onA());
        element.size = neat(reader.onB());
    }
    if (!node["enableMotor"].flag() && joint->takesMotor()) {
        const bool turns = joint->type != JointType::Piston;
        if (const double strength =
                node[turns ? "maxMotorTorque" : "maxMotorForce"].length() * (turns ? pixelsInAMetre : 1);
            strength > 0) {
            setProperty(element.properties, "MotorForceWhenOn", neat(strength));
        }
    }
    builder.add(std::move(element), space, node.title());
}

} // namespace orb::importing
