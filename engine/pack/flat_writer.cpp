#include "engine/pack/flat_writer.h"

#include "engine/model/mechanics/fractures.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_shapes.h"
#include "engine/model/tiles/tile_text.h"
#include "engine/model/world/tree.h"
#include "engine/pack/flat_fixtures.h"
#include "engine/pack/flat_joints.h"
#include "engine/pack/flat_trials.h"
#include "engine/pack/flat_values.h"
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
    FlatWriter(const World& world, const FlatOptions& options)
        : world_(world), options_(options), waiting_(waitingPieces(world)),
          out_(FlatDocument::make(options.format)) {
        if (options.units == FlatUnits::Metres) {
            toMetres_ = ToMetres{world.settings.physics.pixelsPerMetre};
        } else {
            splits_ = splitsOf(world);
        }
        hasZones_ = std::ranges::any_of(world.elements(),
                                        [&](const ElementPtr& element) { return isZone(*element); });
    }

    std::string write() {
        const WorldSettings& settings = world_.settings;
        open("World", settings);
        out_->set("Flat", toMetres_ ? "Metres" : "Pixels");
        writePhysics(spelledOut(settings.physics));
        for (const Area& area : settings.areas) {
            open(Area::tag, area);
            writeAll("Property", area.properties);
            out_->close();
        }
        for (const Layer& layer : settings.layers) {
            open("Layer", layer);
            orderSprites(layer.space);
            writeElement(world_.at(layer.space), {});
            writeInstances(layer.space);
            out_->close();
        }
        out_->close();
        return out_->take();
    }

