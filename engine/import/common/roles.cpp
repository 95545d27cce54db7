#include "engine/import/common/roles.h"

#include "engine/model/values/text.h"

namespace orb::importing {
namespace {

using Basis = RoleDecision::Basis;
using Content = LayerFacts::Content;

struct Naming {
    NameHint hint = NameHint::None;
    std::string reason;
};

/// The first of the layer's names that says something decides.
Naming namingOf(const LayerFacts& layer) {
    Naming found;
    for (const std::string& name : layer.names) {
        if (const NameHint hint = hintOf(name); hint > found.hint && found.hint <= NameHint::Main) {
            found = {hint, &name == layer.names.data() ? "of its name" : "of the name " + inQuotes(name)};
        }
    }
    return found;
}

/// What the layer says by itself, with no regard to the others.
RoleDecision decideAlone(const LayerFacts& layer, const ImportOptions& options) {
    const auto [hint, byName] = namingOf(layer);
    const Physique physique(layer.properties);
    if (layer.content == Content::Image) {
        return {LayerRole::Picture, "it is an image"};
    }
    if (const auto given = options.roles.find(layer.names.front()); given != options.roles.end()) {
        return {given->second, "you chose that", Basis::Flag};
    }
    if (physique.role) {
        return {*physique.role, "of its property " + inQuotes(physique.roleProperty), Basis::Property};
    }
    if (layer.hasParallax) {
        return {LayerRole::Picture, "it has parallax"};
    }
    if (hint == NameHint::Trigger || (hint == NameHint::Actor && !layer.hasSolidTiles)) {
        return {LayerRole::Trigger, byName};
    }
    if (hint == NameHint::Picture) {
        return {LayerRole::Picture, byName};
    }
    if (hint == NameHint::Ground && layer.coversLevel && !layer.hasSolidTiles) {
        return {LayerRole::Picture, "it covers the level, as a floor that is seen from above does"};
    }
    if (isSolidHint(hint)) {
        return {LayerRole::Solid, byName};
    }
    if (layer.hasSolidTiles || layer.hasSensorTiles) {
        return {layer.hasSolidTiles ? LayerRole::Solid : LayerRole::Trigger, "its tiles say so"};
    }
    return {LayerRole::Picture, "nothing says that it is solid", Basis::Nothing};
}

/// Where the author has drawn the collision apart, the art that is named like ground is only art.
void leaveGroundToCollisionLayers(const std::vector<LayerFacts>& layers,
                                  std::vector<RoleDecision>& decisions) {
    const auto isForCollision = [&](std::size_t i) {
        return decisions[i].role == LayerRole::Solid && !layers[i].hasParallax &&
               (layers[i].content == Content::Values || namingOf(layers[i]).hint == NameHint::Collision);
    };
    const auto indices = std::views::iota(std::size_t{0}, layers.size());
    const auto collision = std::ranges::find_if(indices, isForCollision);
    for (const std::size_t i : indices) {
        if (collision != indices.end() && layers[i].content == Content::Tiles && !layers[i].hasSolidTiles &&
            decisions[i].role == LayerRole::Solid && decisions[i].basis == Basis::Name &&
            namingOf(layers[i]).hint == NameHint::Ground) {
            decisions[i] = {LayerRole::Picture,
                            inQuotes(layers[*collision].names.front()) + " has the collision"};
        }
    }
}

/// With nothing solid, a layer whose tiles could be, or else the main layer, is the floor.
void findAFloor(const std::vector<LayerFacts>& layers, std::vector<RoleDecision>& decisions) {
    for (const bool needsSolidTiles : {true, false}) {
        if (std::ranges::find(decisions, LayerRole::Solid, &RoleDecision::role) != decisions.end()) {
            return;
        }
        for (std::size_t i = 0; i < layers.size(); ++i) {
            const LayerFacts& layer = layers[i];
            const bool isMain = namingOf(layer).hint == NameHint::Main && !layer.coversLevel;
            if (layer.content == Content::Tiles && decisions[i].basis <= Basis::Name && !layer.hasParallax &&
                (needsSolidTiles ? layer.hasSolidTiles : isMain)) {
                decisions[i] = {LayerRole::Solid, needsSolidTiles ? "its tiles say so" : "of its name"};
            }
        }
    }
}

} // namespace

std::vector<RoleDecision> chooseRoles(const std::vector<LayerFacts>& layers, const ImportOptions& options) {
    std::vector<RoleDecision> decisions;
    std::ranges::transform(layers, std::back_inserter(decisions),
                           [&](const LayerFacts& layer) { return decideAlone(layer, options); });
    leaveGroundToCollisionLayers(layers, decisions);
    findAFloor(layers, decisions);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const LayerFacts& layer = layers[i];
        RoleDecision& decision = decisions[i];
        const NameHint hint = namingOf(layer).hint;
        const bool isAllSolid = decision.basis == Basis::Property || hint >= NameHint::Collision;
        decision.fillsCells =
            decision.role == LayerRole::Trigger
                ? !layer.hasSensorTiles || hint != NameHint::None || decision.basis > Basis::Name
                : !layer.hasSolidTiles || (isAllSolid && !layer.hasFlaggedTiles);
        decision.isOneWay = decision.role == LayerRole::Solid &&
                            (hint == NameHint::OneWay || Physique(layer.properties).isOneWay);
    }
    return decisions;
}

void applyRole(TileMap& map, const RoleDecision& decision) {
    map.collision = decision.role == LayerRole::Picture ? TileCollision::None
                    : decision.fillsCells               ? TileCollision::AllTiles
                                                        : TileCollision::Outlines;
    map.sensor = decision.role == LayerRole::Trigger;
    map.oneWay = decision.isOneWay;
}

bool applyConventions(Tile& tile, Vec2 size) {
    const Physique physique(tile.properties);
    const NameHint hint = hintOf(tile.className);
    const bool isTrigger = hint == NameHint::Trigger || hint == NameHint::Actor;
    const std::optional<LayerRole> role = physique.role       ? physique.role
                                          : isTrigger         ? std::optional(LayerRole::Trigger)
                                          : isSolidHint(hint) ? std::optional(LayerRole::Solid)
                                                              : std::nullopt;
    tile.friction = physique.friction;
    tile.elasticity = physique.restitution;
    tile.oneWay = tile.oneWay || physique.isOneWay || hint == NameHint::OneWay;
    tile.sensor = role == LayerRole::Trigger;
    if (role == LayerRole::Picture) {
        tile.outlines.clear();
    } else if (role && tile.outlines.empty() && size.x > 0 && size.y > 0) {
        const std::array corners = Rect::between({}, size).corners();
        tile.outlines.push_back({{corners.begin(), corners.end()}});
    }
    return physique.role.has_value();
}

} // namespace orb::importing
