#include "editor/core/operations/content/pictures.h"

#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"

namespace orb {

Id fillShape(Transaction& edit, Id shape, const std::string& texture, Vec2 imageSize) {
    const World& world = edit.world();
    const Element& holder = world.at(shape);
    const auto children = world.children(shape);
    const auto look =
        std::ranges::find_if(children, [&](const Element* child) { return followsShape(*child, holder); });
    const Id id = look != children.end() ? (*look)->id : edit.add({.data = Sprite{.clip = true}}, shape);
    edit.modify(id, [&](Element& element) {
        auto& sprite = element.as<Sprite>();
        sprite = {.rotation = sprite.rotation, .depth = sprite.depth, .texture = texture, .clip = true};
        const Vec2 extent = spriteRect(element, holder).size();
        const double distortion = extent.x * imageSize.y / (extent.y * imageSize.x);
        if (!holder.as<Shape>().hasArea()) {
            element.size.y = std::min(imageSize.y, 32.0);
            sprite.tileSize = tidy(imageSize * (element.size.y / imageSize.y));
        } else if (distortion < 0.5 || distortion > 2 || extent.x > 2 * imageSize.x) {
            sprite.tileSize = imageSize;
        }
    });
    return id;
}

Id addText(Transaction& edit, Vec2 centre) {
    const Id id = addSprite(edit, Rect::centred({std::round(centre.x), std::round(centre.y)}, {240, 48}),
                            Id::None, "images/Invisible.png");
    edit.modify(id, [](Element& element) {
        auto& sprite = element.as<Sprite>();
        sprite.text = "Text";
        sprite.font = "ArialBold24";
        sprite.textAlign = TextAlign::Center;
    });
    return id;
}

} // namespace orb
