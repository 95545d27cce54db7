#include "engine/xml/world_reader.h"

#include "engine/model/placement.h"
#include "engine/model/validity.h"
#include "engine/xml/foreign.h"
#include "engine/xml/record_reader.h"

#include <fmt/format.h>

namespace orb {
namespace {

constexpr std::array<std::string_view, 18> tags{
    "World", "Physics", "Material",   "Layer",    "WorldSpace", "StaticBody",
    "Body",  "Shape",   "Joint",      "Sprite",   "Property",   "Convex",
    "Event", "Pair",    "Constraint", "Fracture", "Piece",      "CollisionLayer"};

using Comments = std::vector<std::string>;

std::optional<Kind> kindNamed(std::string_view tag) {
    const auto* found = std::ranges::find(kindNames, tag);
    return found == kindNames.end() ? std::nullopt
                                    : std::optional(static_cast<Kind>(found - kindNames.begin()));
}

template <class Record>
bool gave(const Record& record, RecordReader::Given given, std::string_view name) {
    const Table<Record>& table = tableOf(record);
    const Property<Record>* row = findProperty(table, name);
    return row != nullptr && given[row - table.data()];
}

bool holdsTag(pugi::xml_node parent, std::string_view tag) {
    return parent.find_child([&](pugi::xml_node child) {
        return child.type() == pugi::node_element && equalsIgnoringCase(child.name(), tag);
    });
}

class WorldReader {
public:
    WorldReader(const XmlSource& source, std::string_view rootTag, Problems& problems)
        : problems_(problems), records_(source, tags, problems, rootTag), isLayerFile_(rootTag == "Layer") {}

    std::optional<World> read(pugi::xml_node root) {
        readSettings(root);
        if (!supplyIds()) {
            return std::nullopt;
        }
        assemble();
        finishJoints();
        return std::move(world_);
    }

private:
    /// An Element whose ID, or whose parent's, may not be known until the whole file has been read.
    struct Pending {
        std::shared_ptr<Element> element;
        const Element* parent;
        RecordReader::Given given;
        bool isStandIn = false; ///< Its ID comes from the top of the range, out of the way of real ones.
    };

    template <class Record>
    void require(const Record& record, RecordReader::Given given, std::string_view name) {
        const Property<Record>* row = findProperty(tableOf(record), name);
        if (row != nullptr && !gave(record, given, name)) {
            const std::string choices =
                row->choices.empty() ? "" : fmt::format(": one of {}", fmt::join(row->choices, ", "));
            records_.error(record.markup.line, "it is required" + choices, name);
        }
    }

    template <class Record>
    RecordReader::Given readRecord(pugi::xml_node node, Record& record, Comments& comments) {
        record.markup.commentsBefore = std::move(comments);
        return records_.readAttributes(node, record);
    }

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
            std::erase_if(settings.layers.front().markup.attributes, [](const ForeignAttribute& each) {
                return equalsIgnoringCase(each.name, "Version");
            });
            return;
        }
        records_.readAttributes(root, settings);
        records_.readChildren(root, settings.markup,
                              [&](pugi::xml_node child, std::string_view tag, Comments& comments) {
                                  return tag == "Layer" ? readLayer(child, comments)
                                                        : tag == "Physics" && readPhysics(child, comments);
                              });
    }

    bool readPhysics(pugi::xml_node node, Comments& comments) {
        PhysicsBlock& physics = world_.settings.physics;
        if (physics.markup.line != 0) {
            records_.error(records_.lineOf(node), "a World holds only one Physics");
            return true;
        }
        readRecord(node, physics, comments);
        records_.readChildren(node, physics.markup,
                              [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                                  bool isEntry = false;
                                  forEachList(physics, [&](auto& entries) {
                                      isEntry = isEntry || readEntry(child, tag, entries, before);
                                  });
                                  return isEntry;
                              });
        return true;
    }

