#include "engine/import/ldtk/project.h"

#include "engine/base/progress.h"
#include "engine/import/ldtk/entities.h"
#include "engine/model/values/text.h"

namespace orb::importing {
namespace {

/// Tiles of one layer that lie on one grid and do not overlap. LDtk stacks tiles in a cell and nudges them
/// off the grid, so a layer may need several.
struct Sheaf {
    Vec2 nudge;
    double opacity = 1;
    TileGrid cells;
};

std::vector<Sheaf> sheavesOf(const Json& layer, const Tileset& tileset, double gridSize) {
    constexpr std::size_t mostSheaves = 256;
    std::vector<Sheaf> sheaves;
    std::map<Cell, std::size_t> heights; // For each cell, how many sheaves lie behind its next tile.
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Json& tile : memberOf(layer, list)) {
            const Vec2 place = limits::clamped(pairOf(tile.at("px")));
            const Cell cell{static_cast<int>(std::floor(place.x / gridSize + 0.5)),
                            static_cast<int>(std::floor(place.y / gridSize + 0.5))};
            const Sheaf wanted{place - Vec2{1.0 * cell.x, 1.0 * cell.y} * gridSize,
                               std::clamp(tile.value("a", 1.0), 0.0, 1.0)};
            const auto suits = [&](const Sheaf& each) {
                return each.nudge == wanted.nudge && each.opacity == wanted.opacity;
            };
            auto sheaf = std::find_if(sheaves.begin() + static_cast<std::ptrdiff_t>(heights[cell]),
                                      sheaves.end(), suits);
            if (sheaf == sheaves.end()) {
                // Tiles that are nudged at random would each need a TileMap, so past the limit they go on the
                // grid.
                sheaf =
                    sheaves.size() < mostSheaves ? sheaves.insert(sheaves.end(), wanted) : sheaves.begin();
            }
            heights[cell] = static_cast<std::size_t>(sheaf - sheaves.begin()) + 1;
            const Vec2 source = (limits::clamped(pairOf(tile.at("src"))) - Vec2{1, 1} * tileset.margin) /
                                (tileset.tileSize.x + tileset.spacing);
            const double number = std::round(source.y) * tileset.columns + std::round(source.x) + 1;
            sheaf->cells.set(
                cell, PlacedTile(static_cast<int>(std::clamp<double>(number, 0, limits::tileNumber)),
                                 static_cast<unsigned>(tile.contains("f") ? integerOf(tile.at("f")) : 0) &
                                     (flip::horizontal | flip::vertical)));
        }
    }
    return sheaves;
}

TileGrid valuesIn(const Json& layer) {
    const int width = std::max(integerOf(layer.at("__cWid")), 1);
    TileGrid cells;
    int index = 0;
    for (const Json& value : memberOf(layer, "intGridCsv")) {
        cells.set({index % width, index / width},
                  PlacedTile(std::clamp(integerOf(value), 0, limits::tileNumber)));
        ++index;
    }
    return cells;
}

/// One layer of a level, read as far as it can be before its role is known.
struct LdtkLayer {
    const Json* source = nullptr;
    Layer layer;
    Vec2 offset;
    double gridSize = 16;
    LdtkDefinitions::Converted* tileset = nullptr;
    std::vector<Sheaf> sheaves;
    TileGrid values;
};

class LevelReader {
public:
    LevelReader(const Json& level, LdtkDefinitions& definitions, Builder& builder)
        : source_(level), definitions_(definitions), builder_(builder),
          entities_(memberOf(level, "layerInstances"), definitions, builder) {}

