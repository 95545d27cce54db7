#include "engine/pack/flat_writer.h"

#include "engine/geometry/decompose.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/model/tiles/tile_shapes.h"
#include "engine/model/world/tree.h"
#include "engine/pack/flat_values.h"
#include "engine/xml/escape.h"
#include "engine/xml/tile_rows.h"

namespace orb {

namespace {

/// Converts from pixels with Y down to metres with Y up, by each property's unit.
struct ToMetres {
    double pixelsPerMetre;

    Vec2 point(Vec2 pixels) const { return Vec2{pixels.x, -pixels.y} / pixelsPerMetre; }

    Value operator()(const PropertyInfo& property, Value value) const {
        const std::string_view unit = property.unit;
        const bool isLength =
            unit.find("px") != std::string_view::npos && unit != "px/m" && !property.isOfScreen;
        const bool isSquared = unit.find("px²") != std::string_view::npos;
        const double divisor = isLength ? std::pow(pixelsPerMetre, isSquared ? 2 : 1) : 1;
        if (auto* number = std::get_if<double>(&value)) {
            *number = (unit.starts_with("°") && property.range.least < 0 ? -*number : *number) / divisor;
        } else if (auto* vector = std::get_if<Vec2>(&value)) {
            const bool hasDirection = (isLength && property.range.least < 0) || property.isDirection;
            *vector = Vec2{vector->x, hasDirection ? -vector->y : vector->y} / divisor;
        } else if (auto* box = std::get_if<Rect>(&value)) {
            *box = Rect::between(point(box->topLeft()), point({box->right, box->bottom}));
        } else if (auto* points = std::get_if<Points>(&value)) {
            std::ranges::transform(*points, points->begin(), [&](Vec2 each) { return point(each); });
        }
        return value;
    }
};

class FlatWriter {
public:
    FlatWriter(const World& world, FlatUnits units) : world_(world), waiting_(waitingPieces(world)) {
        if (units == FlatUnits::Metres) {
            toMetres_ = ToMetres{world.settings.physics.pixelsPerMetre};
        }
    }

    std::string write() {
        const WorldSettings& settings = world_.settings;
        xml_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        open("World", settings);
        appendAttribute(xml_, "Flat", toMetres_ ? "Metres" : "Pixels");
        close("World", [&] {
            writePhysics(spelledOut(settings.physics));
            for (const Area& area : settings.areas) {
                open(Area::tag, area);
                close(Area::tag, [&] { writeAll("Property", area.properties); });
            }
            for (const Layer& layer : settings.layers) {
                open("Layer", layer);
                orderSprites(layer.space);
                close("Layer", [&] { writeElement(world_.at(layer.space), {}); });
            }
        });
        return std::move(xml_);
    }

private:
    void writeValue(const PropertyInfo& property, const Value& value) {
        appendAttribute(xml_, property.name,
                        formatValue(property, toMetres_ ? (*toMetres_)(property, value) : value));
    }

    /// Leaves the tag open for more attributes.
    template <class Record>
    void open(std::string_view tag, const Record& record) {
        xml_.append(2 * depth_, ' ').append("<").append(tag);
        for (const Property<Record>& property : tableOf(record)) {
            if (const Value value = property.get(record);
                !property.editorOnly && !std::holds_alternative<Unset>(value)) {
                writeValue(property, value);
            }
        }
    }

    template <class WriteChildren>
    void close(std::string_view tag, const WriteChildren& writeChildren) {
        xml_ += ">\n";
        const std::size_t contentStart = xml_.size();
        ++depth_;
        writeChildren();
        --depth_;
        if (xml_.size() == contentStart) {
            xml_.insert(contentStart - 2, "/");
        } else {
            xml_.append(2 * depth_, ' ').append("</").append(tag).append(">\n");
        }
    }

    template <class Record>
    void writeAll(std::string_view tag, const std::vector<Record>& records) {
        for (const Record& record : records) {
            open(tag, record);
            xml_ += "/>\n";
        }
    }

    /// Writes the ID of the Body called `name`, if exactly one Body has that Name.
    void writeBodyId(std::string_view attribute, const std::string& name) {
        if (const Element* body = world_.soleBodyNamed(name)) {
            appendAttribute(xml_, attribute, std::to_string(toInt(body->id)));
        }
    }

