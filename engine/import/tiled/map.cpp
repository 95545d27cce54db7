#include "engine/import/tiled/map.h"

#include "engine/base/progress.h"
#include "engine/import/tiled/map_layer.h"
#include "engine/model/values/text.h"

namespace orb::importing {
namespace {

CellLayout layoutOfMap(const Tag& map) {
    CellLayout layout{.size = {1.0 * map.integer("tilewidth", 0, 1), 1.0 * map.integer("tileheight", 0, 1)}};
    const std::string orientation = map.text("orientation", "orthogonal");
    if (orientation == "isometric") {
        layout.kind = GridLayout::Isometric;
    } else if (orientation == "staggered" || orientation == "hexagonal") {
        const bool shiftsEven = map.text("staggerindex") == "even";
        layout.kind = map.text("staggeraxis") == "x"
                          ? (shiftsEven ? GridLayout::EvenColumns : GridLayout::OddColumns)
                          : (shiftsEven ? GridLayout::EvenRows : GridLayout::OddRows);
        layout.hexSide = orientation == "hexagonal" ? map.integer("hexsidelength") : 0;
    } else if (orientation != "orthogonal") {
        map.refuseFor(fmt::format("maps of the orientation {} cannot be imported", inQuotes(orientation)));
    }
    return layout;
}

class MapReader {
public:
    MapReader(MapContext context, std::size_t& cellsLeft) : context_(context), cellsLeft_(cellsLeft) {}

    SourceLevel read() {
        const Tag& map = context_.map;
        context_.tilesets.find(map, 0); // A tileset that cannot be read is refused even if no tile uses it.
        readLayers(map, {}, 0);
        std::vector<LayerCells> cells;
        std::vector<LayerFacts> facts;
        ProgressScope progress(0.7, layers_.size());
        for (const MapLayer& layer : layers_) {
            progress.next();
            cells.push_back(layer.tag.name() == "layer" ? readCells(context_, layer, cellsLeft_)
                                                        : LayerCells());
            facts.push_back(factsOf(layer, cells.back().facts));
        }
        SourceLevel level{.bounds = boundsOfMap(cells),
                          .background = map.color("backgroundcolor", SourceLevel().background),
                          .parallaxOrigin = {map.number("parallaxoriginx"), map.number("parallaxoriginy")},
                          .gridSize = context_.layout.size.x,
                          .className = map.text("class"),
                          .properties = context_.properties.of(map)};
        const std::vector<RoleDecision> decisions = chooseRoles(facts, context_.builder.options);
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            fill(layers_[i], std::move(cells[i]), decisions[i],
                 std::ranges::find(decisions, LayerRole::Solid, &RoleDecision::role) != decisions.end());
            level.layers.push_back(std::move(layers_[i]));
        }
        return level;
    }

private:
    /// Returns a layer with the values that it inherits from `group`.
    MapLayer inherit(const Tag& tag, const MapLayer& group) const {
        static const std::map<std::string, Blending> modes{
            {"add", Blending::Add}, {"multiply", Blending::Multiply}, {"screen", Blending::Screen}};
        const Color tint = tag.color("tintcolor", {});
        const std::string mode = tag.text("mode", "normal");
        MapLayer layer{
            {{.name = tag.text("name"),
              .visible = group.layer.visible && tag.flag("visible", true),
              .locked = group.layer.locked || tag.flag("locked"),
              .opacity = neat(group.layer.opacity * std::clamp(tag.number("opacity", 1), 0.0, 1.0)),
              .parallax = neat(
                  scaled(group.layer.parallax, {tag.number("parallaxx", 1), tag.number("parallaxy", 1)}))},
             tag.text("class"),
             context_.properties.of(tag)},
            tag,
            {tag.text("name"), tag.text("class")},
            group.offset + Vec2{tag.number("offsetx"), tag.number("offsety")},
            {neat(group.tint.red * tint.red), neat(group.tint.green * tint.green),
             neat(group.tint.blue * tint.blue), neat(group.tint.alpha * tint.alpha)},
            modes.contains(mode) ? modes.at(mode) : group.blending};
        std::ranges::copy(group.names, std::back_inserter(layer.names));
        for (const CustomProperty& property : group.properties) {
            if (std::ranges::find(layer.properties, property.name, &CustomProperty::name) ==
                layer.properties.end()) {
                layer.properties.push_back(property);
            }
        }
        if (mode != "normal" && !modes.contains(mode)) {
            context_.builder.leaveOut("the blend mode " + inQuotes(mode),
                                      "layer " + inQuotes(layer.layer.name));
        }
        return layer;
    }

