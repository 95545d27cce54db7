#include "engine/xml/element_reader.h"

#include "engine/model/placement.h"
#include "engine/model/validity.h"
#include "engine/xml/foreign.h"

namespace orb {

namespace {

constexpr std::array<std::string_view, 21> tags{
    "Body",   "Shape",      "Sprite",   "Joint",    "Parcel",         "Property",   "Event",
    "Convex", "World",      "Physics",  "Material", "Layer",          "WorldSpace", "StaticBody",
    "Pair",   "Constraint", "Fracture", "Piece",    "CollisionLayer", "Area",       "AreaIndex"};

} // namespace

std::optional<Kind> kindNamed(std::string_view tag) {
    const auto* found = std::ranges::find(kindNames, tag);
    return found == kindNames.end() ? std::nullopt
                                    : std::optional(static_cast<Kind>(found - kindNames.begin()));
}

bool holdsTag(pugi::xml_node parent, std::string_view tag) {
    return parent.find_child([&](pugi::xml_node child) {
        return child.type() == pugi::node_element && equalsIgnoringCase(child.name(), tag);
    });
}

ElementReader::ElementReader(const XmlSource& source, std::string_view rootTag, Problems& problems)
    : RecordReader(source, tags, problems, rootTag), problems_(problems), rootTag_(rootTag) {
}

Element& ElementReader::supply(Kind kind, const Element* parent, bool isStandIn) {
    pending_.push_back({std::make_shared<Element>(makeElement(kind)), parent, {}, isStandIn});
    return *pending_.back().element;
}

void ElementReader::readElement(pugi::xml_node node, Kind kind, const Element* parent, Comments& comments) {
    const auto types = typeNamesOf(kind);
    pending_.push_back(
        {std::make_shared<Element>(makeElement(kind, types.empty() ? 0 : typeOf(node, types))), parent});
    Element& element = *pending_.back().element;
    const Given given = readRecord(node, element, comments);
    pending_.back().given = given;
    if (readsRanks && parent != nullptr && (parent->is<WorldSpace>() || parent->is<StaticBody>())) {
        takeRank(pending_.back());
    }
    if (!types.empty()) {
        require(element, given, "Type");
    }
    if (kind == Kind::Joint) {
        require(element, given, "BodyA");
        require(element, given, "BodyB");
    }
    const bool isMisread =
        !problems_.empty() && problems_.back().line >= element.markup.line && element.id == Id::None;
    if (gave(element, given, "ID") && !isMisread) {
        claimId(element);
    }
    if (kind == Kind::WorldSpace && !holdsTag(node, "StaticBody")) {
        supply(Kind::StaticBody, &element);
    }
    if (node.first_child()) {
        readContents(node, element);
    }
}

void ElementReader::takeRank(Pending& pending) {
    static const PropertyInfo info{.range = range::notNegative, .kind = ValueKind::Integer};
    Markup& markup = pending.element->markup;
    const auto attribute = std::ranges::find(markup.attributes, rankAttribute, &ForeignAttribute::name);
    if (attribute == markup.attributes.end()) {
        return;
    }
    if (const Result<Value> rank = parseValue(info, attribute->value)) {
        pending.element->order = std::get<int>(*rank);
        pending.isRanked = true;
    } else {
        error(markup.line, rank.error(), rankAttribute);
    }
    markup.attributes.erase(attribute);
    markup.attributes.shrink_to_fit();
}

void ElementReader::readContents(pugi::xml_node node, Element& element) {
    bool hasStaticBody = false;
    readChildren(node, element.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
        const std::optional<Kind> kind = kindNamed(tag);
        if (tag == "Property") {
            element.properties.push_back(readProperty(child, before));
        } else if (tag == "Event") {
            element.events.push_back(readEvent(child, before));
        } else if (!kind || !canHold(element.kind(), *kind)) {
            return tag == "Convex" && element.is<Shape>(); // Derived from the Points, so not kept.
        } else if (kind == Kind::StaticBody && std::exchange(hasStaticBody, true)) {
            error(lineOf(child), "a WorldSpace holds only one StaticBody");
        } else {
            readElement(child, *kind, &element, before);
        }
        return true;
    });
}

