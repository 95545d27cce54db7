#include "engine/base/progress.h"
#include "engine/import/tiled/map_layer.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"

namespace orb::importing {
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
    element.className = identity.className.empty() ? element.className : identity.className;
    element.visible = identity.visible;
    for (const CustomProperty& property : identity.properties) {
        setProperty(element.properties, property.name, property.value);
    }
    return element;
}

/// Applies a map to a Shape. A disc that is stretched becomes a Polygon.
Element mappedShape(Element element, const Transform& map) {
    auto& shape = element.as<Shape>();
    if (shape.type == ShapeType::Circle && std::abs(length(map.xAxis) - length(map.yAxis)) > 1e-6) {
        shape.points = regularPolygon({}, {element.size.x, 0}, 24);
        shape.type = ShapeType::Polygon;
        element.size = {};
    }
    element.size =
        neat(shape.type == ShapeType::Segment ? map(element.size) : element.size * length(map.xAxis));
    element.position = neat(map(element.position));
    std::ranges::transform(shape.points, shape.points.begin(),
                           [&](Vec2 point) { return neat(map.vector(point)); });
    if (shape.type == ShapeType::Polygon) {
        makeClockwise(shape.points);
    }
    return element;
}

class ObjectReader {
public:
    ObjectReader(const MapContext& context, MapLayer& layer, const RoleDecision& decision,
                 bool hasOtherGround)
        : context_(context), layer_(layer), decision_(decision), hasOtherGround_(hasOtherGround),
          projection_(Transform::translation(context.origin + layer.offset) *
                      (isIsometric() ? isometricProjection(context.layout.size) : Transform())) {}

    void readAll() {
        constexpr std::size_t mostParts = 2'000'000;
        std::vector<Tag> objects = layer_.tag.children("object");
        if (layer_.tag.text("draworder") != "index") {
            std::ranges::stable_sort(objects, {}, [&](const Tag& object) {
                return projection_({object.number("x"), object.number("y")}).y;
            });
        }
        for (const Tag& object : objects) {
            throwIfCancelled();
            read({object, context_.files});
            if (weight_ > mostParts) {
                refuse("it would make more than the limit of {} Elements", mostParts);
            }
        }
    }

private:
    using Basis = RoleDecision::Basis;

    bool isIsometric() const { return context_.layout.kind == GridLayout::Isometric; }

    void read(const TiledObject& object) {
        const Tag& holder = object.with("gid");
        const TilesetReader::Found found = context_.tilesets.find(
            &holder == &object.own ? context_.map : object.modelRoot, holder.gid("gid"));
        if (holder.gid("gid") != 0 && !found.tile) {
            return;
        }
        Item item = itemFor(object, found.tile ? found.source->tileset.tile(found.tile.number()) : Tile());
        const Transform pose = Transform::pose(projection_(object.position()), object.number("rotation"));
        if (found.tile) {
            addTileObject(object, found, pose, std::move(item));
        } else if (object.form().name() == "text") {
            item.element = textSprite(object, std::move(item.element), pose);
            layer_.items.push_back(std::move(item));
        } else {
            const LayerRole role = roleOfObject(item.element, true);
            addColliders(std::move(item),
                         shapesFor(object.form(), object.size(), pose * projection_.linear()), std::nullopt,
                         role);
        }
    }

    Item itemFor(const TiledObject& object, const Tile& tile) {
        Item item{.object = context_.properties.numberOf(object.own.integer("id"))};
        Element& element = item.element;
        element.name = object.with("name").text("name");
        element.visible = object.with("visible").flag("visible", true);
        element.className = object.className().empty() ? tile.className : object.className();
        context_.properties.addDefaults(element.properties, element.className);
        for (const CustomProperty& property : tile.properties) {
            setProperty(element.properties, property.name, property.value);
        }
        context_.properties.add(element.properties, object.model);
        context_.properties.add(element.properties, object.own);
        item.title = fmt::format("object {}{}", object.own.integer("id"),
                                 element.name.empty() ? "" : ' ' + inQuotes(writable(element.name)));
        weight_ += 2 + element.properties.size() / 4;
        return item;
    }

