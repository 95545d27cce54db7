#include "engine/import/ldtk/entities.h"

#include "engine/model/values/text.h"

namespace orb::importing {

EntityReader::EntityReader(const Json& layers, LdtkDefinitions& definitions, Builder& builder)
    : definitions_(definitions), builder_(builder) {
    for (const Json& layer : layers) {
        for (const Json& entity : memberOf(layer, "entityInstances")) {
            numbers_.try_emplace(entity.value("iid", ""), static_cast<int>(numbers_.size()) + 1);
        }
    }
    numbers_[""] = 0;
}

Item EntityReader::itemOf(const Json& entity, Vec2 offset, double gridSize, const RoleDecision& decision) {
    const Vec2 size{std::max(entity.value("width", gridSize), 1.0),
                    std::max(entity.value("height", gridSize), 1.0)};
    const Vec2 pivot = entity.contains("__pivot") ? pairOf(entity.at("__pivot")) : Vec2{};
    const std::array corners = Rect::centred({}, size).corners();
    Item item{{.position = neat(offset + pairOf(entity.at("px")) + scaled(size, Vec2{0.5, 0.5} - pivot)),
               .data = Shape{.type = ShapeType::Polygon, .points = {corners.begin(), corners.end()}},
               .name = entity.at("__identifier"),
               .className = entity.at("__identifier"),
               .properties = fieldsOf(entity, offset, gridSize)},
              {},
              "the entity " + inQuotes(writable(entity.at("__identifier"))),
              numbers_.at(entity.value("iid", ""))};
    Physique physique(item.element.properties);
    const NameHint hint = hintOf(item.element.className);
    const bool isSolidByName =
        hint == NameHint::Collision || hint == NameHint::OneWay ||
        (decision.role == LayerRole::Solid && hint != NameHint::Trigger && hint != NameHint::Actor);
    const bool isSolid = decision.basis == RoleDecision::Basis::Flag ? decision.role == LayerRole::Solid
                         : physique.role                             ? physique.role == LayerRole::Solid
                                                                     : isSolidByName;
    physique.motion = Physique::Motion::Static;
    physique.isOneWay = physique.isOneWay || hint == NameHint::OneWay;
    item.element.as<Shape>().sensor = !isSolid;
    physique.applyTo(item.element.as<Shape>());
    if (std::optional<Element> sprite = spriteOf(entity, size)) {
        item.parts.push_back(std::move(*sprite));
    }
    return item;
}

Properties EntityReader::fieldsOf(const Json& holder, Vec2 offset, double gridSize) {
    constexpr std::size_t most = 1000;
    Properties properties;
    for (const Json& field : memberOf(holder, "fieldInstances")) {
        const std::string name = field.at("__identifier");
        const auto add = [&](const std::string& fullName, const Json& given) {
            if (properties.size() == most) {
                refuse("the field {} goes past the limit of {} properties on one thing",
                       inQuotes(writable(name)), most);
            }
            if (std::optional<Value> value = valueOf(field.at("__type"), given, offset, gridSize)) {
                setProperty(properties, fullName, std::move(*value));
            }
        };
        const Json& value = field.at("__value");
        for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
            add(fmt::format("{}.{}", name, i + 1), value[i]);
        }
        if (!value.is_array()) {
            add(name, value);
        }
    }
    return properties;
}

std::optional<Value> EntityReader::valueOf(const std::string& type, const Json& value, Vec2 offset,
                                           double gridSize) {
    const auto isOfType = [&](std::string_view name) {
        return type == name || type == fmt::format("Array<{}>", name);
    };
    if (value.is_boolean() || value.is_number()) {
        return value.is_boolean() ? Value(value.get<bool>()) : Value(value.get<double>());
    }
    if (value.is_string()) {
        return isOfType("Color")      ? Value(colorOf(value))
               : isOfType("FilePath") ? Value(builder_.pathTo(definitions_.folder(), value))
                                      : Value(value.get<std::string>());
    }
    if (value.contains("cx")) {
        return offset +
               Vec2{value.at("cx").get<double>() + 0.5, value.at("cy").get<double>() + 0.5} * gridSize;
    }
    if (value.contains("entityIid")) {
        // An ID cannot lead into another world, so such a reference keeps LDtk's own name for its target.
        const std::string target = value.at("entityIid");
        return numbers_.contains(target) ? Value(static_cast<Id>(numbers_.at(target))) : Value(target);
    }
    if (!value.is_null()) {
        builder_.leaveOut("fields of a type that has no match here", inQuotes(type));
    }
    return std::nullopt;
}

std::optional<Element> EntityReader::spriteOf(const Json& entity, Vec2 size) {
    const Json& tile = memberOf(entity, "__tile");
    const LdtkDefinitions::Converted* source = definitions_.tileset(memberOf(tile, "tilesetUid"));
    if (source == nullptr || !tile.contains("w")) {
        return std::nullopt;
    }
    const Region region{tile.at("x"), tile.at("y"), tile.at("w"), tile.at("h")};
    const Vec2 own{std::max(region.width, 1.0), std::max(region.height, 1.0)};
    const Json& mode = memberOf(definitions_.find("entities", memberOf(entity, "defUid")), "tileRenderMode");
    const Vec2 shown = mode == "FitInside" ? own * std::min(size.x / own.x, size.y / own.y)
                       : mode == "FullSizeUncropped" || mode == "FullSizeCropped" ? own
                                                                                  : size;
    const Vec2 pivot = entity.contains("__pivot") ? pairOf(entity.at("__pivot")) : Vec2{};
    return Element{.position = neat(scaled(size - shown, pivot - Vec2{0.5, 0.5})),
                   .size = neat(shown),
                   .data = Sprite{.texture = source->tileset.image,
                                  .tileSize = mode == "Repeat" ? std::optional(own) : std::nullopt,
                                  .textureRegion = region,
                                  .smooth = source->tileset.smooth}};
}

} // namespace orb::importing
