#include "engine/xml/world_writer.h"

#include "engine/base/progress.h"
#include "engine/geometry/decompose.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/recipes/prefab.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/xml/area_index.h"
#include "engine/xml/element_reader.h"
#include "engine/xml/escape.h"
#include "engine/xml/tile_rows.h"

namespace orb {
namespace {

constexpr std::string_view declaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";

constexpr std::size_t bytesPerElement = 160; ///< An estimate, for reserving memory.

class WorldWriter {
public:
    WorldWriter(const World& world, Detail detail) : world_(world), detail_(detail) {}

    std::string write(const AreaIndex* index = nullptr) {
        writesRanks_ = index != nullptr;
        const WorldSettings& settings = world_.settings;
        xml_.reserve(world_.size() * bytesPerElement);
        writeLine(declaration);
        const PhysicsBlock physics =
            detail_ == Detail::Canonical ? ownEntriesOf(settings.physics) : settings.physics;
        if (settings.isPrefab && detail_ != Detail::WithDefaults) {
            writePrefab(physics);
            return std::move(xml_);
        }
        writeRecord("World", settings, [&] {
            writePhysics(physics);
            for (const Area& area : settings.areas) {
                writeRecord(Area::tag, area, [&] { writeProperties(area.properties); });
            }
            if (index != nullptr) {
                writeLine(writeAreaIndex(*index));
            }
            for (const Layer& layer : settings.layers) {
                writeLayer(layer);
            }
        });
        writeLines(settings.commentsAfter);
        return std::move(xml_);
    }

    std::string write(const Layer& layer) {
        shared_ = layer.shared.get();
        writeLine(declaration);
        writeRecord("Layer", shared_->stored, [&] { writeElement(world_.at(layer.space)); });
        writeLines(shared_->commentsAfter);
        return std::move(xml_);
    }

    /// The world must hold the Elements of `parcels`, and no others.
    std::string write(const Parcels& parcels) {
        writesRanks_ = true;
        writeLine(declaration);
        writeLine(fmt::format(R"(<Area Version="{}">)", formatVersion));
        for (const Parcel& parcel : parcels) {
            depth_ = 1;
            writeLine(fmt::format(R"(<Parcel Box="{}">)", formatValue({.kind = ValueKind::Box}, parcel.box)));
            depth_ = 2;
            for (const ElementPtr& element : parcel.elements) {
                if (!world_.contains(element->parent)) {
                    writeElement(*element);
                }
            }
            depth_ = 1;
            writeLine("</Parcel>");
        }
        return std::move(xml_) + "</Area>\n";
    }

private:
    template <class Record>
    std::optional<std::int64_t> rankOf(const Record& /*record*/) const {
        return std::nullopt;
    }

    std::optional<std::int64_t> rankOf(const Element& element) const {
        if (!writesRanks_ || element.is<WorldSpace>()) {
            return std::nullopt;
        }
        const Element* parent = world_.find(element.parent);
        const bool hasRank = parent == nullptr || parent->is<WorldSpace>() || parent->is<StaticBody>();
        return hasRank ? std::optional(element.order) : std::nullopt;
    }

    void writeProperties(const std::vector<CustomProperty>& properties) {
        for (const CustomProperty& property : properties) {
            writeRecord("Property", property, [] {});
        }
    }

    void writePrefab(const PhysicsBlock& physics) {
        Element space = world_.at(world_.settings.layers.front().space);
        std::ranges::copy(physics.markup.nodes, std::back_inserter(space.markup.nodes));
        writeRecord("Prefab", space, [&] {
            forEachList(physics, [&](const auto& entries) { this->writeEntries(entries); });
            writeContents(space);
        });
        writeLines(world_.settings.commentsAfter);
    }

    /// Writes a Layer's Elements with each recipe in place of its products, where the first of them is.
    void writeAmongRecipes(const Layer& layer) {
        std::unordered_map<Id, Id> followers;
        std::vector<Id> waiting; // Instances whose members have no plain Element after them yet.
        for (const Element* item : world_.children(staticBodyOf(world_, layer.space))) {
            if (item->recipe == Id::None) {
                for (const Id instance : std::exchange(waiting, {})) {
                    followers.try_emplace(instance, item->id);
                }
            } else {
                waiting.push_back(item->recipe);
            }
        }
        const std::vector<Recipe> recipes = layer.recipesInOrder();
        auto due = recipes.begin();
        const auto writeUpTo = [&](std::int64_t order) {
            for (; due != recipes.end() && orderOf(*due) <= order; ++due) {
                if (const auto* rope = std::get_if<RopePtr>(&*due)) {
                    writeRope(**rope);
                    continue;
                }
                const Instance& instance = *std::get<InstancePtr>(*due);
                writeInstance(instance, instance.prefab->world ? followers[instance.id]
                                                               : followerOfUnread(instance, layer));
            }
        };
        for (const Element* child : world_.children(layer.space)) {
            if (child->recipe == Id::None) {
                writeUpTo(child->order);
                writeElement(*child);
            }
        }
        writeUpTo(std::numeric_limits<std::int64_t>::max());
    }

