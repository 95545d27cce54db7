#include "editor/core/inspect/inspect.h"

#include "editor/core/document/units.h"
#include "editor/core/inspect/attachment_rows.h"
#include "editor/core/inspect/block_tables.h"
#include "editor/core/inspect/class_rows.h"
#include "editor/core/inspect/custom_rows.h"
#include "editor/core/inspect/element_rows.h"
#include "editor/core/inspect/event_rows.h"
#include "editor/core/inspect/prefab_rows.h"
#include "editor/core/inspect/rope_rows.h"
#include "editor/core/inspect/world_sections.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/physics/zones.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"

#include <QStringList>

namespace orb {

namespace {

struct Heading {
    Topic topic;
    std::string_view title; ///< If blank, the name of the kind is used.
    bool startsFolded;
};

constexpr std::array<Heading, 11> headings{{{Topic::Place, "Place", false},
                                            {Topic::Main, "", false},
                                            {Topic::Motor, "Motor", false},
                                            {Topic::Limits, "Limits", false},
                                            {Topic::Text, "Text", true},
                                            {Topic::Texture, "Texture", true},
                                            {Topic::Animation, "Animation", true},
                                            {Topic::Motion, "Motion", true},
                                            {Topic::Collision, "Collision", true},
                                            {Topic::Zone, "Zone", true},
                                            {Topic::Advanced, "Advanced", true}}};

/// Elements of one kind, and how their sections are named.
struct Group {
    enum class Role { Only, OneOfSeveral, SoleShapes };

