#include "thing.h"

#include "layer.h"

namespace orbsmith::flat {

std::vector<const Node*> childrenOf(const Node& node, std::string_view tag) {
    std::vector<const Node*> found;
    if (const auto children = node.find("children"); children != node.end()) {
        for (const Node& child : *children) {
            if (child.at("tag").get_ref<const std::string&>() == tag) {
                found.push_back(&child);
            }
        }
    }
    return found;
}

float numberOf(const Node& node, const char* attribute) {
    const auto found = node.find(attribute);
    return found != node.end() && found->is_number() ? found->get<float>()
                                                     : std::numeric_limits<float>::infinity();
}

b2Vec2 pointOf(const Node& pair, float divisor) {
    return {pair.at(0).get<float>() / divisor, pair.at(1).get<float>() / divisor};
}

Thing::Thing(const Node& node, Layer& itsLayer)
    : data(node), layer(itsLayer), tag(node.at("tag")), id(node.value("ID", 0)), name(node.value("Name", "")),
      isVisible(node.value("Visible", true)), pixelsPerMetre(layer.pixelsPerMetre) {
}

const Node* Thing::property(std::string_view wanted) const {
    const std::vector<const Node*> all = childrenOf(data, "Property");
    const auto found =
        std::ranges::find(all, wanted, [](const Node* each) { return each->value("Name", ""); });
    return found != all.end() ? &(*found)->at("Value") : nullptr;
}

const Node* Thing::behaviour(std::string_view type) const {
    const std::vector<const Node*> all = childrenOf(data, "Behaviour");
    const auto found = std::ranges::find(all, type, [](const Node* each) { return each->value("Type", ""); });
    return found != all.end() ? *found : nullptr;
}

b2Vec2 Thing::position() const {
    if (joint != nullptr) {
        return pixelsPerMetre * joint->GetAnchorB();
    }
    if (data.contains("Transform")) {
        const auto [a, b, c, d, x, y] = data["Transform"].get<std::array<float, 6>>();
        const auto [u, v] = data.value("Pivot", std::array<float, 2>{});
        return toLayer({a * u + c * v + x, b * u + d * v + y});
    }
    return toLayer(tag != "Body" && data.contains("Position") ? pointOf(data["Position"]) : b2Vec2_zero);
}

b2Vec2 Thing::toLayer(b2Vec2 point) const {
    return body != nullptr ? pixelsPerMetre * body->GetWorldPoint(1 / pixelsPerMetre * point) : point;
}

void Thing::drive(float throttle) const {
    const float speed = throttle * data.value("MotorSpeed", 0.0F);
    const b2JointType type = joint != nullptr ? joint->GetType() : e_unknownJoint;
    if (type == e_prismaticJoint) {
        static_cast<b2PrismaticJoint*>(joint)->SetMotorSpeed(speed / pixelsPerMetre);
    } else if (type == e_revoluteJoint) {
        static_cast<b2RevoluteJoint*>(joint)->SetMotorSpeed(speed * radiansPerDegree);
    } else if (type == e_wheelJoint) {
        static_cast<b2WheelJoint*>(joint)->SetMotorSpeed(speed * radiansPerDegree);
    }
}

} // namespace orbsmith::flat