    /// A plain shape is there to collide, so it is never a picture: what is not solid is a Marker.
    LayerRole roleOfObject(const Element& object, bool hasShapes) const {
        const std::optional<LayerRole> said = Physique(object.properties).role;
        if (decision_.basis == Basis::Flag || (decision_.basis == Basis::Property && !said)) {
            return decision_.role;
        }
        if (said) {
            return *said;
        }
        const NameHint hint =
            hintOf(object.className) != NameHint::None ? hintOf(object.className) : hintOf(object.name);
        const bool isNamedLayer = decision_.basis == Basis::Name;
        if (hint == NameHint::Trigger || hint == NameHint::Actor) {
            return LayerRole::Trigger;
        }
        if (isNamedLayer && decision_.role != LayerRole::Solid && hint < NameHint::Collision) {
            return object.className.empty() ? decision_.role : LayerRole::Trigger;
        }
        if (isSolidHint(hint) && (hasShapes || !object.className.empty())) {
            return LayerRole::Solid;
        }
        if (isNamedLayer) {
            return hasShapes || hintOf(layer_.layer.name) >= NameHint::Collision ? LayerRole::Solid
                                                                                 : LayerRole::Picture;
        }
        if (!object.className.empty() || (hasShapes && hasOtherGround_ && !object.name.empty())) {
            return LayerRole::Trigger;
        }
        return hasShapes ? LayerRole::Solid : LayerRole::Picture;
    }

    void addTileObject(const TiledObject& object, const TilesetReader::Found& found, const Transform& pose,
                       Item item) {
        const Tileset& tileset = found.source->tileset;
        const Vec2 size = tileset.sizeOf(found.tile.number());
        const Vec2 room{object.size().x > 0 ? object.size().x : size.x,
                        object.size().y > 0 ? object.size().y : size.y};
        Vec2 scale{size.x > 0 ? room.x / size.x : 1, size.y > 0 ? room.y / size.y : 1};
        if (found.source->tag.text("fillmode") == "preserve-aspect-fit") {
            scale = Vec2{1, 1} * std::min(scale.x, scale.y);
        }
        const Vec2 centre =
            pose(scaled(Vec2{0.5, 0.5} - anchorOf(found.source->tag.text("objectalignment"), isIsometric()),
                        room) +
                 scaled(tileset.offset, scale));
        const auto mirrorBy = [&](unsigned bit) { return (found.tile.flips() & bit) != 0 ? -1.0 : 1.0; };
        const Vec2 mirror{mirrorBy(flip::horizontal), mirrorBy(flip::vertical)};
        const Transform map = Transform::pose(centre, object.number("rotation"), scaled(scale, mirror)) *
                              Transform::translation(-size / 2);

        std::vector<Element> shapes;
        for (const Element& shape : found.source->shapes[found.tile.number()]) {
            shapes.push_back(mappedShape(shape, map));
        }
        const LayerRole role = roleOfObject(item.element, !shapes.empty());
        if (role == LayerRole::Picture) {
            shapes.clear();
        } else if (shapes.empty()) {
            shapes = shapesFor({}, size == Vec2{} ? room : size, map);
        }
        Element picture = pictureOf(object, found, size == Vec2{} ? room : size, map, scaled(scale, mirror));
        picture.visible = item.element.visible;
        addColliders(std::move(item), std::move(shapes), std::move(picture), role);
    }

    /// An animated tile becomes a TileMap of one cell, since a Sprite plays only a strip at one pace.
    Element pictureOf(const TiledObject& object, const TilesetReader::Found& found, Vec2 size,
                      const Transform& map, Vec2 scale) const {
        const Tileset& tileset = found.source->tileset;
        const double rotation = object.number("rotation");
        Color color = layer_.tint;
        color.alpha = neat(color.alpha * std::clamp(object.number("opacity", 1), 0.0, 1.0));
        if (!tileset.tile(found.tile.number()).frames.empty()) {
            TileMap cell{.tileset = context_.tilesets.pathOf(*found.source),
                         .cellSize = size,
                         .scale = neat(scale),
                         .rotation = rotation,
                         .color = color,
                         .blending = layer_.blending,
                         .collision = TileCollision::None};
            cell.cells.set({}, PlacedTile(found.tile.number()));
            return {.position = neat(map(-tileset.offset)), .data = std::move(cell)};
        }
        const TilePicture picture = tileset.pictureOf(found.tile.number());
        const Vec2 stretch{std::abs(scale.x), std::abs(scale.y)};
        return {.position = neat(map(size / 2)),
                .size = neat(scaled(size, stretch)),
                .data = Sprite{.rotation = rotation,
                               .color = color,
                               .texture = *picture.image,
                               .textureRegion = picture.region,
                               .smooth = tileset.smooth,
                               .flipHorizontal = scale.x < 0,
                               .flipVertical = scale.y < 0,
                               .blending = layer_.blending}};
    }