    Ids ids;
    Role role;
};

void offerZones(Section& section, const Ids& shapes) {
    const auto shared = std::make_shared<const Ids>(section.rows.empty() ? Ids() : shapes);
    section.startsFolded = std::ranges::all_of(section.rows, &Row::isDefault);
    section.leads = !section.startsFolded;
    section.actionTitle = "Make Zone…";
    for (std::size_t kind = 0; kind < zoneKindNames.size(); ++kind) {
        section.actions.push_back({std::string(zoneKindNames[kind]), [shared, kind](Transaction& edit) {
                                       for (const Id shape : *shared) {
                                           makeZone(edit, shape, static_cast<ZoneKind>(kind));
                                       }
                                   }});
    }
}

void addSections(Inspection& inspection, const World& world, const Group& group) {
    const std::string_view kind = nameOf(world.at(group.ids.front()).kind());
    std::vector<Row> rows = elementRows(world, group.ids);
    if (group.ids.size() == 1) {
        markOverrides(rows, world, group.ids.front());
    }
    for (Row& row : rows) {
        if (row.info.topic == Topic::Identity && group.role == Group::Role::Only) {
            inspection.name = row;
        } else if (row.info.topic == Topic::Identity ||
                   (row.info.topic == Topic::Place && group.role == Group::Role::SoleShapes)) {
            row.info.topic = Topic::Advanced;
        }
    }
    for (const Heading& heading : headings) {
        Section section{std::string(heading.title.empty() ? kind : heading.title), heading.startsFolded};
        const bool isCommonTitle = heading.topic == Topic::Place || heading.topic == Topic::Advanced;
        if (isCommonTitle && group.role != Group::Role::Only) {
            section.title = fmt::format("{}: {}", kind, heading.title);
        }
        std::ranges::copy_if(rows, std::back_inserter(section.rows),
                             [&](const Row& row) { return row.info.topic == heading.topic; });
        if (heading.topic == Topic::Zone) {
            offerZones(section, group.ids);
        }
        if (!section.rows.empty()) {
            section.leads =
                section.leads || (heading.topic == Topic::Text && !section.rows.front().isDefault);
            section.startsFolded = section.startsFolded && !section.leads;
            inspection.sections.push_back(std::move(section));
        }
    }
}

/// Offers to set the Mass from the Shapes, since resizing and changing Materials leave the Mass alone.
void offerFittingMass(Section& section, const World& world, const Element& body) {
    const double mass = fittingMass(world, body.id);
    if (const double own = body.as<Body>().mass;
        own != infinity && std::abs(own - mass) > mass / 50 &&
        std::ranges::any_of(world.children(body.id), [](const Element* part) { return isCollider(*part); })) {
        section.actionTitle = fmt::format("Mass from Shapes: {} kg", formatNumber(mass));
        section.actions.push_back(
            {"Mass from Shapes", [id = body.id](Transaction& edit) { setMassFromShapes(edit, id); }});
    }
}

/// Returns the only Shape of each Body, or nothing unless every Body has exactly one Shape.
Ids soleShapesOf(const World& world, const Ids& bodies) {
    Ids shapes;
    for (const Id id : bodies) {
        const Element* shape = soleShapeOf(world, world.at(id));
        if (shape == nullptr) {
            return {};
        }
        shapes.push_back(shape->id);
    }
    return shapes;
}

/// Puts the prefab and Class sections first. A whole Instance loses the Place sections, as it has its own.
void addGameData(std::vector<Section>& sections, const World& world, const Ids& ids) {
    std::vector<Section> first = prefabSections(world, ids);
    if (!first.empty() && !instancesAmong(world, ids).empty()) {
        std::erase_if(sections, [](const Section& section) {
            return !section.rows.empty() && section.rows.front().info.topic == Topic::Place;
        });
        for (Section& section : sections) {
            section.startsFolded = section.startsFolded || (ids.size() > 1 && !section.leads);
        }
    } else if (!first.empty()) {
        first.front().title = "Part of a Prefab";
        first.front().startsFolded = true;
    }
    if (!first.empty()) {
        // The overrides go last, so that the first override does not push down the row that was typed in.
        sections.insert(sections.end(), first.begin() + 1, first.end());
        first.resize(1);
    }
    if (std::optional<Section> type = classSection(world, ids)) {
        std::erase_if(std::ranges::find(sections, "Custom Properties", &Section::title)->rows,
                      [&](const Row& row) {
                          return std::ranges::any_of(type->rows | std::views::drop(1), [&](const Row& field) {
                              return field.label == row.label && field.info.kind == row.info.kind;
                          });
                      });
        type->leads = true;
        first.push_back(std::move(*type));
    }
    sections.insert(sections.begin(), first.begin(), first.end());
    for (Section& section : sections) {
        if (ids.size() == 1 && (section.title == "Class" || section.title == "Custom Properties")) {
            markOverrides(section.rows, world, ids.front());
        }
    }
}

bool hasWords(const std::string& text, const QStringList& words) {
    const QString searched = QString::fromStdString(text);
    return std::ranges::all_of(
        words, [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); });
}

const Row* findRow(const Inspection& inspection, const std::function<bool(const Row&)>& test) {
    if (inspection.name && test(*inspection.name)) {
        return &*inspection.name;
    }
    for (const Section& section : inspection.sections) {
        if (const auto found = std::ranges::find_if(section.rows, test); found != section.rows.end()) {
            return &*found;
        }
    }
    return nullptr;
}

/// The events of an Element, and those of its sole Shape.
std::vector<Section> eventSectionsOf(const World& world, const Element& element) {
    std::vector<Section> events{eventSection(element)};
    if (const Element* shape = soleShapeOf(world, element)) {
        events.push_back(eventSection(*shape));
        events.back().title = "Shape: Events";
        for (Row& row : events.back().rows) {
            row.key = "Shape " + row.key;
        }
    }
    return events;
}

} // namespace

const Row* Inspection::find(std::string_view scope, std::string_view property) const {
    const std::string start = fmt::format("{}/{}/", scope, property);
    return findRow(*this, [&](const Row& row) { return row.key.starts_with(start); });
}

const Row* Inspection::findByKey(std::string_view key) const {
    return findRow(*this, [&](const Row& row) { return row.key == key; });
}

