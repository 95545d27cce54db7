#include "engine/pack/flat_duties.h"

#include "engine/model/placement/sprite_layout.h"
#include "engine/model/tiles/tile_geometry.h"

namespace orb {

void Duties::add(const World& world) {
    for (const ElementPtr& element : world.elements()) {
        count("script", element->events.size());
        for (const Attachment& attachment : element->attachments) {
            const auto* behaviour = std::get_if<Behaviour>(&attachment);
            count(behaviour != nullptr ? behaviour->type + " Behaviour" : std::string(tagOf(attachment)), 1);
        }
        addLook(world, *element);
        if (!hasLoader_) {
            addRules(*element);
        }
    }
    count("Music track", world.settings.music.empty() ? 0 : 1);
    if (const PhysicsBlock& physics = world.settings.physics; !hasLoader_) {
        count("Fracture", physics.fractures.size());
        count("Pair", physics.pairs.size());
    }
}

void Duties::addLook(const World& world, const Element& element) {
    if (const auto* sprite = std::get_if<Sprite>(&element.data)) {
        count("animated Sprite", isAnimated(element) ? 1 : 0);
        count("shaded Sprite", sprite->shader.empty() ? 0 : 1);
        count("text", sprite->text.empty() ? 0 : 1);
    } else if (const auto* map = std::get_if<TileMap>(&element.data)) {
        const TileGeometry geometry(world, *map);
        bool moves = false;
        map->cells.forEach([&](Cell /*cell*/, PlacedTile tile) {
            moves = moves || !geometry.tileset.tile(tile.number()).frames.empty();
        });
        count("animated TileMap", moves ? 1 : 0);
    }
}

void Duties::addRules(const Element& element) {
    if (const auto* shape = std::get_if<Shape>(&element.data)) {
        count("zone", shape->isZone() ? 1 : 0);
        count("one-way Shape", shape->oneWay || shape->solidSide != SolidSide::Both ? 1 : 0);
        count("conveyor", shape->surfaceVelocity == Vec2{} ? 0 : 1);
    }
    const bool canBreak = (element.is<Body>() && element.as<Body>().toughness < infinity) ||
                          (element.is<Joint>() && element.as<Joint>().maxForce < infinity);
    count("breakable Element", canBreak ? 1 : 0);
}

void Duties::count(const std::string& noun, std::size_t amount) {
    if (amount > 0) {
        counts_[noun] += amount;
    }
}

std::vector<std::string> Duties::list() const {
    std::vector<std::string> phrases(counts_.size());
    std::ranges::transform(counts_, phrases.begin(),
                           [](const auto& each) { return counted(each.second, each.first); });
    return phrases;
}

} // namespace orb