    /// Makes a Sprite for a text object, in the nearest built-in font, scaled to the text's size.
    Element textSprite(const TiledObject& object, Element element, const Transform& pose) const {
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
        for (const char* lost : {"fontfamily", "italic", "underline", "strikeout"}) {
            if (text.has(lost) && text.text(lost) != "0" && text.text(lost) != "false") {
                context_.builder.leaveOut(fmt::format("the {} of a text", lost),
                                          inQuotes(writable(std::string(text.content()))));
            }
        }
        element.position = neat(pose.origin);
        element.size = neat(Vec2{std::abs(object.size().x), std::abs(object.size().y)} / scale);
        element.data = Sprite{
            .scale = {scale, scale},
            .rotation = object.number("rotation"),
            .pivot = {},
            .texture = "images/Invisible.png",
            .textWrap = text.flag("wrap"),
            .textAlign = static_cast<TextAlign>(3 * index("valign", "bottom") + index("halign", "right")),
            .text = writable(std::string(text.content())),
            .textColor = text.color("color", {0, 0, 0, 1}),
            .font = fmt::format("Arial{}{}", text.flag("bold") ? "Bold" : "", nearest)};
        return element;
    }

    /// The object's name goes to its Body if it moves, else to its first Shape, else to its picture.
    void addColliders(Item item, std::vector<Element> shapes, std::optional<Element> picture,
                      LayerRole role) {
        Properties all = item.element.properties;
        all.insert(all.end(), layer_.properties.begin(), layer_.properties.end());
        const Physique physique(all);
        for (Element& shape : shapes) {
            Properties own = shape.properties;
            own.insert(own.end(), all.begin(), all.end());
            Physique surface(own);
            surface.motion = physique.motion;
            surface.isOneWay = surface.isOneWay || decision_.isOneWay ||
                               hintOf(item.element.className) == NameHint::OneWay ||
                               hintOf(item.element.name) == NameHint::OneWay;
            shape.as<Shape>().sensor = shape.as<Shape>().sensor || role != LayerRole::Solid;
            surface.applyTo(shape.as<Shape>());
            weight_ += 1 + shape.as<Shape>().points.size() / 8;
        }
        if (physique.moves() && !shapes.empty()) {
            if (picture) {
                shapes.push_back(std::move(*picture));
            }
            layer_.items.push_back(bodyFor(std::move(item), std::move(shapes), physique));
            return;
        }
        std::vector<Element> carried; // A Marker carries its Sprite, so that the two move as one.
        if (picture && picture->is<Sprite>() && role == LayerRole::Trigger && !shapes.empty()) {
            picture->position = neat(picture->position - shapes.front().position);
            carried.push_back(std::move(*picture));
        } else if (picture) {
            shapes.push_back(std::move(*picture));
        }
        layer_.items.push_back({identified(std::move(shapes.front()), item.element), std::move(carried),
                                item.title, item.object});
        for (Element& part : shapes | std::views::drop(1)) {
            layer_.items.push_back({std::move(part), {}, item.title});
        }
    }

    const MapContext& context_;
    MapLayer& layer_;
    const RoleDecision& decision_;
    bool hasOtherGround_;
    Transform projection_;
    std::size_t weight_ = 0; ///< About how many Elements the objects so far are worth in memory.
};

} // namespace

void addObjects(const MapContext& context, MapLayer& layer, const RoleDecision& decision,
                bool hasOtherGround) {
    ObjectReader(context, layer, decision, hasOtherGround).readAll();
}

} // namespace orb::importing
