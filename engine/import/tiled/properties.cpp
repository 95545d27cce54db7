#include "engine/import/tiled/properties.h"

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb::importing {

namespace {

void addOne(Properties& properties, const Tag& property, const std::string& name, int depth) {
    constexpr int deepest = 16;
    constexpr std::size_t most = 1000;
    const std::string type = property.text("type");
    const std::vector<Tag> members =
        type == "list" ? property.children("item") : property.child("properties").children("property");
    if (depth > deepest || properties.size() > most) {
        property.refuseFor(fmt::format("custom properties go past the limits of {} deep and {} on one thing",
                                       deepest, most));
    }
    for (std::size_t i = 0; i < members.size(); ++i) {
        addOne(properties, members[i], name + '.' + members[i].text("name", std::to_string(i + 1).c_str()),
               depth + 1);
    }
    if (!members.empty()) {
        return;
    }
    const std::string text = property.has("value") ? property.text("value") : std::string(property.content());
    if (type == "int" || type == "float") {
        setProperty(properties, name, text.empty() ? 0 : property.number("value"));
    } else if (type == "bool") {
        setProperty(properties, name, property.flag("value"));
    } else if (type == "color") {
        setProperty(properties, name, property.color("value", {0, 0, 0, 0}));
    } else if (type == "object") {
        setProperty(properties, name, static_cast<Id>(text.empty() ? 0 : property.integer("value")));
    } else {
        setProperty(properties, name, type == "class" ? property.text("propertytype") : text);
    }
}

std::string spelled(const Properties& properties, std::initializer_list<std::string_view> names) {
    for (const CustomProperty& property : properties) {
        if (std::ranges::any_of(
                names, [&](std::string_view name) { return equalsIgnoringCase(property.name, name); })) {
            return std::string(
                trimmed(formatValue(*findProperty(tableOf(property), "Value"), property.value)));
        }
    }
    return {};
}

} // namespace

void addProperties(Properties& properties, const Tag& holder) {
    for (const Tag& property : holder.child("properties").children("property")) {
        addOne(properties, property, property.text("name"), 0);
    }
}

Physique::Physique(const Properties& properties) {
    const auto number = [&](std::initializer_list<std::string_view> names) {
        const double value = parseNumber(spelled(properties, names)).value_or(-1);
        return value >= 0 && value < 1e9 ? std::optional(value) : std::nullopt;
    };
    const auto flag = [&](std::initializer_list<std::string_view> names) {
        return equalsIgnoringCase(spelled(properties, names), "true") || spelled(properties, names) == "1";
    };
    const std::string type = spelled(properties, {"bodyType"});
    for (const auto& [name, each] :
         {std::pair("static", Motion::Static), std::pair("kinematic", Motion::Kinematic),
          std::pair("dynamic", Motion::Dynamic)}) {
        motion = equalsIgnoringCase(type, name) ? each : motion;
    }
    density = number({"density"});
    friction = number({"friction"});
    restitution = number({"restitution", "bounce"});
    isSensor = flag({"sensor", "isSensor"});
    isOneWay = flag({"oneWay"});
    hasFixedRotation = flag({"fixedRotation"});
}

/// Unspecified values come from the Material Wood for a dynamic object, and from Ground for any other.
void Physique::applyTo(Shape& shape) const {
    const Material& usual = *findMaterial({}, motion == Motion::Dynamic ? "Wood" : "Ground");
    shape.sensor = isSensor;
    shape.oneWay = isOneWay;
    if (friction || restitution) {
        shape.friction = friction.value_or(*usual.friction);
        shape.elasticity = restitution.value_or(*usual.elasticity);
    } else if (!isSensor) {
        shape.material = usual.name;
    }
}

} // namespace orb::importing