Inspection inspect(const World& world, const Selection& selection, Id activeSpace) {
    if (const RopePtr rope = soleRopeOf(world, selection.ids)) {
        return {.sections = {ropeSection(world, *rope)}};
    }
    if (selectedWireOf(world, selection) != nullptr) {
        return {.sections = {wireSection(world, *selection.wire)}};
    }
    if (selectedTieOf(world, selection)) {
        return {.sections = {constraintSection(world, *selection.constraint)}};
    }
    Ids all;
    std::map<Kind, Ids> byKind;
    for (const Id id : selection.ids) {
        if (const Element* element = world.find(id)) {
            all.push_back(id);
            byKind[element->kind()].push_back(id);
        }
    }
    if (all.empty()) {
        std::vector<Section> sections =
            world.settings.isPrefab ? std::vector<Section>() : worldSections(world, activeSpace);
        if (selection.area && world.settings.actionRange > 0) {
            sections.insert(sections.begin(), areaSection(world, *selection.area));
        }
        return {.sections = std::move(sections)};
    }

    // The sole Shapes of selected Bodies are edited together with the selected Shapes.
    Ids shapes = byKind.contains(Kind::Body) ? soleShapesOf(world, byKind.at(Kind::Body)) : Ids();
    const Group::Role role = byKind.size() == 1 ? Group::Role::Only : Group::Role::OneOfSeveral;
    Inspection inspection;
    for (const auto& [kind, ids] : byKind) {
        if (kind == Kind::Shape && !shapes.empty()) {
            std::erase_if(shapes, [&](Id id) { return selection.ids.contains(id); });
            shapes.insert(shapes.end(), ids.begin(), ids.end());
        } else {
            addSections(inspection, world, {ids, role});
        }
    }
    if (!shapes.empty()) {
        addSections(inspection, world, {std::move(shapes), Group::Role::SoleShapes});
    }
    std::vector<Section>& sections = inspection.sections;
    if (const Element& first = world.at(all.front()); all.size() == 1 && first.is<Body>()) {
        offerFittingMass(*std::ranges::find(sections, "Body", &Section::title), world, first);
    }
    std::ranges::stable_sort(sections, {}, [](const Section& section) {
        return std::pair(section.startsFolded, section.rows.front().info.topic == Topic::Advanced);
    });
    const auto advanced = std::ranges::find(
        sections, Topic::Advanced, [](const Section& section) { return section.rows.front().info.topic; });
    const auto custom = sections.insert(advanced, customSection(world, all));
    if (all.size() == 1) {
        const std::vector<Section> events = eventSectionsOf(world, world.at(all.front()));
        sections.insert(custom, events.begin(), events.end());
    } else if (constexpr std::size_t mostForEvents = 2000; all.size() <= mostForEvents) {
        sections.insert(custom, sharedEventSection(world, all));
    }
    const std::vector<Section> attached = attachmentSections(world, all);
    sections.insert(sections.begin() + 1, attached.begin(), attached.end());
    addGameData(sections, world, all);
    if (sections.front().title == "Prefab") {
        inspection.name.reset();
    }
    std::ranges::stable_partition(sections, &Section::leads);
    return inspection;
}

Inspection narrowed(Inspection inspection, std::string_view search) {
    const QStringList words = QString::fromStdString(std::string(search)).split(' ', Qt::SkipEmptyParts);
    const auto sectionsFound = [&](bool readsHelp) {
        std::vector<Section> sections = inspection.sections;
        for (Section& section : sections) {
            std::erase_if(section.rows, [&](const Row& row) {
                return !hasWords(fmt::format("{} {} {} {}", section.title, row.label, row.info.name,
                                             readsHelp ? row.info.help : ""),
                                 words);
            });
            section.startsFolded = false;
            if (!hasWords(section.title + ' ' + section.actionTitle, words)) {
                section.actions.clear();
            }
        }
        std::erase_if(sections,
                      [](const Section& section) { return section.rows.empty() && section.actions.empty(); });
        return sections;
    };
    if (!words.empty()) {
        std::vector<Section> found = sectionsFound(false);
        inspection.sections = found.empty() ? sectionsFound(true) : std::move(found);
    }
    return inspection;
}

} // namespace orb
