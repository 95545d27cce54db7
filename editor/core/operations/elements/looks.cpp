#include "editor/core/operations/elements/looks.h"

#include "engine/geometry/polygon.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

struct Look {
    std::string_view material;
    std::string_view tile;
    std::string_view box;  ///< The image for a near square on a Body, in place of the tile.
    std::string_view disc; ///< The image for a Circle on a Body.
    Color swatch;
};

constexpr Vec2 tileSize{128, 128};
constexpr Color plain{0.62, 0.66, 0.72};

constexpr std::array<Look, 6> looks{{
    {"Ground", "images/ground.png", "", "", {0.48, 0.35, 0.24}},
    {"Wood", "images/wood.png", "images/crate.png", "images/log.png", {0.79, 0.6, 0.36}},
    {"Stone", "images/stone.png", "", "", {0.55, 0.57, 0.6}},
    {"Metal", "images/metal.png", "", "images/cannonball.png", {0.45, 0.52, 0.61}},
    {"Ice", "images/ice.png", "", "", {0.7, 0.89, 0.97}},
    {"Rubber", "images/rubber.png", "", "images/ball.png", {0.89, 0.33, 0.28}},
}};

const Look* findLook(std::string_view material) {
    const auto* found = std::ranges::find(looks, material, &Look::material);
    return found == looks.end() ? nullptr : found;
}

bool isNearSquare(const Shape& shape) {
    if (shape.type != ShapeType::Polygon || !isRectangle(shape.points)) {
        return false;
    }
    const double aspect =
        distance(shape.points[0], shape.points[1]) / distance(shape.points[1], shape.points[2]);
    return aspect > 2.0 / 3 && aspect < 1.5;
}

bool hasLookOf(const Element& element, std::string_view material) {
    if (!element.is<Sprite>() || !element.as<Sprite>().clip) {
        return false;
    }
    const auto& sprite = element.as<Sprite>();
    const Look* look = findLook(material);
    if (look == nullptr || sprite.texture.empty()) {
        return look == nullptr && sprite.texture.empty() && sprite.color == plain;
    }
    const std::string_view image = withoutBuiltInPrefix(sprite.texture);
    return image == look->tile || image == look->box || image == look->disc;
}

} // namespace

Element lookFor(const World& world, const Element& shape) {
    const auto& data = shape.as<Shape>();
    const Look* look = findLook(data.material);
    if (look == nullptr) {
        return {.data = Sprite{.color = plain, .clip = true}};
    }
    std::string_view picture;
    if (world.at(shape.parent).is<Body>()) {
        if (data.type == ShapeType::Circle) {
            picture = look->disc;
        } else if (isNearSquare(data)) {
            picture = look->box;
        }
    }
    if (picture.empty()) {
        return {.data = Sprite{.texture = builtInPath(look->tile), .tileSize = tileSize, .clip = true}};
    }
    return {.data = Sprite{.texture = builtInPath(picture), .clip = true}};
}

void setMaterial(Transaction& edit, Id shape, const std::string& material) {
    const World& world = edit.world();
    const std::string& old = world.at(shape).as<Shape>().material;
    if (old == material) {
        return;
    }
    edit.modify(shape, [&](Element& element) { element.as<Shape>().material = material; });
    const auto children = world.children(shape);
    const auto found =
        std::ranges::find_if(children, [&](const Element* child) { return hasLookOf(*child, old); });
    if (found == children.end()) {
        return;
    }
    const Sprite look = lookFor(world, world.at(shape)).as<Sprite>();
    edit.modify((*found)->id, [&](Element& element) {
        auto& sprite = element.as<Sprite>();
        if (sprite.texture.empty() != look.texture.empty()) {
            sprite.color = look.color;
        }
        sprite.texture = look.texture;
        sprite.tileSize = look.tileSize;
    });
}

Color swatchOf(std::string_view material) {
    const Look* look = findLook(material);
    return look != nullptr ? look->swatch : plain;
}

} // namespace orb
