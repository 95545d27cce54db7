#include "engine/xml/area_reader.h"

#include "engine/model/elements/table_row.h"
#include "engine/xml/element_reader.h"

namespace orb {

namespace {

struct ParcelRecord {
    Rect box;
    Markup markup;
};

const Table<ParcelRecord>& tableOf(const ParcelRecord& /*parcel*/) {
    static const Table<ParcelRecord> table{row<&ParcelRecord::box, ParcelRecord>({.name = "Box"})};
    return table;
}

class AreaReader {
public:
    AreaReader(const XmlSource& source, Id space, Id ground)
        : records_(source, "Area", problems_), space_(records_.supply(Kind::WorldSpace, nullptr)),
          ground_(records_.supply(Kind::StaticBody, &space_)) {
        space_.id = space;
        ground_.id = ground;
        records_.claimId(space_);
        records_.claimId(ground_);
        records_.readsRanks = true;
    }

    tl::expected<Parcels, Problem> read(pugi::xml_node root) {
        Markup ignored;
        records_.readChildren(root, ignored,
                              [&](pugi::xml_node child, std::string_view tag, Comments& /*before*/) {
                                  if (tag == "Parcel") {
                                      readParcel(child);
                                  }
                                  return tag == "Parcel";
                              });
        World world;
        world.settings.layers.emplace_back();
        records_.finish(world);
        if (!problems_.empty()) {
            return tl::unexpected(problems_.front());
        }
        return std::move(parcels_);
    }

private:
    void readParcel(pugi::xml_node node) {
        ParcelRecord record;
        records_.require(record, records_.readAttributes(node, record), "Box");
        const std::size_t first = records_.count();
        records_.readChildren(
            node, record.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
                const Kind kind = kindNamed(tag).value_or(Kind::WorldSpace);
                const bool isItem = kind != Kind::WorldSpace && kind != Kind::StaticBody;
                if (isItem) {
                    records_.readElement(child, kind, canHold(Kind::StaticBody, kind) ? &ground_ : &space_,
                                         before);
                }
                return isItem;
            });
        Parcel parcel{record.box};
        for (std::size_t i = first; i < records_.count(); ++i) {
            parcel.elements.push_back(records_.at(i));
        }
        std::ranges::stable_partition(parcel.elements,
                                      [](const ElementPtr& each) { return !each->is<Joint>(); });
        if (!parcel.elements.empty()) {
            parcels_.push_back(std::move(parcel));
        }
    }

    Problems problems_;
    ElementReader records_;
    Element& space_;
    Element& ground_;
    Parcels parcels_;
};

void nameCodeFile(ElementPtr& element, const std::string& name) {
    if (!element->events.empty()) {
        Element named = *element;
        for (Event& event : named.events) {
            event.codeFile = name;
        }
        element = std::make_shared<const Element>(std::move(named));
    }
}

} // namespace

tl::expected<Parcels, Problem> readAreaFile(std::string_view bytes, const std::string& name, Id space,
                                            Id ground) {
    const XmlSource source(bytes);
    if (const std::optional<Problem> fatal = fatalProblem(source, "Area")) {
        return tl::unexpected(*fatal);
    }
    return AreaReader(source, space, ground).read(source.root()).map([&](Parcels parcels) {
        for (Parcel& parcel : parcels) {
            std::ranges::for_each(parcel.elements, [&](ElementPtr& element) { nameCodeFile(element, name); });
        }
        return parcels;
    });
}

} // namespace orb