CustomProperty ElementReader::readProperty(pugi::xml_node node, Comments& comments) {
    CustomProperty property = makeCustomProperty(static_cast<CustomType>(typeOf(node, customTypeNames)));
    require(property, readRecord(node, property, comments), "Type");
    readChildren(node, property.markup);
    return property;
}

/// Its text is its code, in however many pieces that comes.
Event ElementReader::readEvent(pugi::xml_node node, Comments& comments) {
    Event event;
    require(event, readRecord(node, event, comments), "Name");
    for (const pugi::xml_node child : node.children()) {
        if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) {
            event.codeLine = event.code.empty() ? lineOf(child) : event.codeLine;
            event.code += child.value();
        } else if (std::string comment = commentText(child); !comment.empty()) {
            event.markup.commentsBefore.push_back(std::move(comment));
        } else {
            error(lineOf(child), "an Event holds only text: write < as &lt;");
        }
    }
    return event;
}

void ElementReader::claimId(Element& element) {
    const IdRange range = idRangeOf(element.kind());
    const int line = element.markup.line;
    if (!range.contains(element.id)) {
        error(line,
              fmt::format("{} is out of range: a {}'s ID runs from {} to {}", toInt(element.id),
                          nameOf(element.kind()), range.first, range.last),
              "ID");
    } else if (const auto [first, isNew] = linesOfIds_.emplace(element.id, line); !isNew) {
        error(line, fmt::format("the ID {} is already used on line {}", toInt(element.id), first->second),
              "ID");
    } else {
        return;
    }
    element.id = Id::None;
}

bool ElementReader::finish(World& world) {
    if (!supplyIds()) {
        return false;
    }
    world.reserve(pending_.size());
    auto layer = world.settings.layers.begin();
    std::int64_t order = 0;
    for (const Pending& pending : pending_) {
        if (pending.parent == nullptr) {
            (layer++)->space = pending.element->id;
        } else {
            order += World::orderStep;
            pending.element->parent = pending.parent->id;
            pending.element->order = pending.isRanked ? pending.element->order : order;
        }
        world.put(pending.element);
    }
    finishJoints(world);
    return true;
}

bool ElementReader::supplyIds() {
    std::map<std::pair<int, bool>, int> nextInRange;
    for (const Pending& pending : pending_) {
        Element& element = *pending.element;
        if (element.id != Id::None) {
            continue;
        }
        const IdRange range = idRangeOf(element.kind());
        const int start = pending.isStandIn ? range.last : range.first;
        int& next = nextInRange.try_emplace({range.first, pending.isStandIn}, start).first->second;
        while (!linesOfIds_.emplace(static_cast<Id>(next), element.markup.line).second) {
            next += pending.isStandIn ? -1 : 1;
        }
        if (!range.contains(static_cast<Id>(next))) {
            error(element.markup.line, fmt::format("the range of {} IDs, {} to {}, is full",
                                                   nameOf(element.kind()), range.first, range.last));
            return false;
        }
        element.id = static_cast<Id>(next);
    }
    return true;
}

void ElementReader::finishJoints(const World& world) {
    PathFinder paths(world);
    for (const Pending& pending : pending_) {
        Element& element = *pending.element;
        if (!element.is<Joint>()) {
            continue;
        }
        const auto isGiven = [&](std::string_view name) { return gave(element, pending.given, name); };
        deriveJointDefaults(world, element, isGiven);
        for (const Violation& broken : jointViolations(world, element)) {
            if (broken.property == "Min" || isGiven(broken.property)) {
                std::string path = fmt::format("{}/@{}", paths.pathOf(element), broken.property);
                if (rootTag_ != "World") {
                    path.replace(0, path.find("/WorldSpace"), rootTag_);
                }
                problems_.push_back({Severity::Error, element.markup.line, path, broken.message});
            }
        }
    }
}

std::optional<Problem> fatalProblem(const XmlSource& source, std::string_view rootTag) {
    if (source.problem()) {
        return source.problem();
    }
    const pugi::xml_node root = source.root();
    if (!equalsIgnoringCase(root.name(), rootTag)) {
        return Problem{.line = source.lineOf(root),
                       .path = root.name(),
                       .message = fmt::format("this is not {} {} file: its root must be {}",
                                              rootTag == "Area" ? "an" : "a",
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

} // namespace orb