    void readLayers(const Tag& holder, const MapLayer& group, int depth) {
        constexpr int deepest = 64;
        for (const Tag& tag : holder.children()) {
            const std::string_view name = tag.name();
            if (depth > deepest || layers_.size() > limits::layers) {
                tag.refuseFor(fmt::format("this is past the limits of {} layers, and of groups {} deep",
                                          limits::layers, deepest));
            }
            if (name == "group") {
                readLayers(tag, inherit(tag, group), depth + 1);
            } else if (name == "layer" || name == "objectgroup" || name == "imagelayer") {
                layers_.push_back(inherit(tag, group));
            } else if (name != "tileset" && name != "properties" && name != "editorsettings") {
                context_.builder.leaveOut("a tag that is not known", inQuotes(name));
            }
        }
    }

    static LayerFacts factsOf(const MapLayer& layer, LayerFacts facts) {
        using Content = LayerFacts::Content;
        const std::string_view kind = layer.tag.name();
        facts.content = kind == "layer"        ? Content::Tiles
                        : kind == "imagelayer" ? Content::Image
                                               : Content::Objects;
        facts.hasParallax = layer.layer.parallax != Vec2{1, 1};
        facts.names = layer.names;
        facts.properties = layer.properties;
        // An empty layer says nothing of the others.
        if (facts.content == Content::Objects && !layer.tag.child("object")) {
            facts.names.resize(1);
            facts.content = Content::Image;
        }
        return facts;
    }

    /// An infinite map is as large as its tiles.
    Rect boundsOfMap(const std::vector<LayerCells>& layers) const {
        CellBox used;
        for (const LayerCells& layer :
             layers | std::views::take(context_.map.flag("infinite") ? layers.size() : 0)) {
            for (const TileGrid& grid : std::views::values(layer.grids)) {
                used.include(grid.bounds());
            }
        }
        const CellBox stated{{},
                             {std::max(context_.map.integer("width"), 1) - 1,
                              std::max(context_.map.integer("height"), 1) - 1}};
        return Transform::translation(context_.origin)
            .bounds(context_.layout.boxOf(used.isEmpty() ? stated : used).corners());
    }

    void fill(MapLayer& layer, LayerCells cells, const RoleDecision& decision, bool hasGround) const {
        if (layer.tag.name() == "imagelayer") {
            addImage(layer);
        } else if (layer.tag.name() == "layer") {
            addTileMaps(context_, layer, std::move(cells), decision);
            context_.builder.noteChoice({layer.layer.name, decision.role, decision.reason});
        } else {
            addObjects(context_, layer, decision, hasGround);
            const bool isByLayer =
                decision.basis == RoleDecision::Basis::Flag ||
                (decision.basis != RoleDecision::Basis::Nothing && roleOf(layer) == decision.role);
            const std::string reason = layer.items.empty() ? "it is empty"
                                       : isByLayer         ? decision.reason
                                                           : "of its objects";
            context_.builder.noteChoice(
                {layer.layer.name, isByLayer ? decision.role : roleOf(layer), reason});
        }
    }

    void addImage(MapLayer& layer) const {
        const Tag image = layer.tag.child("image");
        if (image.text("source").empty() && !image.child("data")) {
            return;
        }
        const Sprite look{.color = layer.tint,
                          .texture = context_.tilesets.pathOfImage(image),
                          .smooth = !isPixelArt(context_.layout.size),
                          .blending = layer.blending};
        const Vec2 size = context_.tilesets.sizeOfImage(image);
        if (size.x > 0 && size.y > 0) {
            layer.layer.repeat = {layer.tag.flag("repeatx") ? size.x : 0,
                                  layer.tag.flag("repeaty") ? size.y : 0};
            const Vec2 centre = context_.corner + layer.offset +
                                Vec2{layer.tag.number("x"), layer.tag.number("y")} + size / 2;
            layer.items.push_back({{.position = neat(centre), .size = size, .data = look},
                                   {},
                                   "layer " + inQuotes(layer.layer.name)});
        }
    }

    MapContext context_;
    std::size_t& cellsLeft_;
    std::vector<MapLayer> layers_;
};

} // namespace

SourceLevel TiledMaps::read(const std::string& bytes, const fs::path& file, const std::string& name,
                            Vec2 place) {
    const Tag map = files_.take(bytes, file, name, "map");
    const CellLayout layout = layoutOfMap(map);
    const double indent =
        layout.kind == GridLayout::Isometric ? map.integer("height") * layout.size.x / 2 : 0;
    properties_.startMap();
    SourceLevel level =
        MapReader({map, layout, place, place + Vec2{indent, 0}, files_, properties_, tilesets_, builder_},
                  cellsLeft_)
            .read();
    level.name = file.stem().string();
    return level;
}

void readTiledMap(const std::string& bytes, const fs::path& file, Builder& builder) {
    buildLevel(TiledMaps(file.parent_path(), builder).read(bytes, file, "", {}), builder);
}

} // namespace orb::importing
