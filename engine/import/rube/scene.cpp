#include "engine/import/rube/scene.h"

#include "engine/base/progress.h"
#include "engine/geometry/box_index.h"
#include "engine/import/common/json.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/project/image_header.h"

#include <nlohmann/json.hpp>

namespace orb::importing {

namespace {

void checkThatItIsAScene(const Node& root) {
    if (root["metaworld"]) {
        refuse("this is R.U.B.E's own .rube format. In R.U.B.E, use Export Scene to write JSON, and import "
               "that");
    }
    if (root["tilewidth"]) {
        refuse("this is not a map as Tiled writes one. Open it in Tiled, save it again, and import that");
    }
    if (!root["body"] && !root["gravity"]) {
        refuse("this JSON is not a R.U.B.E scene: it has neither bodies nor gravity");
    }
}

void readSettings(const Node& root, Builder& builder) {
    builder.world.settings.background = {0.16, 0.18, 0.22, 1};
    PhysicsBlock& physics = builder.world.settings.physics;
    physics.gravity = neat(root["gravity"].point());
    physics.combineFriction = Combine::Geometric;
    physics.combineElasticity = Combine::Max;
    const double rate = root["stepsPerSecond"].number();
    physics.stepsPerSecond =
        rate > 0 ? static_cast<int>(std::clamp(std::round(rate), 1.0, 1000.0)) : physics.stepsPerSecond;
    for (const auto& [key, own] : {std::pair("velocityIterations", &physics.velocityIterations),
                                   std::pair("positionIterations", &physics.positionIterations)}) {
        if (const std::int64_t count = root[key].integer(); count > 0) {
            *own = static_cast<int>(std::min<std::int64_t>(count, limits::solverIterations));
        }
    }
    for (const char* key : {"allowSleep", "warmStarting", "continuousPhysics"}) {
        if (!root[key].flag(true)) {
            builder.leaveOut("a setting of the solver", key);
        }
    }
    int index = 0;
    for (const Node& bit : root["collisionbitplanes"]["names"].items()) {
        const std::string name(trimmed(writable(bit.text())));
        if (name == fmt::format("bitplane{}", ++index) || name.empty()) {
            continue;
        }
        if (index > limits::collisionLayers) {
            builder.leaveOut("the name of a collision bit past the 30th", name);
        } else {
            physics.collisionLayers.push_back({index, name});
        }
    }
}

Vec2 sizeOfImage(const Node& node, const fs::path& file) {
    const double height = std::abs(node["scale"].length());
    const Points corners = node["corners"].points();
    if (const Result<ImageSize> size = readImageSize(file); size && size->height > 0 && height > 0) {
        return {height * std::abs(node["aspectScale"].number(1)) * size->width / size->height, height};
    }
    return corners.size() == 4 ? Vec2{distance(corners[0], corners[1]), distance(corners[1], corners[2])}
                               : Vec2{height * std::abs(node["aspectScale"].number(1)), height};
}

void addImage(const Node& node, const std::vector<RubeBody>& bodies, Id ground, const fs::path& folder,
              Builder& builder) {
    const RubeBody holder =
        node["body"].integer(-1) < 0 ? RubeBody{ground} : bodyAt(bodies, node["body"], node);
    std::string file = node["file"].text();
    std::ranges::replace(file, '\\', '/');
    Color color = node["colorTint"].color();
    color.alpha = neat(color.alpha * std::clamp(node["opacity"].number(1), 0.0, 1.0));
    Element element = elementFor(node, builder);
    element.position = neat(node["center"].point() - holder.centre);
    element.size = neat(sizeOfImage(node, findIgnoringCase(folder, file).value_or(folder / file)));
    element.data = Sprite{.rotation = neat(node["angle"].angle()),
                          .depth = node["renderOrder"].number(),
                          .color = color,
                          .texture = file.empty() ? "" : builder.pathTo(folder, file),
                          .smooth = node["filter"].integer(1) != 0,
                          .flipHorizontal = node["flip"].flag()};
    builder.add(std::move(element), holder.id, node.title());
}

/// Box2D 2.3, which the scenes were made in, woke a sleeper that was near anything.
void wakeNeighbours(World& world, const std::vector<RubeBody>& bodies) {
    constexpr double reach = 0.2 * pixelsInAMetre;
    BoxIndex boxes;
    std::vector<std::pair<const Element*, Rect>> shapes;
    for (const RubeBody& body : bodies) {
        for (const Element* shape : shapesOf(world, body.id)) {
            if (!shape->as<Shape>().sensor && world.at(body.id).as<Body>().enabled) {
                boxes.set(toInt(shape->id), shapes.emplace_back(shape, treeBounds(world, *shape)).second);
            }
        }
    }
    for (const auto& [shape, box] : shapes) {
        const auto isAnothers = [&, own = shape->parent](int other) {
            return world.at(static_cast<Id>(other)).parent != own;
        };
        if (world.at(shape->parent).as<Body>().asleep &&
            std::ranges::any_of(boxes.query(box.grown(reach)), isAnothers)) {
            Element body = world.at(shape->parent);
            body.as<Body>().asleep = false;
            world.put(std::move(body));
        }
    }
}

/// Aims the first view at the dynamic Bodies, with a margin round them.
void frame(World& world, Id space) {
    Rect box = Rect::none();
    for (const Element* child : world.children(space)) {
        if (child->is<Body>() && child->as<Body>().isDynamic()) {
            box.include(treeBounds(world, *child));
        }
    }
    box = box.isNone() ? shownBounds(world) : box.grown(std::max(200.0, length(box.size()) / 10));
    if (!box.isNone()) {
        Element moved = world.at(space);
        moved.position = limits::clamped({std::round(box.centre().x), std::round(box.centre().y)});
        world.put(std::move(moved));
        world.settings.zoom =
            std::clamp(std::floor(scaleToFit(box, world.settings.resolution) * 100) / 100, 0.02, 1.0);
    }
}

} // namespace

void readRubeScene(const std::string& bytes, const fs::path& file, Builder& builder) {
    const fs::path folder = file.parent_path();
    const nlohmann::json json = parseJson(bytes);
    const Node root(json.is_object() ? &json : nullptr, "");
    checkThatItIsAScene(root);
    readSettings(root, builder);
    const Id space = builder.addLayer({.name = "Scene"}, elementFor(root, builder));
    std::vector<RubeBody> bodies;
    const std::vector<Node> bodyNodes = root["body"].items();
    ProgressScope progress(0.9, bodyNodes.size());
    for (const Node& node : bodyNodes) {
        progress.next();
        bodies.push_back(
            addRubeBody(node, space, 1.0 / builder.world.settings.physics.stepsPerSecond, builder));
    }
    wakeNeighbours(builder.world, bodies);
    for (const Node& node : root["joint"].items()) {
        addRubeJoint(node, bodies, space, builder);
    }
    for (const Node& node : root["image"].items()) {
        addImage(node, bodies, staticBodyOf(builder.world, space), folder, builder);
    }
    frame(builder.world, space);
    builder.finishWorld(file.stem().string());
}

Element elementFor(const Node& node, Builder& builder) {
    Element element{.name = writable(node["name"].text())};
    for (const Node& property : node["customProperties"].items()) {
        std::optional<Value> value;
        if (property["int"] || property["float"]) {
            value =
                property["int"] ? static_cast<double>(property["int"].integer()) : property["float"].number();
        } else if (property["string"]) {
            value = property["string"].text();
        } else if (property["bool"]) {
            value = property["bool"].flag();
        } else if (property["vec2"]) {
            value = property["vec2"].vector();
        } else if (property["color"]) {
            value = property["color"].color();
        }
        // R.U.B.E lets properties of different types share a name.
        const std::string name = property["name"].text();
        if (!value ||
            std::ranges::find(element.properties, name, &CustomProperty::name) != element.properties.end()) {
            builder.leaveOut("a custom property with no value, or with the name of another",
                             property.title());
        } else {
            setProperty(element.properties, name, *value);
        }
    }
    return element;
}

const RubeBody& bodyAt(const std::vector<RubeBody>& bodies, const Node& index, const Node& holder) {
    if (index.integer() < 0 || index.integer() >= std::ssize(bodies)) {
        refuse("{}: there is no body {}", holder.title(), index.integer());
    }
    return bodies[static_cast<std::size_t>(index.integer())];
}

} // namespace orb::importing