    /// Swaps the limits when writing metres, since angles then run the other way.
    template <class Limited>
    void turnLimits(Limited& limited) const {
        if (toMetres_) {
            std::swap(limited.lower, limited.upper);
        }
    }

    void writePhysics(const PhysicsBlock& physics) {
        open("Physics", physics);
        close("Physics", [&] {
            writeAll(CollisionLayer::tag, physics.collisionLayers);
            writeAll(Material::tag, physics.materials);
            writeAll(Pair::tag, physics.pairs);
            for (const Constraint& authored : physics.constraints) {
                Constraint constraint = spelledOut(world_, authored);
                turnLimits(constraint);
                open(Constraint::tag, constraint);
                writeBodyId("BodyA", constraint.a);
                writeBodyId("BodyB", constraint.b);
                xml_ += "/>\n";
            }
            for (Fracture fracture : physics.fractures) {
                if (const Element* whole = world_.soleBodyNamed(fracture.body)) {
                    fracture.toughness = fracture.toughness.value_or(whole->as<Body>().toughness);
                }
                open(Fracture::tag, fracture);
                close(Fracture::tag, [&] { writeAll(Piece::tag, fracture.pieces); });
            }
        });
    }

    void orderSprites(Id space) {
        std::vector<std::pair<double, Id>> sprites;
        std::unordered_map<Id, double> depths;
        forEachInTree(world_, world_.at(space), [&](const Element& element) {
            if (element.is<Sprite>()) {
                const double behind = depths.contains(element.parent) ? depths.at(element.parent) : 0;
                sprites.emplace_back(depths[element.id] = behind + element.as<Sprite>().depth, element.id);
            } else if (element.is<TileMap>()) {
                sprites.emplace_back(element.as<TileMap>().depth, element.id);
            }
        });
        std::ranges::stable_sort(sprites, {}, &std::pair<double, Id>::first);
        for (const auto& [depth, id] : sprites) {
            drawOrder_.emplace(id, drawOrder_.size());
        }
    }

    /// `parentToBody` is the frame of the Element's parent, on its Body.
    void writeElement(const Element& authored, const Transform& parentToBody) {
        Element element = spelledOut(world_, authored);
        element.visible = isShown(world_, authored);
        dispatch(
            element, [](OneOf<WorldSpace, StaticBody, Sprite, TileMap> auto&) {},
            [&](Body& body) { body.enabled = body.enabled && !waiting_.contains(element.id); },
            [&](Shape& shape) {
                if (shape.type == ShapeType::Polygon) {
                    keepAreaPositive(shape.points);
                }
            },
            [&](Joint& joint) {
                if (joint.type == JointType::Pivot) {
                    turnLimits(joint);
                }
            });
        const Transform toBody =
            isBodyKind(element.kind()) ? Transform() : parentToBody * localFrame(authored);
        open(nameOf(element.kind()), element);
        dispatch(
            element, [](const OneOf<WorldSpace, StaticBody, Shape, Joint> auto&) {},
            [&](const Body& body) {
                const std::string_view unpushed = body.manual ? "Kinematic" : "Static";
                appendAttribute(xml_, "Motion", body.isDynamic() ? "Dynamic" : unpushed);
            },
            [&](const Sprite&) {
                appendAttribute(xml_, "DrawOrder", std::to_string(drawOrder_.at(element.id)));
                writeTransform(toBody * unitTo(spriteRect(authored, world_.at(element.parent))));
            },
            [&](const TileMap&) {
                appendAttribute(xml_, "DrawOrder", std::to_string(drawOrder_.at(element.id)));
                writeTransform(toBody);
            });
        close(nameOf(element.kind()), [&] {
            writeAll("Property", element.properties);
            std::ranges::for_each(element.events, [&](const Event& event) { writeEvent(event); });
            std::ranges::for_each(element.attachments,
                                  [&](const Attachment& attachment) { writeAttachment(attachment); });
            writeConvexPieces(authored);
            if (authored.is<TileMap>()) {
                writeTiles(authored);
            }
            for (const Element* child : world_.children(element.id)) {
                writeElement(*child, toBody);
            }
        });
    }