    SourceLevel read(double gridSize) {
        SourceLevel level{.name = source_.at("identifier"),
                          .bounds = Rect::between({}, {source_.at("pxWid"), source_.at("pxHei")}),
                          .background = colorOf(source_.at("__bgColor")),
                          .gridSize = gridSize,
                          .properties = entities_.fieldsOf(source_, {}, gridSize)};
        level.parallaxOrigin = level.bounds.centre();
        addBackdrop(level);
        std::vector<LdtkLayer> layers;
        std::vector<LayerFacts> facts;
        const Json& instances = memberOf(source_, "layerInstances");
        for (auto each = instances.rbegin(); each != instances.rend();
             ++each) { // LDtk lists the front first.
            throwIfCancelled();
            layers.push_back(readLayer(*each));
            facts.push_back(factsOf(layers.back()));
        }
        const std::vector<RoleDecision> decisions = chooseRoles(facts, builder_.options);
        for (std::size_t i = 0; i < layers.size(); ++i) {
            level.layers.push_back(build(layers[i], decisions[i]));
        }
        return level;
    }

private:
    void addBackdrop(SourceLevel& level) {
        const Json& place = memberOf(source_, "__bgPos");
        if (!memberOf(source_, "bgRelPath").is_string() || place.is_null()) {
            return;
        }
        const Json& crop = place.at("cropRect");
        const Region region{crop.at(0), crop.at(1), crop.at(2), crop.at(3)};
        const Element sprite{
            .position = neat(pairOf(place.at("topLeftPx"))),
            .size = neat(scaled({region.width, region.height}, pairOf(place.at("scale")))),
            .data = Sprite{.pivot = {},
                           .texture = builder_.pathToImage(definitions_.folder(), source_.at("bgRelPath")),
                           .textureRegion = region}};
        SourceLayer& backdrop = level.layers.emplace_back();
        backdrop.layer.name = "Backdrop";
        backdrop.items = {{sprite, {}, "the background image"}};
    }

    LdtkLayer readLayer(const Json& source) {
        const Json& definition = definitions_.find("layers", source.at("layerDefUid"));
        const auto speed = [&](const char* key) {
            return definition.is_object() ? neat(1 - definition.value(key, 0.0)) : 1;
        };
        LdtkLayer layer{&source,
                        {.name = source.at("__identifier"),
                         .visible = source.value("visible", true),
                         .opacity = std::clamp(source.value("__opacity", 1.0), 0.0, 1.0),
                         .parallax = {speed("parallaxFactorX"), speed("parallaxFactorY")}},
                        {source.value("__pxTotalOffsetX", 0.0), source.value("__pxTotalOffsetY", 0.0)},
                        1.0 * std::clamp(integerOf(source.at("__gridSize")), 1, limits::textureSide),
                        definitions_.tileset(memberOf(source, "__tilesetDefUid"))};
        if (layer.tileset != nullptr) {
            layer.sheaves = sheavesOf(source, layer.tileset->tileset, layer.gridSize);
        } else if (!memberOf(source, "autoLayerTiles").empty() || !memberOf(source, "gridTiles").empty()) {
            builder_.leaveOut("tiles whose image is not a file", "layer " + inQuotes(layer.layer.name));
        }
        layer.values = valuesIn(source);
        return layer;
    }

    LayerFacts factsOf(const LdtkLayer& layer) {
        using Content = LayerFacts::Content;
        LayerFacts facts{.content = layer.source->at("__type") == "Entities" ? Content::Objects
                                    : layer.values.isEmpty()                 ? Content::Tiles
                                                                             : Content::Values,
                         .names = {layer.layer.name},
                         .hasParallax = layer.layer.parallax != Vec2{1, 1}};
        const auto noteTiles = [&](const TileGrid& cells, const Tileset& tileset) {
            cells.forEach([&](Cell /*cell*/, PlacedTile placed) {
                if (const Tile& tile = tileset.tile(placed.number()); !tile.outlines.empty()) {
                    (tile.sensor ? facts.hasSensorTiles : facts.hasSolidTiles) = true;
                }
            });
        };
        if (facts.content == Content::Values) {
            noteTiles(layer.values, definitions_.valuesOf(layer.source->at("layerDefUid")).tileset);
            facts.hasFlaggedTiles = true;
        }
        for (const Sheaf& sheaf :
             layer.sheaves | std::views::take(layer.values.isEmpty() ? layer.sheaves.size() : 0)) {
            noteTiles(sheaf.cells, layer.tileset->tileset);
        }
        return facts;
    }