    /// Returns the ground item that follows an Instance whose prefab is unread, and so has no members.
    Id followerOfUnread(const Instance& instance, const Layer& layer) const {
        const auto items = world_.children(staticBodyOf(world_, layer.space));
        const auto next = std::ranges::find_if(items, [&](const Element* item) {
            return item->recipe == Id::None && item->order > instance.groundOrder;
        });
        return next == items.end() ? Id::None : (*next)->id;
    }

    void writeInstance(Instance instance, Id behind) {
        instance.behind = behind;
        // Sort overrides by name, so that the bytes are the same whether or not the prefab has been read.
        for (Member& member : instance.members) {
            std::ranges::stable_sort(member.markup.attributes, {}, &ForeignAttribute::name);
        }
        // Overrides are text, so the Instance's IDs are swapped here, and not as each is written.
        const SharedLayer* shared = std::exchange(shared_, nullptr);
        if (shared != nullptr) {
            remapIds(instance, [&](Id id) { return shared->swapped(id); });
        }
        writeRecord(Instance::tag, instance, [&] {
            for (const Member& member : instance.members) {
                writeRecord(Member::tag, member, [&] {
                    writeProperties(member.properties);
                    std::ranges::for_each(member.events, [&](const Event& event) { writeEvent(event); });
                    for (AttachmentOverride given : member.attachments) {
                        sortFields(given.markup.attributes, fieldsOf(makeAttachment(given.tag)).front().name);
                        writeRecord(given.tag, given, [] {});
                    }
                    shared_ = shared;
                    writeGainedParts(shared != nullptr ? shared->swapped(member.id) : member.id);
                    shared_ = nullptr;
                });
            }
        });
        shared_ = shared;
    }

    void writeGainedParts(Id member) {
        if (!world_.contains(member)) {
            return;
        }
        for (const Element* part : world_.children(member)) {
            if (part->recipe == Id::None) {
                writeElement(*part);
            }
        }
    }

    void writeRope(Rope rope) {
        const SharedLayer* shared = std::exchange(shared_, nullptr);
        if (shared != nullptr) {
            remapIds(rope, [&](Id id) { return shared->swapped(id); });
        }
        writeRecord(Rope::tag, rope, [] {});
        shared_ = shared;
    }

    void writeLayer(const Layer& layer) {
        if (layer.file.empty() || detail_ == Detail::WithDefaults) {
            writeRecord("Layer", layer, [&] { writeElement(world_.at(layer.space)); });
        } else if (detail_ == Detail::Game) {
            Layer own = layer;
            own.file.clear();
            writeLayer(own);
        } else {
            writeRecord("Layer", layer, [] {});
        }
    }

    void indent() { xml_.append(2 * depth_, ' '); }

    void writeLine(std::string_view line) {
        indent();
        xml_ += line;
        xml_ += '\n';
    }

    void writeLines(const std::vector<std::string>& lines) { appendLines(xml_, depth_, lines); }

    /// For a Layer that has a File, the default values are those in that file.
    bool isWritten(const Layer& layer, const Property<Layer>& property) const {
        if (layer.file.empty() || detail_ == Detail::WithDefaults) {
            return isWritten<Layer>(layer, property);
        }
        const Value value = property.get(layer);
        const Value usual = layer.isUnread() ? property.defaultValue : property.get(layer.shared->stored);
        return value != usual || std::ranges::find(layer.overrides, property.name) != layer.overrides.end();
    }

    template <class Record>
    bool isWritten(const Record& record, const Property<Record>& property) const {
        if (detail_ == Detail::WithDefaults) {
            return !property.isOptional || !std::holds_alternative<Unset>(property.get(record));
        }
        return property.saving == Saving::Always ||
               (property.isSavedIn(record) && !property.isDefaultIn(record));
    }

    template <class Record>
    void writeAttributes(const Record& record) {
        const Table<Record>& table = tableOf(record);
        for (const Property<Record>& property : table) {
            if (isWritten(record, property) && !(depth_ == 0 && property.role == Role::Id)) {
                const Value value = property.get(record);
                const Id* id = shared_ != nullptr ? std::get_if<Id>(&value) : nullptr;
                appendAttribute(xml_, property.name,
                                id != nullptr ? formatValue(property, shared_->swapped(*id))
                                              : formatValue(property, value));
            }
        }
        const std::optional<std::int64_t> rank = rankOf(record);
        if (rank) {
            appendAttribute(xml_, rankAttribute, std::to_string(*rank));
        }
        for (const ForeignAttribute& foreign : record.markup.attributes) {
            // A change of Type can make a foreign name one of the record's own.
            const auto isSame = [&](const PropertyInfo& own) {
                return equalsIgnoringCase(own.name, foreign.name);
            };
            if (std::ranges::none_of(table, isSame) && !(rank && foreign.name == rankAttribute)) {
                appendAttribute(xml_, foreign.name, foreign.value);
            }
        }
    }

