#pragma once

#include "engine/xml/record_reader.h"

#include <fmt/format.h>

namespace orb {

using Comments = std::vector<std::string>;

/// In a world that is cut into Areas, an item's place among its siblings, which are in other files too.
inline constexpr std::string_view rankAttribute = "Order";

std::optional<Kind> kindNamed(std::string_view tag);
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

    /// Adds one that the file does not spell out. A stand-in's ID comes from the top of its range.
    Element& supply(Kind kind, const Element* parent, bool isStandIn = false);
    /// With all below it. A WorldSpace has no parent.
    void readElement(pugi::xml_node node, Kind kind, const Element* parent, Comments& comments);
    CustomProperty readProperty(pugi::xml_node node, Comments& comments);

    template <class Record>
    Given readRecord(pugi::xml_node node, Record& record, Comments& comments) {
        record.markup.commentsBefore = std::move(comments);
        return readAttributes(node, record);
    }

    /// Does nothing if the record has no such property.
    template <class Record>
    void require(const Record& record, Given given, std::string_view name) {
        const Property<Record>* row = findProperty(tableOf(record), name);
        if (row != nullptr && !gave(record, given, name)) {
            const std::string choices =
                row->choices.empty() ? "" : fmt::format(": one of {}", fmt::join(row->choices, ", "));
            error(record.markup.line, "it is required" + choices, name);
        }
    }

    /// An ID that cannot stand is replaced, so that the rest of the file can still be checked.
    void claimId(Element& element);

    /// How many Elements it has so far, and each by its place among them.
    std::size_t count() const { return pending_.size(); }

    ElementPtr at(std::size_t index) const { return pending_[index].element; }

    /// Puts them all into a world that has a Layer for each WorldSpace. False if IDs run out.
    bool finish(World& world);

    bool readsRanks = false;

private:
    /// An Element whose ID, or whose parent's, may not be known until the whole file has been read.
    struct Pending {
        std::shared_ptr<Element> element;
        const Element* parent;
        Given given;
        bool isStandIn = false;
        bool isRanked = false;
    };

    void readContents(pugi::xml_node node, Element& element);
    Event readEvent(pugi::xml_node node, Comments& comments);
    void takeRank(Pending& pending);
    bool supplyIds();
    void finishJoints(const World& world);

    Problems& problems_;
    std::string_view rootTag_;
    std::vector<Pending> pending_;
    std::unordered_map<Id, int> linesOfIds_;
};

/// What makes the rest of a file pointless to read: malformed XML, another root, or a newer Version.
std::optional<Problem> fatalProblem(const XmlSource& source, std::string_view rootTag);

} // namespace orb
