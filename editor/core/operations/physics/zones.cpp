#include "editor/core/operations/physics/zones.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

void makeZone(Transaction& edit, Id shape, ZoneKind kind) {
    const World& world = edit.world();
    if (!world.at(shape).as<Shape>().hasArea()) {
        Transaction::refuse("Only a Circle or a Polygon can be a zone");
    }
    const Vec2 gravity =
        world.at(spaceOf(world, shape)).as<WorldSpace>().gravity.value_or(world.settings.physics.gravity);
    edit.modify(shape, [&](Element& element) {
        auto& zone = element.as<Shape>();
        zone.sensor = true;
        zone.material.clear();
        zone.zoneGravity = kind == ZoneKind::LowGravity ? std::optional(gravity / 5) : std::nullopt;
        zone.zoneGravity = kind == ZoneKind::Planet ? Vec2{} : zone.zoneGravity;
        zone.zonePull = kind == ZoneKind::Magnet ? 3000 : kind == ZoneKind::Planet ? 600 : 0;
        const double radius = treeBounds(world, element).width() / 2;
        zone.zoneFalloff =
            zone.zonePull != 0 ? std::optional(std::max(1.0, std::round(radius / 2))) : std::nullopt;
        zone.zoneDensity = kind == ZoneKind::Water ? 1 : 0;
        zone.zoneDrag = kind == ZoneKind::LowGravity || kind == ZoneKind::Planet ? 0 : 2;
        zone.zoneFlow = kind == ZoneKind::Wind        ? Vec2{400, 0}
                        : kind == ZoneKind::Updraught ? -gravity
                                                      : Vec2{};
    });
    const auto children = world.children(shape);
    const auto cover = std::ranges::find_if(
        children, [&](const Element* child) { return followsShape(*child, world.at(shape)); });
    if (cover != children.end()) {
        const Sprite water{.depth = 1, .color = {0.3, 0.68, 1, 0.7}, .clip = true, .shader = "Water"};
        const Sprite air{.color = {1, 1, 1, 0.18}, .clip = true};
        edit.modify((*cover)->id,
                    [&](Element& sprite) { sprite.data = kind == ZoneKind::Water ? water : air; });
    }
}

} // namespace orb
