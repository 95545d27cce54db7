#include "engine/xml/world_reader.h"

#include "engine/base/progress.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/validity.h"
#include "engine/xml/area_index.h"
#include "engine/xml/element_reader.h"
#include "engine/xml/foreign.h"

namespace orb {

namespace {

void eraseVersion(Markup& markup) {
    std::erase_if(markup.attributes,
                  [](const ForeignAttribute& each) { return equalsIgnoringCase(each.name, "Version"); });
}

class WorldReader {
public:
    WorldReader(const XmlSource& source, std::string_view rootTag, const PrefabSource& prefabs,
                Reading& reading)
        : reading_(reading), records_(source, rootTag, reading.problems), isLayerFile_(rootTag == "Layer") {
        records_.prefabs = prefabs;
        world_.settings.isPrefab = rootTag == "Prefab";
    }

    std::optional<World> read(const XmlSource& source) {
        const pugi::xml_node root = source.root();
        records_.readsRanks = holdsTag(root, "AreaIndex");
        {
            ProgressScope progress(0.75, source.lineCount());
            records_.onLine = [&](int line) { progress.beginStep(static_cast<std::size_t>(line)); };
            readSettings(root);
            records_.onLine = nullptr;
        }
        return records_.finish(world_) ? std::optional(std::move(world_)) : std::nullopt;
    }

private:
    void readSettings(pugi::xml_node root) {
        WorldSettings& settings = world_.settings;
        bool isAfterRoot = false;
        for (const pugi::xml_node node : root.parent().children()) {
            isAfterRoot = isAfterRoot || node == root;
            if (std::string comment = commentText(node); !comment.empty()) {
                (isAfterRoot ? settings.commentsAfter : settings.markup.commentsBefore)
                    .push_back(std::move(comment));
            }
        }
        if (isLayerFile_) {
            readLayer(root, settings.markup.commentsBefore);
            eraseVersion(settings.layers.front().markup);
            return;
        }
        if (settings.isPrefab) {
            readPrefab(root);
            return;
        }
        records_.readAttributes(root, settings);
        records_.readChildren(root, settings.markup,
                              [&](pugi::xml_node child, std::string_view tag, Comments& comments) {
                                  if (tag == "Layer") {
                                      readLayer(child, comments);
                                  } else if (tag == "Physics") {
                                      readPhysics(child, comments);
                                  } else if (tag == Area::tag) {
                                      readArea(child, comments);
                                  } else if (tag == "AreaIndex") {
                                      readIndex(child);
                                  } else {
                                      return false;
                                  }
                                  return true;
                              });
    }

    /// A prefab's root element stands for its WorldSpace.
    void readPrefab(pugi::xml_node root) {
        PhysicsBlock& physics = world_.settings.physics;
        const RecordReader::ChildReader readOwnEntry = [&](pugi::xml_node child, std::string_view tag,
                                                           Comments& before) {
            return readEntry(child, tag, physics.materials, before) ||
                   readEntry(child, tag, physics.constraints, before) ||
                   readEntry(child, tag, physics.fractures, before);
        };
        records_.readsBeside = [&](pugi::xml_node child, std::string_view tag, Comments& before) {
            if (tag == "Physics") {
                records_.readChildren(child, physics.markup, readOwnEntry);
            }
            return tag == "Physics" || readOwnEntry(child, tag, before);
        };
        world_.settings.layers.push_back({.name = "Prefab"});
        records_.readElement(root, Kind::WorldSpace, nullptr, world_.settings.markup.commentsBefore);
        records_.readsBeside = nullptr;
        eraseVersion(records_.first().markup);
    }

    void readPhysics(pugi::xml_node node, Comments& comments) {
        PhysicsBlock& physics = world_.settings.physics;
        if (physics.markup.line != 0) {
            records_.error(records_.lineOf(node), "a World holds only one Physics");
            return;
        }
        records_.readRecord(node, physics, comments);
        records_.readChildren(node, physics.markup,
                              [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                                  bool isEntry = false;
                                  forEachList(physics, [&](auto& entries) {
                                      isEntry = isEntry || readEntry(child, tag, entries, before);
                                  });
                                  return isEntry;
                              });
    }

