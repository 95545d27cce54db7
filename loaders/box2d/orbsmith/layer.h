#pragma once

#include "contact_rules.h"
#include "link.h"

#include <deque>

namespace orbsmith::flat {

/// Triangles to draw through `thing->toLayer`.
struct Picture {
    struct Vertex {
        b2Vec2 position;
        b2Vec2 texel; ///< As fractions of the image, from its top left.
    };

    const Thing* thing;
    std::string texture; ///< The image's path from the export's folder. Blank for a plain colour.
    bool isSmooth;
    std::array<float, 4> color;
    std::string blending;
    std::vector<Vertex> vertices;
};

/// A game needs `world`, `listen` and `pictures`. The other members are for the loader's own parts.
class Layer {
public:
    Layer(const Node& node, const Node& physicsNode);

    /// The world's own listener applies Orbsmith's rules, and then calls this one.
    void listen(b2ContactListener* listener) { rules_.next = listener; }

    /// From the back to the front.
    const std::vector<Picture>& pictures() const { return pictures_; }

    /// Returns what has broken.
    std::vector<Thing*> step(const std::function<void(Layer&)>& onSubstep);
    void destroy(Thing& thing);

    b2Vec2 metres(const Node& pixels) const { return pointOf(pixels, pixelsPerMetre); }

    Thing& addThing(const Node& node) { return things.emplace_back(node, *this); }

    const Node& data;
    const Node& physics;
    const Node& space;
    const float pixelsPerMetre;
    const int split;
    const int substeps;
    const float seconds; ///< The length of a substep.
    int part = 0;        ///< Which part of one of the world's Substeps is being solved.
    b2World world;       ///< Add your own bodies to it, but let the Level step it.
    std::deque<Thing> things;
    std::map<int, Actor> actors; ///< By ID.
    Actor* ground = nullptr;
    std::unordered_map<const b2Fixture*, const Part*>
        parts; ///< A fixture that the game adds has none, and keeps Box2D's own rules.
    std::vector<const Part*> zones;
    std::map<int, const Node*> fractures;

private:
    Actor& addActor(const Node& node);
    void addInstances();
    void addPictures();
    void removeActor(const Actor& actor);
    void takeSubstep();
    void unlink(const std::function<bool(const Link&)>& goes);

    ContactRules rules_;
    std::list<Link> links_;
    std::vector<Picture> pictures_;
};

} // namespace orbsmith::flat