    /// Says whether the tag is that of these entries.
    template <class Entry>
    bool readEntry(pugi::xml_node node, std::string_view tag, std::vector<Entry>& entries,
                   Comments& comments) {
        if (tag != Entry::tag) {
            return false;
        }
        Entry& entry = entries.emplace_back();
        const RecordReader::Given given = readRecord(node, entry, comments);
        require(entry, given, "Type");
        require(entry, given, "Index");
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

    bool readLayer(pugi::xml_node node, Comments& comments) {
        if (world_.settings.layers.size() == limits::layers) {
            records_.error(records_.lineOf(node),
                           fmt::format("more Layers than the limit of {}", limits::layers));
        }
        Layer layer;
        const RecordReader::Given given = readRecord(node, layer, comments);
        if (!layer.file.empty()) {
            return readSharedLayer(node, std::move(layer), given);
        }
        if (!holdsTag(node, "WorldSpace")) {
            supply(Kind::StaticBody, &supply(Kind::WorldSpace, nullptr));
        }
        bool hasSpace = false;
        records_.readChildren(
            node, layer.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                if (tag == "WorldSpace" && std::exchange(hasSpace, true)) {
                    records_.error(records_.lineOf(child), "a Layer holds only one WorldSpace");
                } else if (tag == "WorldSpace") {
                    readElement(child, Kind::WorldSpace, nullptr, before);
                }
                return tag == "WorldSpace";
            });
        world_.settings.layers.push_back(std::move(layer));
        return true;
    }

    bool readSharedLayer(pugi::xml_node node, Layer layer, RecordReader::Given given) {
        if (isLayerFile_) {
            records_.error(layer.markup.line, "a shared Layer cannot be kept in yet another file", "File");
        }
        for (const Property<Layer>& property : tableOf(layer)) {
            if (gave(layer, given, property.name)) {
                layer.overrides.push_back(property.name);
            }
        }
        records_.readChildren(node, layer.markup);
        const Element& space = supply(Kind::WorldSpace, nullptr);
        pending_.back().isStandIn = true;
        supply(Kind::StaticBody, &space);
        pending_.back().isStandIn = true;
        world_.settings.layers.push_back(std::move(layer));
        return true;
    }

    Element& supply(Kind kind, const Element* parent, int type = 0) {
        return *pending_.emplace_back(Pending{std::make_shared<Element>(makeElement(kind, type)), parent, {}})
                    .element;
    }

    void readElement(pugi::xml_node node, Kind kind, const Element* parent, Comments& comments) {
        const auto types = typeNamesOf(kind);
        Element& element = supply(kind, parent, types.empty() ? 0 : RecordReader::typeOf(node, types));
        const RecordReader::Given given = readRecord(node, element, comments);
        pending_.back().given = given;
        if (!types.empty()) {
            require(element, given, "Type");
        }
        if (kind == Kind::Joint) {
            require(element, given, "BodyA");
            require(element, given, "BodyB");
        }
        claimId(element, gave(element, given, "ID"));
        if (kind == Kind::WorldSpace && !holdsTag(node, "StaticBody")) {
            supply(Kind::StaticBody, &element);
        }
        if (node.first_child()) {
            readContents(node, element);
        }
    }