    SourceLayer build(LdtkLayer& read, const RoleDecision& decision) {
        SourceLayer layer{read.layer};
        const auto add = [&](LdtkDefinitions::Converted& tileset, Vec2 nudge, TileMap map) {
            const Vec2 cell{read.gridSize, read.gridSize};
            map.tileset = definitions_.pathOf(tileset);
            map.cellSize = tileset.tileset.tileSize == cell ? std::nullopt : std::optional(cell);
            const std::size_t count = layer.items.size();
            const std::string name =
                count == 0 ? read.layer.name : fmt::format("{} art {}", read.layer.name, count);
            layer.items.push_back(
                {{.position = neat(read.offset + nudge), .data = std::move(map), .name = name},
                 {},
                 "layer " + inQuotes(writable(read.layer.name))});
        };
        // The values of an IntGrid are what collides. Where rules draw tiles over them, they do not show.
        if (!read.values.isEmpty()) {
            TileMap map{.color = {1, 1, 1, read.sheaves.empty() ? 1.0 : 0.0}, .cells = read.values};
            applyRole(map, decision);
            add(definitions_.valuesOf(read.source->at("layerDefUid")), {}, std::move(map));
        }
        for (Sheaf& sheaf : read.sheaves) {
            TileMap map{.color = {1, 1, 1, sheaf.opacity}, .cells = std::move(sheaf.cells)};
            applyRole(map, read.values.isEmpty() ? decision : RoleDecision());
            // A tile hangs from its cell's top left corner in LDtk, and stands on the bottom left here.
            add(*read.tileset, sheaf.nudge + Vec2{0, read.tileset->tileset.tileSize.y - read.gridSize},
                std::move(map));
        }
        const Json& entities = memberOf(*read.source, "entityInstances");
        for (const Json& entity : entities) {
            layer.items.push_back(entities_.itemOf(entity, read.offset, read.gridSize, decision));
        }
        const bool isByLayer = entities.empty() || roleOf(layer) == decision.role;
        if (!layer.items.empty() || decision.basis == RoleDecision::Basis::Flag) {
            builder_.noteChoice({read.layer.name, isByLayer ? decision.role : roleOf(layer),
                                 isByLayer ? decision.reason : "of its entities"});
        }
        return layer;
    }

    const Json& source_;
    LdtkDefinitions& definitions_;
    Builder& builder_;
    EntityReader entities_;
};

std::vector<const Json*> levelsOf(const Json& project, const std::string& wanted) {
    std::vector<const Json*> levels;
    const auto addLevelsOf = [&](const Json& holder) {
        for (const Json& level : memberOf(holder, "levels")) {
            levels.push_back(&level);
        }
    };
    addLevelsOf(project);
    std::ranges::for_each(memberOf(project, "worlds"), addLevelsOf);
    std::vector<std::string_view> names;
    std::ranges::transform(levels, std::back_inserter(names), [](const Json* level) {
        return std::string_view(level->at("identifier").get_ref<const std::string&>());
    });
    if (levels.empty()) {
        refuse("this is not an LDtk project, or it has no level");
    }
    const auto found = std::ranges::find(names, wanted);
    if (!wanted.empty() && found == names.end()) {
        refuse("there is no level {}; the nearest is {}", inQuotes(wanted),
               inQuotes(nearestName(wanted, names)));
    }
    return wanted.empty() ? levels : std::vector{levels[static_cast<std::size_t>(found - names.begin())]};
}

Json separateLevel(const fs::path& folder, const std::string& path) {
    const Result<std::string> bytes = readFile(findIgnoringCase(folder, path).value_or(folder / path));
    if (!bytes) {
        refuse("the level file {}: {}", inQuotes(path), bytes.error());
    }
    return parseJson(*bytes, path);
}

} // namespace

void readLdtkProject(const std::string& bytes, const fs::path& file, Builder& builder) {
    const Json project = parseJson(bytes);
    std::string place = "the project";
    try {
        LdtkDefinitions definitions(project.at("defs"), file.parent_path(), builder);
        const std::vector<const Json*> levels = levelsOf(project, builder.options.level);
        ProgressScope progress(1, levels.size());
        for (const Json* level : levels) {
            progress.next();
            place = "the level " + inQuotes(writable(level->at("identifier")));
            const Json& path = memberOf(*level, "externalRelPath");
            const Json separate = path.is_string() ? separateLevel(file.parent_path(), path) : Json();
            LevelReader reader(path.is_string() ? separate : *level, definitions, builder);
            buildLevel(reader.read(project.value("defaultGridSize", 16.0)), builder);
        }
    } catch (const Json::exception& error) {
        refuse("{} is not as LDtk saves it: {}", place, reasonOf(error));
    }
}

} // namespace orb::importing