    template <class Record, class WriteChildren>
    void writeRecord(std::string_view tag, const Record& record, const WriteChildren& writeChildren) {
        const auto writeAll = [&] {
            if (depth_ == 0 && tag != "World") {
                appendAttribute(xml_, "Version", std::to_string(formatVersion));
            }
            writeAttributes(record);
        };
        appendRecord(xml_, depth_, tag, record.markup, writeAll, writeChildren);
    }

    void writePhysics(const PhysicsBlock& physics) {
        if (detail_ == Detail::WithDefaults ||
            physics != PhysicsBlock{.markup = {.line = physics.markup.line}}) {
            writeRecord("Physics", physics, [&] {
                forEachList(physics, [&](const auto& entries) { this->writeEntries(entries); });
            });
        }
    }

    template <class Entry>
    void writeEntries(const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            writeRecord(Entry::tag, entry, [&] {
                if constexpr (std::is_same_v<Entry, Fracture>) {
                    writeEntries(entry.pieces);
                }
            });
        }
    }

    void writeElement(const Element& element) {
        progress_.next();
        writeRecord(nameOf(element.kind()), element, [&] { writeContents(element); });
    }

    void writeContents(const Element& element) {
        writeProperties(element.properties);
        for (const Event& event : element.events) {
            writeEvent(event);
        }
        std::ranges::for_each(element.attachments,
                              [&](const Attachment& attachment) { writeAttachment(attachment); });
        if (detail_ != Detail::WithDefaults && element.is<TileMap>()) {
            appendRows(xml_, element.as<TileMap>().cells, depth_);
        }
        if (detail_ == Detail::Game && element.is<Shape>()) {
            writeConvexPieces(element);
        }
        if (detail_ == Detail::Canonical && element.is<WorldSpace>() &&
            !world_.settings.layerOf(element.id)->recipes.empty()) {
            writeAmongRecipes(*world_.settings.layerOf(element.id));
            return;
        }
        for (const Element* each : world_.children(element.id)) {
            if (each->recipe == Id::None || detail_ != Detail::Canonical) {
                writeElement(*each);
            }
        }
    }

    /// Puts `key` first and the others by name, so that a file does not depend on the order in which they
    /// were set.
    static void sortFields(Fields& fields, std::string_view key) {
        std::ranges::stable_sort(fields, {}, [&](const ForeignAttribute& field) {
            return std::pair(field.name != key, std::string_view(field.name));
        });
    }

    void writeAttachment(Attachment attachment) {
        // A Behaviour's parameters are text, so the IDs are swapped here, and not as each is written.
        const SharedLayer* shared = std::exchange(shared_, nullptr);
        if (shared != nullptr) {
            mapReferences(attachment, [&](Id id) { return shared->swapped(id); });
        }
        sortFields(markupOf(attachment).attributes, {});
        std::visit([&](const auto& typed) { this->writeRecord(typed.tag, typed, [] {}); }, attachment);
        shared_ = shared;
    }

    void writeEvent(const Event& event) {
        writeLines(event.markup.commentsBefore);
        indent();
        xml_ += "<Event";
        writeAttributes(event);
        xml_ += event.code.empty() ? "/>\n" : ">";
        if (!event.code.empty()) {
            appendText(xml_, event.code);
            xml_ += "</Event>\n";
        }
    }

    void writeConvexPieces(const Element& element) {
        const auto& shape = element.as<Shape>();
        if (shape.type != ShapeType::Polygon || isConvex(shape.points) || shapeFault(element)) {
            return;
        }
        for (Points& piece : convexPieces(shape.points)) {
            std::string line = "<Convex";
            appendAttribute(line, "Points", formatValue({.kind = ValueKind::PointList}, std::move(piece)));
            writeLine(line + "/>");
        }
    }

    const World& world_;
    Detail detail_;
    ProgressScope progress_{1, world_.size()};
    const SharedLayer* shared_ = nullptr; ///< Set while a shared Layer's file is being written.
    bool writesRanks_ = false;
    std::string xml_;
    std::size_t depth_ = 0;
};

} // namespace

std::string writeWorld(const World& world, Detail detail) {
    return WorldWriter(world, detail).write();
}

std::string writeCutWorld(const World& world, const AreaIndex& index) {
    return WorldWriter(world, Detail::Game).write(&index);
}

std::string writeAreaFile(const Parcels& parcels) {
    World world;
    for (const Parcel& parcel : parcels) {
        for (const ElementPtr& element : parcel.elements) {
            world.put(element);
        }
    }
    return WorldWriter(world, Detail::Game).write(parcels);
}

std::string writeLayerFile(const World& world, const Layer& layer) {
    return WorldWriter(world, Detail::Canonical).write(layer);
}

} // namespace orb
