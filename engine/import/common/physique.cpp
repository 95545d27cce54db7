#include "engine/import/common/physique.h"

#include "engine/import/common/name_hints.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb::importing {
namespace {

std::string spellingOf(const CustomProperty& property) {
    return std::string(trimmed(formatValue(*findProperty(tableOf(property), "Value"), property.value)));
}

std::optional<bool> truthOf(const CustomProperty& property) {
    const std::string text = spellingOf(property);
    const auto isAmong = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return equalsIgnoringCase(text, word); });
    };
    // A property with no value is a flag that is set.
    return isAmong({"true", "1", "yes", "on", ""}) ? std::optional(true)
           : isAmong({"false", "0", "no", "off"})  ? std::optional(false)
                                                   : std::nullopt;
}

/// The property's own name, past those of any classes round it, squeezed and with no "is", "has" or "can".
std::string keyOf(const CustomProperty& property) {
    std::string key = squeezed(std::string_view(property.name).substr(property.name.rfind('.') + 1));
    for (const std::string_view start : {"is", "has", "can"}) {
        if (key.starts_with(start)) {
            return key.substr(start.size());
        }
    }
    return key;
}

bool isOneOf(const std::string& key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

Physique::Motion motionOf(const CustomProperty& property) {
    const std::string type = squeezed(spellingOf(property));
    return type.starts_with("static")      ? Physique::Motion::Static
           : type.starts_with("kinematic") ? Physique::Motion::Kinematic
           : type.starts_with("dynamic")   ? Physique::Motion::Dynamic
                                           : Physique::Motion::Unsaid;
}

/// What one property says of a role. `hint` is what the property names: by its key if it is a flag, and else
/// by its value.
std::optional<LayerRole> roleSaidBy(const std::string& key, std::optional<bool> truth, NameHint hint) {
    if (isOneOf(key, {"passable", "walkable"})) {
        return truth == false ? std::optional(LayerRole::Solid) : std::nullopt;
    }
    if (hint == NameHint::Collision && truth == false) {
        return LayerRole::Picture;
    }
    if (truth == false || (hint == NameHint::Trigger && isOneOf(key, {"area", "region", "zone", "event"}))) {
        return std::nullopt;
    }
    if (hint == NameHint::Trigger) {
        return LayerRole::Trigger;
    }
    return isSolidHint(hint) && key != "static" ? std::optional(LayerRole::Solid) : std::nullopt;
}

} // namespace

Physique::Physique(const Properties& properties) {
    const auto takeNumber = [](std::optional<double>& number, const CustomProperty& property) {
        const double value = parseNumber(spellingOf(property)).value_or(-1);
        number = !number && value >= 0 && value < 1e9 ? value : number;
    };
    const auto takeRole = [&](std::optional<LayerRole> said, const CustomProperty& property) {
        // "collides" with "sensor" is a trigger, and so is a ladder that does not collide.
        if (said && (!role || (said == LayerRole::Trigger &&
                               (keyOf(property) == "sensor" || role == LayerRole::Picture)))) {
            role = said;
            roleProperty = property.name;
        }
    };
    for (const CustomProperty& property : properties) {
        const std::string key = keyOf(property);
        const std::optional<bool> truth = truthOf(property);
        if (isOneOf(key, {"bodytype", "body"}) && motion == Motion::Unsaid) {
            motion = motionOf(property);
            takeRole(motion != Motion::Unsaid ? std::optional(LayerRole::Solid) : std::nullopt, property);
        } else if (key == "density") {
            takeNumber(density, property);
        } else if (key == "friction") {
            takeNumber(friction, property);
        } else if (isOneOf(key, {"restitution", "bounce"})) {
            takeNumber(restitution, property);
        } else if (key == "fixedrotation") {
            hasFixedRotation = truth == true;
        } else if (key == "slope" && truth != false) {
            isSlope = true;
            takeRole(LayerRole::Solid, property);
        } else if (truth || isOneOf(key, {"type", "kind", "collision", "collisiontype", "tiletype"})) {
            const NameHint hint = hintOf(truth ? key : spellingOf(property));
            isOneWay = isOneWay || (hint == NameHint::OneWay && truth != false);
            takeRole(roleSaidBy(key, truth, hint), property);
        }
    }
}

/// Unspecified values come from the Material Wood for a dynamic object, and from Ground for any other.
void Physique::applyTo(Shape& shape) const {
    const Material& usual = *findMaterial({}, motion == Motion::Dynamic ? "Wood" : "Ground");
    shape.oneWay = isOneWay;
    if (friction || restitution) {
        shape.friction = friction.value_or(*usual.friction);
        shape.elasticity = restitution.value_or(*usual.elasticity);
    } else if (!shape.sensor) {
        shape.material = usual.name;
    }
}

} // namespace orb::importing
