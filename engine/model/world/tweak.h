#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

namespace orb {

/// A new value for one property, which can be given to a run and to a document alike.
struct Tweak {
    enum class Scope { Element, Attached, Custom, Layer, World, Physics, Material, Pair };

    Scope scope = Scope::Element;
    Id target = Id::None; ///< An Element, or a Layer's WorldSpace.
    std::string owner; ///< An attachment's key, the name of a custom property or a Material, or the two names
                       ///< of a Pair.
    std::string property;
    Value value; ///< For an attachment, the text that `setField` takes.

    bool isOfElement() const { return scope <= Scope::Custom; }
};

/// Returns the Tweaks that turn `before` into `after`, or nothing if changing values is not enough.
std::optional<std::vector<Tweak>> tweaksBetween(const Element& before, const Element& after);
std::optional<std::vector<Tweak>> tweaksBetween(const WorldSettings& before, const WorldSettings& after);

/// `applyTweak` does nothing if the target has no such property.
void applyTweak(Element& element, const Tweak& tweak);
void applyTweak(WorldSettings& settings, const Tweak& tweak);

/// The property that a Tweak addresses, with its present value.
struct TweakedProperty {
    const PropertyInfo& info;
    Value value;
};

std::optional<TweakedProperty> propertyUnder(const World& world, const Tweak& tweak);

} // namespace orb