private:
    bool hasDefs() const { return !toMetres_; }

    bool isZone(const Element& element) const {
        return element.is<Shape>() && element.as<Shape>().isZone() &&
               world_.settings.physics.has(Capability::Media);
    }

    int splitOf(Id space) const { return splits_.contains(space) ? splits_.at(space) : 1; }

    void writeValue(const PropertyInfo& property, const Value& value) {
        out_->set(property, toMetres_ ? (*toMetres_)(property, value) : value);
    }

    /// Leaves the node open for more attributes, and for children.
    template <class Record>
    void open(std::string_view tag, const Record& record) {
        out_->open(tag);
        for (const Property<Record>& property : tableOf(record)) {
            if (const Value value = property.get(record);
                !property.editorOnly && !std::holds_alternative<Unset>(value)) {
                writeValue(property, value);
            }
        }
    }

    template <class Record>
    void writeAll(std::string_view tag, const std::vector<Record>& records) {
        for (const Record& record : records) {
            open(tag, record);
            out_->close();
        }
    }

    void writeAll(const std::vector<DerivedNode>& nodes) {
        std::ranges::for_each(nodes, [&](const DerivedNode& node) { node.writeTo(*out_); });
    }

    /// Writes the ID of the Body called `name`, if exactly one Body has that Name.
    void writeBodyId(std::string_view attribute, const std::string& name) {
        if (const Element* body = world_.soleBodyNamed(name)) {
            out_->set(attribute, body->id);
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
        writeAll(CollisionLayer::tag, physics.collisionLayers);
        writeAll(Material::tag, physics.materials);
        writeAll(Pair::tag, physics.pairs);
        for (const Constraint& authored : physics.constraints) {
            Constraint constraint = spelledOut(world_, authored);
            turnLimits(constraint);
            open(Constraint::tag, constraint);
            writeBodyId("BodyA", constraint.a);
            writeBodyId("BodyB", constraint.b);
            if (const std::optional<Element> tie = jointFor(world_, authored)) {
                writeJointDef(*tie, &authored);
            }
            out_->close();
        }
        for (Fracture fracture : physics.fractures) {
            if (const Element* whole = world_.soleBodyNamed(fracture.body)) {
                fracture.toughness = fracture.toughness.value_or(whole->as<Body>().toughness);
            }
            open(Fracture::tag, fracture);
            writeBodyId("BodyID", fracture.body);
            for (const Piece& piece : fracture.pieces) {
                open(Piece::tag, piece);
                writeBodyId("BodyID", piece.body);
                out_->close();
            }
            out_->close();
        }
        out_->close();
    }

    void writeInstances(Id space) {
        const auto found = options_.instances.find(space);
        for (const InstancePtr& instance :
             found != options_.instances.end() ? found->second : std::vector<InstancePtr>()) {
            open(Instance::tag, *instance);
            for (const Member& member : instance->members) {
                if (world_.contains(member.id)) {
                    DerivedNode{Member::tag, {{"Of", member.of}, {"Element", member.id}}}.writeTo(*out_);
                }
            }
            out_->close();
        }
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

    Element flatOf(const Element& authored) const {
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
        return element;
    }

    /// `parentToBody` is the frame of the Element's parent, on its Body.
    void writeElement(const Element& authored, const Transform& parentToBody) {
        const Element element = flatOf(authored);
        const Transform toBody =
            isBodyKind(element.kind()) ? Transform() : parentToBody * localFrame(authored);
        open(nameOf(element.kind()), element);
        writeDerivedAttributes(authored, toBody);
        writeAll("Property", element.properties);
        for (const Event& event : element.events) {
            open("Event", event);
            out_->setText(event.code);
            out_->close();
        }
        std::ranges::for_each(element.attachments,
                              [&](const Attachment& attachment) { writeAttachment(attachment); });
        writeDerivedChildren(authored, parentToBody);
        for (const Element* child : world_.children(element.id)) {
            writeElement(*child, toBody);
        }
        out_->close();
    }

    void writeDerivedAttributes(const Element& element, const Transform& toBody) {
        dispatch(
            element, [](const OneOf<StaticBody, Joint> auto&) {},
            [&](const WorldSpace&) {
                if (hasDefs()) {
                    out_->set("Split", splitOf(element.id));
                }
            },
            [&](const Body& body) {
                out_->set("Motion", body.isDynamic() ? "Dynamic" : body.manual ? "Kinematic" : "Static");
            },
            [&](const Shape&) {
                if (hasDefs() && isZone(element)) {
                    out_->set("ZoneArea", extentOf(element).area);
                    out_->set("ZoneCentre", extentOf(element).centre);
                }
            },
            [&](const Sprite& sprite) {
                const Rect area = spriteRect(element, world_.at(element.parent));
                writePlacement(element.id, toBody * unitTo(area));
                if (hasDefs() && !sprite.text.empty()) {
                    out_->set("TextAnchor", sprite.textAnchor());
                    out_->set("TextPosition", toBody(area.at(sprite.textAnchor())));
                }
            },
            [&](const TileMap&) { writePlacement(element.id, toBody); });
    }

    void writeDerivedChildren(const Element& element, const Transform& parentToBody) {
        const auto writeMeshes = [&] {
            if (hasDefs()) {
                writeAll(
                    meshesOf(world_, {&element, &world_.at(element.parent), parentToBody}, options_.sizeOf));
            }
        };
        dispatch(
            element, [](const WorldSpace&) {},
            [&](const OneOf<StaticBody, Body> auto&) {
                cutIntoFixtures(element, shapesOf(world_, element.id));
            },
            [&](const Shape&) { writeCollision(element); },
            [&](const Joint&) { writeJointDef(element, nullptr); }, [&](const Sprite&) { writeMeshes(); },
            [&](const TileMap&) {
                writeTiles(element);
                writeMeshes();
            });
    }

    /// Reverses the polygon when writing metres, since flipping Y flips the sign of its area.
    void keepAreaPositive(Points& polygon) const {
        if (toMetres_) {
            std::ranges::reverse(polygon);
        }
    }

    void writePlacement(Id picture, const Transform& transform) {
        std::vector<double> numbers;
        for (const Vec2 column : {transform.xAxis, transform.yAxis, transform.origin}) {
            const Vec2 written = toMetres_ ? toMetres_->point(column) : column;
            numbers.insert(numbers.end(), {written.x, written.y});
        }
        out_->set("DrawOrder", static_cast<int>(drawOrder_.at(picture)));
        out_->setNumbers("Transform", numbers);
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
        out_->close();
    }

    void writeJointDef(const Element& joint, const Constraint* tie) {
        if (const auto def =
                hasDefs() ? jointDefOf(world_, joint, splitOf(joint.parent), tie) : std::nullopt) {
            def->writeTo(*out_);
        }
    }

    /// A Body's Shapes are cut together, since lines that meet must know of each other.
    void cutIntoFixtures(const Element& body, std::vector<const Element*> shapes) {
        if (hasDefs()) {
            fixtureDefs_.merge(fixtureDefsOf(world_, body, std::move(shapes), hasZones_));
        }
    }

    void writeCollision(const Element& element) {
        const auto& shape = element.as<Shape>();
        for (Points& piece : shape.type == ShapeType::Polygon
                                 ? safeConvexPieces(shape.points, world_.settings.physics.pixelsPerMetre)
                                 : std::vector<Points>()) {
            keepAreaPositive(piece);
            out_->open("Convex");
            writeValue({.name = "Points", .unit = "px", .kind = ValueKind::PointList}, std::move(piece));
            out_->close();
        }
        if (const auto defs = fixtureDefs_.extract(element.id)) {
            writeAll(defs.mapped());
        }
    }

    /// Writes the tiles that a TileMap uses, its cells, and the Shapes that it collides by.
    void writeTiles(const Element& map) {
        const TileGeometry geometry(world_, map.as<TileMap>());
        writeTileset(geometry);
        const CellBox bounds = geometry.map.cells.bounds();
        for (int y = bounds.first.y; y <= bounds.last.y; ++y) {
            if (const TileGrid::Row row = geometry.map.cells.row(y); !row.tiles.empty()) {
                std::string cells;
                appendTiles(cells, row.tiles);
                open(TileRow::tag, TileRow{y, row.first.x});
                out_->setText(cells);
                out_->close();
            }
        }
        for (const TileShape& each : tileShapesOf(world_, map)) {
            const Element shape = each.elementFor(map);
            Element flat = spelledOut(world_, shape);
            flat.id = Id::None;
            if (each.shape.type == ShapeType::Polygon) {
                keepAreaPositive(flat.as<Shape>().points);
            }
            open("Shape", flat);
            const auto [first, last] = each.cells;
            out_->setNumbers("Cells", std::array{1.0 * first.x, 1.0 * first.y, 1.0 * last.x, 1.0 * last.y});
            out_->set("Tile", each.tile);
            cutIntoFixtures(world_.at(map.parent), {&shape});
            writeCollision(shape);
            out_->close();
        }
    }

    void writeTileset(const TileGeometry& geometry) {
        Tileset tileset = geometry.tileset;
        tileset.smooth = tileset.smooth && !world_.settings.isPixelArt;
        std::set<int> used;
        geometry.map.cells.forEach([&](Cell /*cell*/, PlacedTile tile) { used.insert(tile.number()); });
        for (const int number : std::set(used)) {
            std::ranges::transform(tileset.tile(number).frames, std::inserter(used, used.end()),
                                   &TileFrame::tile);
        }
        open(Tileset::tag, tileset);
        for (const int number : used) {
            const TilePicture picture = geometry.tileset.pictureOf(number);
            Tile& tile = tileset.editTile(number);
            std::tie(tile.image, tile.region) = std::tie(*picture.image, picture.region);
            open(Tile::tag, tile);
            writeAll(TileOutline::tag, tile.outlines);
            writeAll(TileFrame::tag, tile.frames);
            writeAll("Property",
                     allPropertiesOf(world_.settings.classes.get(),
                                     {.className = tile.className, .properties = tile.properties}));
            out_->close();
        }
        out_->close();
    }

    const World& world_;
    const FlatOptions& options_;
    std::unordered_set<Id> waiting_;
    std::unique_ptr<FlatDocument> out_;
    std::optional<ToMetres> toMetres_;
    std::map<Id, int> splits_;
    bool hasZones_ = false;
    std::unordered_map<Id, std::size_t> drawOrder_;      ///< Counts across all the Layers.
    std::map<Id, std::vector<DerivedNode>> fixtureDefs_; ///< Of the Shapes that are yet to be written.
};

} // namespace

std::string writeFlatWorld(World world, const FlatOptions& options) {
    outfitPieces(world);
    return FlatWriter(world, options).write();
}

} // namespace orb
