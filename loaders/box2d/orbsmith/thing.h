#pragma once

#include <box2d/box2d.h>
#include <nlohmann/json.hpp>

#include <numbers>

/// The loader speaks in pixels, with Y down. Box2D's own objects are in metres.
namespace orbsmith::flat {

/// A node of a flat file. Its attributes have the names that the property reference gives.
using Node = nlohmann::json;

inline constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

std::vector<const Node*> childrenOf(const Node& node, std::string_view tag);
/// Gives infinity for an attribute that is missing or is the word "Infinity".
float numberOf(const Node& node, const char* attribute);
b2Vec2 pointOf(const Node& pair, float divisor = 1);

class Layer;

/// An Element, an Instance or a Constraint. It lasts as long as its Level.
struct Thing {
    Thing(const Node& node, Layer& itsLayer);

    /// The Thing of a b2Body, a b2Fixture or a b2Joint that the loader made.
    template <class Made>
    static Thing* of(Made& made) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D's convention.
        return reinterpret_cast<Thing*>(made.GetUserData().pointer);
    }

    /// A custom property, or one of its Class. Null if it has none of that name.
    const Node* property(std::string_view wanted) const;
    /// The parameters of a Behaviour, or null.
    const Node* behaviour(std::string_view type) const;

    bool isGone() const { return isRemoved || (parent != nullptr && parent->isGone()); }

    bool isShown() const { return !isGone() && isVisible && (body == nullptr || body->IsEnabled()); }

    /// Where it is in its Layer now. It must not be gone. An Instance stays where it was placed.
    b2Vec2 position() const;
    /// Maps a point on its body to the Layer.
    b2Vec2 toLayer(b2Vec2 point) const;
    /// Runs a Joint's motor at this share of its speed, from -1 to 1.
    void drive(float throttle) const;

    const Node& data;
    Layer& layer;
    std::string
        tag; ///< "Body", "Shape", "Joint", "Sprite", "TileMap", "Instance" and so on. A Marker is a Shape.
    int id;
    std::string name;
    bool isVisible;
    float pixelsPerMetre;
    const Thing* parent = nullptr; ///< The Thing that it goes with.
    Thing* owner = this;           ///< The Body or the StaticBody that it is on, or else itself.
    b2Body* body =
        nullptr; ///< The body that it is, or is on. It dangles once the Thing is gone, as the fixtures do.
    std::vector<b2Fixture*> fixtures;
    b2Joint* joint = nullptr;
    std::vector<Thing*> members; ///< What an Instance is made of.
    bool isRemoved = false;
};

} // namespace orbsmith::flat