    /// Reads the node into `entries` if `tag` is their tag. Returns whether it did.
    template <class Entry>
    bool readEntry(pugi::xml_node node, std::string_view tag, std::vector<Entry>& entries,
                   Comments& comments) {
        if (tag != Entry::tag) {
            return false;
        }
        Entry& entry = entries.emplace_back();
        const RecordReader::Given given = records_.readRecord(node, entry, comments);
        records_.require(entry, given, "Type");
        records_.require(entry, given, "Index");
        if constexpr (std::is_same_v<Entry, Constraint>) {
            if (const Result<> ordered = validateLimits(entry.lower, entry.upper); !ordered) {
                records_.error(entry.markup.line, ordered.error(), "Lower");
            }
        }
        if constexpr (std::is_same_v<Entry, Fracture>) {
            records_.readChildren(node, entry.markup,
                                  [&](pugi::xml_node child, std::string_view inner, Comments& before) {
                                      return readEntry(child, inner, entry.pieces, before);
                                  });
        } else {
            records_.readChildren(node, entry.markup);
        }
        return true;
    }

    void readArea(pugi::xml_node node, Comments& comments) {
        Area& area = world_.settings.areas.emplace_back();
        records_.readRecord(node, area, comments);
        records_.readChildren(node, area.markup,
                              [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                                  if (tag == "Property") {
                                      area.properties.push_back(records_.readProperty(child, before));
                                  }
                                  return tag == "Property";
                              });
    }

    void readIndex(pugi::xml_node node) {
        if (Result<AreaIndex> index = readAreaIndex(node)) {
            reading_.areaIndex = std::move(*index);
        } else {
            records_.error(records_.lineOf(node), index.error());
        }
    }

    void readLayer(pugi::xml_node node, Comments& comments) {
        if (world_.settings.layers.size() == limits::layers) {
            records_.giveUp(records_.lineOf(node),
                            fmt::format("more Layers than the limit of {}", limits::layers));
        }
        Layer layer;
        const RecordReader::Given given = records_.readRecord(node, layer, comments);
        if (!layer.file.empty()) {
            readSharedLayer(node, std::move(layer), given);
            return;
        }
        if (!holdsTag(node, "WorldSpace")) {
            records_.supply(Kind::StaticBody, &records_.supply(Kind::WorldSpace, nullptr));
        }
        bool hasSpace = false;
        records_.readChildren(
            node, layer.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                if (tag == "WorldSpace" && std::exchange(hasSpace, true)) {
                    records_.error(records_.lineOf(child), "a Layer holds only one WorldSpace");
                } else if (tag == "WorldSpace") {
                    records_.readElement(child, Kind::WorldSpace, nullptr, before);
                }
                return tag == "WorldSpace";
            });
        world_.settings.layers.push_back(std::move(layer));
    }

    void readSharedLayer(pugi::xml_node node, Layer layer, RecordReader::Given given) {
        if (isLayerFile_) {
            records_.error(layer.markup.line, "a shared Layer cannot be kept in yet another file", "File");
        }
        for (const Property<Layer>& property : tableOf(layer)) {
            if (gave(layer, given, property.name)) {
                layer.overrides.push_back(property.name);
            }
        }
        records_.readChildren(node, layer.markup);
        records_.supply(Kind::StaticBody, &records_.supply(Kind::WorldSpace, nullptr, true), true);
        world_.settings.layers.push_back(std::move(layer));
    }

    Reading& reading_;
    ElementReader records_;
    bool isLayerFile_;
    World world_;
};

Reading readUnder(std::string_view rootTag, const XmlSource& source, const PrefabSource& prefabs) {
    if (const std::optional<Problem> fatal = fatalProblem(source, rootTag)) {
        return {.problems = {*fatal}};
    }
    Reading reading;
    std::optional<World> world = WorldReader(source, rootTag, prefabs, reading).read(source);
    std::ranges::stable_sort(reading.problems, {}, &Problem::line);
    (reading.problems.empty() ? reading.world : reading.salvage) = std::move(world);
    return reading;
}

} // namespace

Reading readWorld(std::string_view bytes, const PrefabSource& prefabs) {
    const XmlSource source(std::exchange(bytes, {})); // The bytes are freed here.
    return readUnder(equalsIgnoringCase(source.root().name(), "Prefab") ? "Prefab" : "World", source,
                     prefabs);
}

Reading readLayerFile(std::string_view bytes, const PrefabSource& prefabs) {
    Reading reading = readUnder("Layer", XmlSource(bytes), prefabs);
    if (reading.world) {
        Layer& layer = reading.world->settings.layers.front();
        Layer stored = layer;
        stored.recipes.clear();
        layer.shared = std::make_shared<SharedLayer>(
            SharedLayer{.isRead = true,
                        .stored = std::move(stored),
                        .commentsAfter = reading.world->settings.commentsAfter});
        layer.markup = {};
    }
    return reading;
}

std::string rootTagOf(std::string_view bytes) {
    return XmlSource(bytes).root().name();
}

} // namespace orb
