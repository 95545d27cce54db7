#pragma once

#include "engine/model/recipes/prefab.h"
#include "engine/xml/record_reader.h"

#include <fmt/format.h>

#include <list>
#include <memory_resource>

namespace orb {

using Comments = std::vector<std::string>;

/// In a world that is cut into Areas, an item's place among its siblings, which are in other files too.
inline constexpr std::string_view rankAttribute = "Order";

bool holdsTag(pugi::xml_node parent, std::string_view tag);

template <class Record>
bool gave(const Record& record, RecordReader::Given given, std::string_view name) {
    const Table<Record>& table = tableOf(record);
    const Property<Record>* row = findProperty(table, name);
    return row != nullptr && given[row - table.data()];
}

/// Reads the Elements of any kind of file that holds some, and supplies the IDs that it leaves out.
class ElementReader : public RecordReader {
public:
    ElementReader(const XmlSource& source, std::string_view rootTag, Problems& problems);

    /// Adds an Element that the file does not spell out. A stand-in's ID comes from the top of its range.
    Element& supply(Kind kind, const Element* parent, bool isStandIn = false);
    /// Reads an Element and its descendants. `parent` is null for a WorldSpace.
    void readElement(pugi::xml_node node, Kind kind, const Element* parent, Comments& comments);
    CustomProperty readProperty(pugi::xml_node node, Comments& comments);

    template <class Record>
    Given readRecord(pugi::xml_node node, Record& record, Comments& comments) {
        record.markup.commentsBefore = std::move(comments);
        return readAttributes(node, record);
    }

    /// Reports an error if the attribute `name` was not given. Does nothing if the record has no such
    /// property.
    template <class Record>
    void require(const Record& record, Given given, std::string_view name) {
        const Property<Record>* row = findProperty(tableOf(record), name);
        if (row != nullptr && !gave(record, given, name)) {
            const std::string choices =
                row->choices.empty() ? "" : fmt::format(": one of {}", fmt::join(row->choices, ", "));
            error(record.markup.line, "it is required" + choices, name);
        }
    }

    /// Reserves the Element's ID. An invalid ID is replaced, so that the rest of the file can still be
    /// checked.
    void claimId(Element& element);

    /// The number of Elements read so far. `at` takes an index below this count.
    std::size_t count() const { return pending_.size(); }

    Element& first() { return *pending_.front().element; }

    ElementPtr at(std::size_t index) const { return pending_[index].element; }

    /// Puts the Elements into `world`, which has a Layer for each WorldSpace. Returns false after `giveUp`.
    bool finish(World& world);

    bool readsRanks = false;
    PrefabSource prefabs;
    /// Called for each child of a WorldSpace that is not an Element.
    ChildReader readsBeside;
    /// If set, called with the line of each Element as the Element is read.
    std::function<void(int line)> onLine;

private:
    /// An Element whose ID, or whose parent's, may not be known until the whole file has been read.
    struct Pending {
        std::shared_ptr<Element> element;
        const Element* parent;
        Given given;
        bool isStandIn = false;
        bool isRanked = false;
        std::shared_ptr<Instance> instance; ///< Set instead of `element` for an Instance.
        std::shared_ptr<Rope> rope;         ///< Set instead of `element` for a Rope.
    };

    struct Text {
        std::string text;
        int line = 0;
    };

    /// What is known of a TileMap from the Rows that have been read.
    struct RowsRead {
        int nextY = 0; ///< For a Row that gives none.
        CellBox bounds;
    };

    void readContents(pugi::xml_node node, Element& element);
    Event readEvent(pugi::xml_node node, Comments& comments);
    /// One that cannot be read is kept as unknown XML, with the reason.
    void readAttachment(pugi::xml_node node, std::string_view tag, Element& element, Comments& comments);
    /// Returns the text of a node, which may come in several pieces. Comments within it go to `markup`.
    Text readText(pugi::xml_node node, Markup& markup);
    void takeRank(Pending& pending);
    void claimId(Id& id, IdRange range, std::string_view whose, int line);
    /// Whether `id` is `Id::None` only because of a read error that has already been reported.
    bool isMisread(Id id, int line) const;
    void refuseFull(IdRange range, int line);

    /// Counts an Element against its ID range, and gives up as soon as the range overflows.
    void countIn(IdRange range, int line);

    /// Returns a free ID. If the range is full, reports an error and returns `Id::None`.
    Id supplyId(IdRange range, bool isStandIn, int line);
    bool supplyIds(PhysicsBlock& physics);
    void finishJoints(const World& world);

    // Defined in tile_rows.cpp.
    void readRow(pugi::xml_node node, Element& map, RowsRead& read, Comments& comments);

    // Defined in instance_reader.cpp.
    void readInstance(pugi::xml_node node, const Element& space, Comments& comments);
    Member readMember(pugi::xml_node node, Comments& comments);
    void bind(Instance& instance, PhysicsBlock& physics);
    void putInstances(World& world);
    static void finishInstance(World& world, Instance& instance, Id space);

    // Defined in rope_reader.cpp.
    void readRope(pugi::xml_node node, const Element& space, Comments& comments);
    /// Reserves the IDs that Ropes give their parts. One that an Element has taken is dropped.
    void claimRopeParts();
    void supplyIds(Rope& rope);
    void putRopes(World& world);
    /// Reports each Rope that is tied to anything but another Body.
    void checkRopeEnds(const World& world);

    Problems& problems_;
    std::string_view rootTag_;
    std::vector<Pending> pending_;
    std::list<Element> gainers_; ///< Each stands for a Member, as the parent of the parts that it has gained.
    /// Keeps the nodes of `linesOfIds_` together, to avoid cache misses.
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<Id, int> linesOfIds_{&arena_};
    /// The next ID to try, by a range's first ID and `isStandIn`.
    std::map<std::pair<int, bool>, int> nextIds_;
    std::map<int, int> counts_; ///< The Element count, by a range's first ID.
};

/// What makes the rest of a file pointless to read: malformed XML, another root, or a newer Version.
std::optional<Problem> fatalProblem(const XmlSource& source, std::string_view rootTag);

} // namespace orb