    void readContents(pugi::xml_node node, Element& element) {
        bool hasStaticBody = false;
        records_.readChildren(
            node, element.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                const std::optional<Kind> kind = kindNamed(tag);
                if (tag == "Property") {
                    element.properties.push_back(readProperty(child, before));
                } else if (tag == "Event") {
                    element.events.push_back(readEvent(child, before));
                } else if (!kind || !canHold(element.kind(), *kind)) {
                    return tag == "Convex" && element.is<Shape>(); // Derived from the Points, so not kept.
                } else if (kind == Kind::StaticBody && std::exchange(hasStaticBody, true)) {
                    records_.error(records_.lineOf(child), "a WorldSpace holds only one StaticBody");
                } else {
                    readElement(child, *kind, &element, before);
                }
                return true;
            });
    }

    CustomProperty readProperty(pugi::xml_node node, Comments& comments) {
        CustomProperty property =
            makeCustomProperty(static_cast<CustomType>(RecordReader::typeOf(node, customTypeNames)));
        require(property, readRecord(node, property, comments), "Type");
        records_.readChildren(node, property.markup);
        return property;
    }

    /// Its text is its code, in however many pieces that comes.
    Event readEvent(pugi::xml_node node, Comments& comments) {
        Event event;
        require(event, readRecord(node, event, comments), "Name");
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) {
                event.codeLine = event.code.empty() ? records_.lineOf(child) : event.codeLine;
                event.code += child.value();
            } else if (std::string comment = commentText(child); !comment.empty()) {
                event.markup.commentsBefore.push_back(std::move(comment));
            } else {
                records_.error(records_.lineOf(child), "an Event holds only text: write < as &lt;");
            }
        }
        return event;
    }

    /// An ID that cannot stand is replaced, so that the rest of the file can still be checked.
    void claimId(Element& element, bool isGiven) {
        const IdRange range = idRangeOf(element.kind());
        const int line = element.markup.line;
        const bool isReported = !problems_.empty() && problems_.back().line >= line && element.id == Id::None;
        if (!isGiven || isReported) {
            return;
        }
        if (!range.contains(element.id)) {
            records_.error(line,
                           fmt::format("{} is out of range: a {}'s ID runs from {} to {}", toInt(element.id),
                                       nameOf(element.kind()), range.first, range.last),
                           "ID");
        } else if (const auto [first, isNew] = linesOfIds_.emplace(element.id, line); !isNew) {
            records_.error(
                line, fmt::format("the ID {} is already used on line {}", toInt(element.id), first->second),
                "ID");
        } else {
            return;
        }
        element.id = Id::None;
    }

    bool supplyIds() {
        std::map<std::pair<int, bool>, int> nextInRange;
        for (const Pending& pending : pending_) {
            Element& element = *pending.element;
            if (element.id != Id::None) {
                continue;
            }
            const IdRange range = idRangeOf(element.kind());
            int& next = nextInRange
                            .try_emplace({range.first, pending.isStandIn},
                                         pending.isStandIn ? range.last : range.first)
                            .first->second;
            while (!linesOfIds_.emplace(static_cast<Id>(next), element.markup.line).second) {
                next += pending.isStandIn ? -1 : 1;
            }
            if (!range.contains(static_cast<Id>(next))) {
                records_.error(element.markup.line,
                               fmt::format("the range of {} IDs, {} to {}, is full", nameOf(element.kind()),
                                           range.first, range.last));
                return false;
            }
            element.id = static_cast<Id>(next);
        }
        return true;
    }

    void assemble() {
        world_.reserve(pending_.size());
        auto layer = world_.settings.layers.begin();
        std::int64_t order = 0;
        for (const Pending& pending : pending_) {
            if (pending.parent == nullptr) {
                (layer++)->space = pending.element->id;
            } else {
                pending.element->parent = pending.parent->id;
                pending.element->order = order += World::orderStep;
            }
            world_.put(pending.element);
        }
    }

    void finishJoints() {
        PathFinder paths(world_);
        for (const auto& [element, parent, given, isStandIn] : pending_) {
            if (!element->is<Joint>()) {
                continue;
            }
            deriveJointDefaults(world_, *element,
                                [&](std::string_view name) { return gave(*element, given, name); });
            for (const Violation& broken : jointViolations(world_, *element)) {
                if (broken.property == "Min" || gave(*element, given, broken.property)) {
                    std::string path = fmt::format("{}/@{}", paths.pathOf(*element), broken.property);
                    if (isLayerFile_) {
                        path = "Layer" + path.substr(path.find("/WorldSpace"));
                    }
                    problems_.push_back({Severity::Error, element->markup.line, path, broken.message});
                }
            }
        }
    }

    Problems& problems_;
    RecordReader records_;
    bool isLayerFile_;
    World world_;
    std::vector<Pending> pending_;
    std::unordered_map<Id, int> linesOfIds_;
};

/// What makes the rest of the file pointless to read.
std::optional<Problem> rootProblem(const XmlSource& source, std::string_view rootTag) {
    const pugi::xml_node root = source.root();
    if (!equalsIgnoringCase(root.name(), rootTag)) {
        return Problem{.line = source.lineOf(root),
                       .path = root.name(),
                       .message = fmt::format("this is not a {} file: its root must be {}",
                                              rootTag == "World" ? "world" : rootTag, rootTag)};
    }
    const pugi::xml_attribute version =
        root.find_attribute([](pugi::xml_attribute a) { return equalsIgnoringCase(a.name(), "Version"); });
    if (parseNumber(trimmed(version.value())).value_or(0) > formatVersion) {
        return Problem{.line = source.lineOf(version),
                       .path = fmt::format("{}/@Version", rootTag),
                       .message =
                           fmt::format("Version {} is newer than this Orbsmith reads ({}): update Orbsmith",
                                       trimmed(version.value()), formatVersion)};
    }
    return std::nullopt;
}

Reading readUnder(std::string_view rootTag, std::string bytes) {
    const XmlSource source(std::move(bytes));
    if (const std::optional<Problem> fatal =
            source.problem() ? source.problem() : rootProblem(source, rootTag)) {
        return {.problems = {*fatal}};
    }
    Reading reading;
    std::optional<World> world = WorldReader(source, rootTag, reading.problems).read(source.root());
    std::ranges::stable_sort(reading.problems, {}, &Problem::line);
    (reading.problems.empty() ? reading.world : reading.salvage) = std::move(world);
    return reading;
}

} // namespace

Reading readWorld(std::string bytes) {
    return readUnder("World", std::move(bytes));
}

Reading readLayerFile(std::string bytes) {
    return readUnder("Layer", std::move(bytes));
}

} // namespace orb
