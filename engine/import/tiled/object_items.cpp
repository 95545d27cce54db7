#include "engine/import/tiled/items.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"

// The part of ItemReader that reads object layers.
namespace orb::importing {

/// An object, with its template behind it.
class ItemReader::Object {
public:
    Object(const Tag& given, const Tag& pattern)
        : own(given), model(pattern.child("object")), modelRoot(pattern) {}

    /// Returns the object's own tag if it has `attribute`, and otherwise its template.
    const Tag& with(const char* attribute) const { return own.has(attribute) || !model ? own : model; }

    double number(const char* attribute, double absent = 0) const {
        return with(attribute).number(attribute, absent);
    }

    Tag form() const { return formOf(own) ? formOf(own) : formOf(model); }

    Tag own;
    Tag model;
    Tag modelRoot;
};

namespace {

/// Returns the anchor for an alignment, as a fraction of the object's size.
Vec2 anchorOf(const std::string& alignment, bool isIsometric) {
    if (alignment.empty() || alignment == "unspecified") {
        return {isIsometric ? 0.5 : 0, 1};
    }
    const auto part = [&](const char* first, const char* last) {
        return alignment.find(first) != std::string::npos  ? 0
               : alignment.find(last) != std::string::npos ? 1
                                                           : 0.5;
    };
    return {part("left", "right"), part("top", "bottom")};
}

/// Gives the Shapes a Body at their centroid.
Item bodyFor(Item item, std::vector<Element> parts, const Physique& physique) {
    constexpr double squareMetre = 50 * 50;
    double area = 0;
    Vec2 sum;
    for (const Element& part : parts | std::views::filter(&Element::is<Shape>)) {
        area += extentOf(part).area;
        sum += extentOf(part).centre * extentOf(part).area;
    }
    const Vec2 centre = neat(area > 0 ? sum / area : parts.front().position);
    for (Element& part : parts) {
        part.position = neat(part.position - centre);
        part.size = part.is<Shape>() && part.as<Shape>().type == ShapeType::Segment ? neat(part.size - centre)
                                                                                    : part.size;
    }
    const double mass = neat(area / squareMetre * physique.density.value_or(1));
    item.element.position = centre;
    item.element.data = Body{.mass = mass > 0 ? mass : 1,
                             .moment = physique.hasFixedRotation ? infinity : 1,
                             .manual = physique.motion == Physique::Motion::Kinematic};
    item.parts = std::move(parts);
    return item;
}

/// Returns `element` with the name, the class and the properties of `identity`.
Element identified(Element element, const Element& identity) {
    element.name = identity.name.empty() ? element.name : identity.name;
    element.className = identity.className;
    element.visible = identity.visible;
    for (const CustomProperty& property : identity.properties) {
        setProperty(element.properties, property.name, property.value);
    }
    return element;
}

} // namespace

void ItemReader::addObjects(const Tag& tag, TiledLayer& layer) {
    std::vector<Tag> objects = tag.children("object");
    if (tag.text("draworder") != "index") {
        std::ranges::stable_sort(objects, {}, [&](const Tag& object) {
            return grid_.projection()({object.number("x"), object.number("y")}).y;
        });
    }
    for (const Tag& object : objects) {
        addObject({object, object.has("template") ? files_.open(object, "template", "template") : Tag()},
                  layer);
    }
}

void ItemReader::addObject(const Object& object, TiledLayer& layer) {
    const TileKind* kind = nullptr;
    if (const Tag& holder = object.with("gid"); holder.gid("gid") != 0) {
        Tilesets& tilesets = &holder == &object.own ? tilesets_
                                                    : templateTilesets_
                                                          .try_emplace(object.own.text("template"),
                                                                       object.modelRoot, files_, builder_)
                                                          .first->second;
        kind = tilesets.find(holder.gid("gid"));
        if (kind == nullptr) {
            return;
        }
    }
    Item item{.object = object.own.integer("id")};
    item.element.name = object.with("name").text("name");
    item.element.visible = object.with("visible").flag("visible", true);
    item.title = fmt::format("object {}{}", item.object,
                             item.element.name.empty() ? "" : ' ' + inQuotes(writable(item.element.name)));
    for (const Tag& source : {kind != nullptr ? kind->tag : Tag(), object.model, object.own}) {
        item.element.className = classOf(source).empty() ? item.element.className : classOf(source);
        addProperties(item.element.properties, source);
    }
    count(2 + item.element.properties.size() / 4);
    if (kind != nullptr) {
        addTileObject(object, *kind, std::move(item), layer);
        return;
    }
    const Transform projection = grid_.projection();
    const Transform pose = Transform::pose(
        projection({object.number("x"), object.number("y")}) + layer.offset, object.number("rotation"));
    if (object.form().name() == "text") {
        item.element = textSprite(object, std::move(item.element), pose);
        layer.items.push_back(std::move(item));
        return;
    }
    std::vector<Element> shapes = shapesFor(object.form(), {object.number("width"), object.number("height")},
                                            pose * projection.linear());
    count(shapes.front().as<Shape>().points.size() / 8);
    addColliders(std::move(item), std::move(shapes), std::nullopt, layer);
}

void ItemReader::addTileObject(const Object& object, const TileKind& kind, Item item, TiledLayer& layer) {
    const Flips flips = Flips::of(object.with("gid").gid("gid"));
    const Vec2 room{object.number("width") > 0 ? object.number("width") : kind.size.x,
                    object.number("height") > 0 ? object.number("height") : kind.size.y};
    Vec2 scale{kind.size.x > 0 ? room.x / kind.size.x : 1, kind.size.y > 0 ? room.y / kind.size.y : 1};
    if (kind.tileset.text("fillmode") == "preserve-aspect-fit") {
        scale = Vec2{1, 1} * std::min(scale.x, scale.y);
    }
    const double rotation = object.number("rotation");
    const Transform pose = Transform::pose(
        grid_.projection()({object.number("x"), object.number("y")}) + layer.offset, rotation);
    const Vec2 centre = pose(
        scaled(Vec2{0.5, 0.5} - anchorOf(kind.tileset.text("objectalignment"), grid_.isIsometric()), room) +
        scaled(kind.offset, scale));

    Sprite look = lookIn(layer, kind.look);
    look.color.alpha = neat(look.color.alpha * std::clamp(object.number("opacity", 1), 0.0, 1.0));
    look.rotation = rotation;
    look.smooth = scale != Vec2{1, 1} || std::fmod(rotation, 90) != 0;
    look.flipHorizontal = flips.horizontal;
    look.flipVertical = flips.vertical;
    Element sprite{.visible = item.element.visible,
                   .position = neat(centre),
                   .size = neat(kind.size == Vec2{} ? room : scaled(kind.size, scale)),
                   .data = look};

    const Transform map =
        Transform::pose(centre, rotation,
                        scaled(scale, {flips.horizontal ? -1.0 : 1.0, flips.vertical ? -1.0 : 1.0})) *
        Transform::translation(-kind.size / 2);
    std::vector<Element> shapes = shapesOfTile(kind.tag, map);
    if (shapes.empty() && Physique(item.element.properties).motion != Physique::Motion::Unsaid) {
        shapes = shapesFor({}, kind.size, map);
    }
    for (const Element& shape : shapes) {
        count(1 + shape.as<Shape>().points.size() / 8);
    }
    addColliders(std::move(item), std::move(shapes), std::move(sprite), layer);
}

/// Makes a Sprite for a text object, in the nearest built-in font, scaled to the text's size.
Element ItemReader::textSprite(const Object& object, Element element, const Transform& pose) {
    const Tag text = object.form();
    const double pixels = std::max(text.number("pixelsize", 16), 1.0);
    const int nearest = text.flag("bold") ? (pixels > 24   ? 48
                                             : pixels > 18 ? 24
                                                           : 18)
                                          : (pixels > 18   ? 24
                                             : pixels > 12 ? 18
                                                           : 12);
    const auto index = [&](const char* attribute, const char* last) {
        return text.text(attribute) == "center" ? 1 : text.text(attribute) == last ? 2 : 0;
    };
    const double scale = neat(pixels / nearest);
    for (const char* lost : {"fontfamily", "wrap", "italic", "underline", "strikeout"}) {
        if (text.has(lost) && text.text(lost) != "0") {
            builder_.leaveOut(fmt::format("the {} of a text", lost),
                              inQuotes(writable(std::string(text.content()))));
        }
    }
    element.position = neat(pose.origin);
    element.size = neat(Vec2{std::abs(object.number("width")), std::abs(object.number("height"))} / scale);
    element.data =
        Sprite{.scale = {scale, scale},
               .rotation = object.number("rotation"),
               .pivot = {},
               .color = {1, 1, 1, 0},
               .textAlign = static_cast<TextAlign>(3 * index("valign", "bottom") + index("halign", "right")),
               .text = writable(std::string(text.content())),
               .textColor = text.color("color", {0, 0, 0, 1}),
               .font = fmt::format("Arial{}{}", text.flag("bold") ? "Bold" : "", nearest)};
    return element;
}

/// The object's name goes to its Body if it moves, else to its first Shape, else to its Sprite.
void ItemReader::addColliders(Item item, std::vector<Element> shapes, std::optional<Element> sprite,
                              TiledLayer& layer) {
    Properties all = item.element.properties;
    all.insert(all.end(), layer.properties.begin(), layer.properties.end());
    const Physique physique(all);
    for (Element& shape : shapes) {
        Properties own = shape.properties;
        own.insert(own.end(), all.begin(), all.end());
        Physique surface(own);
        surface.motion = physique.motion;
        surface.isSensor = surface.isSensor || shape.as<Shape>().sensor;
        surface.applyTo(shape.as<Shape>());
    }
    if (physique.moves() && !shapes.empty()) {
        if (sprite) {
            shapes.push_back(std::move(*sprite));
        }
        layer.items.push_back(bodyFor(std::move(item), std::move(shapes), physique));
        return;
    }
    if (sprite) {
        shapes.push_back(std::move(*sprite));
    }
    for (Element& part : shapes) {
        const bool isFirst = &part == shapes.data();
        layer.items.push_back({isFirst ? identified(std::move(part), item.element) : std::move(part),
                               {},
                               item.title,
                               isFirst ? item.object : 0});
    }
}

} // namespace orb::importing
