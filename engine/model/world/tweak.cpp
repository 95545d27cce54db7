#include "engine/model/world/tweak.h"

namespace orb {

namespace {

using Scope = Tweak::Scope;

std::string ownerOf(const Pair& pair) {
    return pair.a + " on " + pair.b;
}

template <class Record>
void addTweaks(std::vector<Tweak>& tweaks, const Record& before, const Record& after, Tweak like) {
    if (&tableOf(before) != &tableOf(after)) {
        return;
    }
    for (const Property<Record>& property : tableOf(after)) {
        const bool isKey = property.role == Role::Type ||
                           (like.scope != Scope::Element &&
                            (property.role == Role::Name || property.kind == ValueKind::Material));
        if (property.saving != Saving::Never && !isKey && property.get(before) != property.get(after)) {
            like.property = property.name;
            like.value = property.get(after);
            tweaks.push_back(like);
        }
    }
}

/// Calls `visit` with the record that the Tweak is for, if there is one. The holders may be const.
template <class Holder, class Visit>
void visitRecord(Holder& holder, const Tweak& tweak, const Visit& visit) {
    const auto visitFirst = [&](auto& records, const auto& key, const auto& projection) {
        if (const auto found = std::ranges::find(records, key, projection); found != records.end()) {
            visit(*found);
        }
    };
    if constexpr (std::is_same_v<std::remove_const_t<Holder>, Element>) {
        tweak.scope == Scope::Element ? visit(holder)
                                      : visitFirst(holder.properties, tweak.owner, &CustomProperty::name);
    } else if (tweak.scope == Scope::Layer) {
        visitFirst(holder.layers, tweak.target, &Layer::space);
    } else if (tweak.scope == Scope::World) {
        visit(holder);
    } else if (tweak.scope == Scope::Physics) {
        visit(holder.physics);
    } else if (tweak.scope == Scope::Material) {
        visitFirst(holder.physics.materials, tweak.owner, &Material::name);
    } else {
        visitFirst(holder.physics.pairs, tweak.owner, ownerOf);
    }
}

template <class Holder>
void setIn(Holder& holder, const Tweak& tweak) {
    visitRecord(holder, tweak, [&](auto& record) {
        const auto* property = findProperty(tableOf(record), tweak.property);
        if (property != nullptr &&
            (property->isOptional || property->get(record).index() == tweak.value.index())) {
            property->set(record, tweak.value);
        }
    });
}

template <class Holder>
std::optional<std::vector<Tweak>> ifEnough(Holder before, const Holder& after, std::vector<Tweak> tweaks) {
    for (const Tweak& tweak : tweaks) {
        applyTweak(before, tweak);
    }
    return before == after ? std::optional(std::move(tweaks)) : std::nullopt;
}

std::optional<TweakedProperty> fieldUnder(const World& world, const Tweak& tweak) {
    static const PropertyInfo text;
    const Element* element = world.find(tweak.target);
    const Attachment* attachment =
        element != nullptr ? findAttachment(element->attachments, tweak.owner) : nullptr;
    if (attachment == nullptr) {
        return std::nullopt;
    }
    const Fields fields = fieldsOf(*attachment);
    const auto field = std::ranges::find(fields, tweak.property, &ForeignAttribute::name);
    if (field != fields.end()) {
        return TweakedProperty{text, field->value};
    }
    const auto* behaviour = std::get_if<Behaviour>(attachment);
    const Parameter* parameter =
        behaviour != nullptr
            ? findInAnyCase(behaviourType(world.settings.behaviours.get(), behaviour->type).parameters,
                            tweak.property)
            : nullptr;
    return TweakedProperty{text, parameter != nullptr ? spellParameter(*parameter, parameter->defaultValue)
                                                      : "unset"};
}

} // namespace

std::optional<std::vector<Tweak>> tweaksBetween(const Element& before, const Element& after) {
    std::vector<Tweak> tweaks;
    addTweaks(tweaks, before, after, {Scope::Element, after.id});
    for (std::size_t i = 0; i < std::min(before.properties.size(), after.properties.size()); ++i) {
        addTweaks(tweaks, before.properties[i], after.properties[i],
                  {Scope::Custom, after.id, after.properties[i].name});
    }
    for (const Attachment& attachment : after.attachments) {
        const std::string key = keyOf(attachment);
        const Attachment* old = findAttachment(before.attachments, key);
        for (const auto& [name, text] : old != nullptr ? fieldsBetween(*old, attachment) : Fields()) {
            tweaks.push_back({Scope::Attached, after.id, key, name, text});
        }
    }
    return ifEnough(before, after, std::move(tweaks));
}

std::optional<std::vector<Tweak>> tweaksBetween(const WorldSettings& before, const WorldSettings& after) {
    std::vector<Tweak> tweaks;
    addTweaks(tweaks, before, after, {Scope::World});
    addTweaks(tweaks, before.physics, after.physics, {Scope::Physics});
    for (const Layer& layer : after.layers) {
        if (const Layer* old = before.layerOf(layer.space)) {
            addTweaks(tweaks, *old, layer, {Scope::Layer, layer.space});
        }
    }
    for (const Material& material : after.physics.materials) {
        if (const Material* old = findMaterial(before.physics, material.name)) {
            addTweaks(tweaks, *old, material, {Scope::Material, Id::None, material.name});
        }
    }
    for (std::size_t i = 0; i < std::min(before.physics.pairs.size(), after.physics.pairs.size()); ++i) {
        addTweaks(tweaks, before.physics.pairs[i], after.physics.pairs[i],
                  {Scope::Pair, Id::None, ownerOf(after.physics.pairs[i])});
    }
    return ifEnough(before, after, std::move(tweaks));
}

void applyTweak(Element& element, const Tweak& tweak) {
    if (tweak.scope == Scope::Attached) {
        if (Attachment* attachment = findAttachment(element.attachments, tweak.owner)) {
            setField(*attachment, tweak.property, std::get<std::string>(tweak.value));
        }
        return;
    }
    // The Element may so far have only inherited the property from its Class, so add the property first.
    if (tweak.scope == Scope::Custom &&
        std::ranges::find(element.properties, tweak.owner, &CustomProperty::name) ==
            element.properties.end()) {
        for (std::size_t type = 0; type < customTypeNames.size(); ++type) {
            if (CustomProperty added = makeCustomProperty(static_cast<CustomType>(type));
                added.value.index() == tweak.value.index()) {
                added.name = tweak.owner;
                element.properties.push_back(std::move(added));
            }
        }
    }
    setIn(element, tweak);
}

void applyTweak(WorldSettings& settings, const Tweak& tweak) {
    std::vector<Material>& own = settings.physics.materials;
    const Material* material =
        tweak.scope == Scope::Material ? findMaterial(settings.physics, tweak.owner) : nullptr;
    if (material != nullptr && std::ranges::find(own, tweak.owner, &Material::name) == own.end()) {
        own.push_back(*material);
    }
    setIn(settings, tweak);
}

std::optional<TweakedProperty> propertyUnder(const World& world, const Tweak& tweak) {
    if (tweak.scope == Scope::Attached) {
        return fieldUnder(world, tweak);
    }
    std::optional<TweakedProperty> found;
    const auto read = [&](const auto& record) {
        if (const auto* property = findProperty(tableOf(record), tweak.property)) {
            found.emplace(TweakedProperty{*property, property->get(record)});
        }
    };
    if (const Element* original = tweak.isOfElement() ? world.find(tweak.target) : nullptr) {
        Element element = *original;
        element.properties = allPropertiesOf(world.settings.classes.get(), element);
        visitRecord(element, tweak, read);
    } else if (const Material* material = tweak.scope == Scope::Material
                                              ? findMaterial(world.settings.physics, tweak.owner)
                                              : nullptr) {
        read(*material);
    } else if (!tweak.isOfElement()) {
        visitRecord(world.settings, tweak, read);
    }
    return found;
}

} // namespace orb