    /// Reverses the polygon when writing metres, since flipping Y flips the sign of its area.
    void keepAreaPositive(Points& polygon) const {
        if (toMetres_) {
            std::ranges::reverse(polygon);
        }
    }

    void writeTransform(const Transform& transform) {
        std::string text;
        for (const Vec2 column : {transform.xAxis, transform.yAxis, transform.origin}) {
            text += (text.empty() ? "" : " ") +
                    formatValue({.kind = ValueKind::Vector}, toMetres_ ? toMetres_->point(column) : column);
        }
        appendAttribute(xml_, "Transform", text);
    }

    void writeAttachment(const Attachment& attachment) {
        std::visit([&](const auto& typed) { this->open(typed.tag, typed); }, attachment);
        if (const auto* behaviour = std::get_if<Behaviour>(&attachment)) {
            for (const Parameter& parameter :
                 behaviourType(world_.settings.behaviours.get(), behaviour->type).parameters) {
                if (const Value value = parameterOf(*behaviour, parameter);
                    !std::holds_alternative<Unset>(value)) {
                    writeValue(parameter, value);
                }
            }
        }
        xml_ += "/>\n";
    }

    void writeEvent(const Event& event) {
        open("Event", event);
        xml_ += '>';
        appendText(xml_, event.code);
        xml_ += "</Event>\n";
    }

    void writeConvexPieces(const Element& element) {
        const auto* shape = std::get_if<Shape>(&element.data);
        if (shape == nullptr || shape->type != ShapeType::Polygon) {
            return;
        }
        for (Points& piece : convexPieces(shape->points)) {
            keepAreaPositive(piece);
            xml_.append(2 * depth_, ' ').append("<Convex");
            writeValue({.name = "Points", .unit = "px", .kind = ValueKind::PointList}, std::move(piece));
            xml_ += "/>\n";
        }
    }

    /// Writes the tiles that a TileMap uses, its cells, and the Shapes that it collides by.
    void writeTiles(const Element& map) {
        const TileGeometry geometry(world_, map.as<TileMap>());
        Tileset tileset = geometry.tileset;
        tileset.smooth = tileset.smooth && !world_.settings.isPixelArt;
        std::set<int> used;
        geometry.map.cells.forEach([&](Cell /*cell*/, PlacedTile tile) { used.insert(tile.number()); });
        for (const int number : std::set(used)) {
            std::ranges::transform(tileset.tile(number).frames, std::inserter(used, used.end()),
                                   &TileFrame::tile);
        }
        open(Tileset::tag, tileset);
        close(Tileset::tag, [&] {
            for (const int number : used) {
                const TilePicture picture = geometry.tileset.pictureOf(number);
                Tile& tile = tileset.editTile(number);
                std::tie(tile.image, tile.region) = std::tie(*picture.image, picture.region);
                open(Tile::tag, tile);
                close(Tile::tag, [&] {
                    writeAll(TileOutline::tag, tile.outlines);
                    writeAll(TileFrame::tag, tile.frames);
                    writeAll("Property",
                             allPropertiesOf(world_.settings.classes.get(),
                                             {.className = tile.className, .properties = tile.properties}));
                });
            }
        });
        appendRows(xml_, geometry.map.cells, depth_);
        for (const TileShape& each : tileShapesOf(world_, map)) {
            const Element shape = each.elementFor(map);
            Element flat = spelledOut(world_, shape);
            flat.id = Id::None;
            if (each.shape.type == ShapeType::Polygon) {
                keepAreaPositive(flat.as<Shape>().points);
            }
            open("Shape", flat);
            const auto [first, last] = each.cells;
            appendAttribute(xml_, "Cells", fmt::format("{} {} {} {}", first.x, first.y, last.x, last.y));
            close("Shape", [&] { writeConvexPieces(shape); });
        }
    }

    const World& world_;
    std::unordered_set<Id> waiting_;
    std::optional<ToMetres> toMetres_;
    std::unordered_map<Id, std::size_t> drawOrder_; ///< Counts across all the Layers.
    std::string xml_;
    std::size_t depth_ = 0;
};

} // namespace

std::string writeFlatWorld(const World& world, FlatUnits units) {
    return FlatWriter(world, units).write();
}

} // namespace orb
