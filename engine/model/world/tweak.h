#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

namespace orb {

/// A new value for one property, which can be given to a run and to a document alike.
struct Tweak {
    enum class Scope { Element, Custom, Layer, World, Physics, Material, Pair };

    Scope scope = Scope::Element;
    Id target = Id::None; ///< An Element, or a Layer's WorldSpace.
    std::string owner;    ///< The name of a custom property or a Material, or those of a Pair.
    std::string property;
    Value value;

    bool isOfElement() const { return scope <= Scope::Custom; }
};

/// What makes one into the other. Unset if values alone cannot.
std::optional<std::vector<Tweak>> tweaksBetween(const Element& before, const Element& after);
std::optional<std::vector<Tweak>> tweaksBetween(const WorldSettings& before, const WorldSettings& after);

/// These do nothing where there is no such property.
void applyTweak(Element& element, const Tweak& tweak);
void applyTweak(WorldSettings& settings, const Tweak& tweak);

/// What a world has where a Tweak would put its value.
struct TweakedProperty {
    const PropertyInfo& info;
    Value value;
};

std::optional<TweakedProperty> propertyUnder(const World& world, const Tweak& tweak);

} // namespace orb
