#include "engine/xml/element_reader.h"

#include "engine/base/progress.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/validity.h"
#include "engine/xml/foreign.h"

namespace orb {

namespace {

/// Every tag that a world's file can have.
constexpr auto worldTags = [] {
    constexpr std::array others{
        "Parcel", "Property",   "Event",    "Convex",    "World", "Physics",        "Material",  "Layer",
        "Pair",   "Constraint", "Fracture", "Piece",     "Area",  "CollisionLayer", "AreaIndex", "Instance",
        "Member", "Row",        "Rope",     "Behaviour", "Wire",  "Clip",           "Emitter",   "Sound"};
    std::array<std::string_view, kindNames.size() + others.size()> all;
    std::ranges::copy(others, std::ranges::copy(kindNames, all.begin()).out);
    return all;
}();

/// Gives each Wire whose Key is missing or taken the first that is free.
void supplyWireKeys(Attachments& attachments) {
    if (attachments.empty()) {
        return;
    }
    std::set<int> taken{0};
    std::vector<Wire*> keyless;
    for (Wire& wire : allOfType<Wire>(attachments)) {
        if (!taken.insert(wire.key).second) {
            keyless.push_back(&wire);
        }
    }
    for (int next = 1; Wire * wire : keyless) {
        for (; !taken.insert(next).second; ++next) {
        }
        wire->key = next;
    }
}

} // namespace

bool holdsTag(pugi::xml_node parent, std::string_view tag) {
    return parent.find_child([&](pugi::xml_node child) {
        return child.type() == pugi::node_element && equalsIgnoringCase(child.name(), tag);
    });
}

ElementReader::ElementReader(const XmlSource& source, std::string_view rootTag, Problems& problems)
    : RecordReader(source, worldTags, problems, rootTag), problems_(problems), rootTag_(rootTag) {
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
    if (onLine) {
        onLine(element.markup.line);
    }
    countIn(idRangeOf(kind), element.markup.line);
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
    if (const auto* shape = std::get_if<Shape>(&element.data);
        shape != nullptr && !shape->points.empty() && gave(element, given, "Size")) {
        if (const Result<> fits = checkValue(*findProperty(tableOf(element), "Points"), shape->points);
            !fits) {
            error(element.markup.line, "it scales the Points too far: " + fits.error(), "Size");
        }
    }
    if (gave(element, given, "ID") && !isMisread(element.id, element.markup.line)) {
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
    RowsRead rows;
    readChildren(node, element.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
        const std::optional<Kind> kind = kindNamed(tag);
        if (tag == "Property") {
            element.properties.push_back(readProperty(child, before));
        } else if (tag == "Event") {
            element.events.push_back(readEvent(child, before));
        } else if (isAttachmentTag(tag)) {
            readAttachment(child, tag, element, before);
        } else if (element.is<TileMap>() && tag == "Row") {
            readRow(child, element, rows, before);
        } else if (element.is<WorldSpace>() && tag == Instance::tag) {
            readInstance(child, element, before);
        } else if (element.is<WorldSpace>() && tag == Rope::tag) {
            readRope(child, element, before);
        } else if (element.is<WorldSpace>() && !kind) {
            return readsBeside && readsBeside(child, tag, before);
        } else if (!kind || !canHold(element.kind(), *kind)) {
            return tag == "Convex" && element.is<Shape>(); // Derived from the Points, so not kept.
        } else if (kind == Kind::StaticBody && std::exchange(hasStaticBody, true)) {
            error(lineOf(child), "a WorldSpace holds only one StaticBody");
        } else {
            readElement(child, *kind, &element, before);
        }
        return true;
    });
    supplyWireKeys(element.attachments);
}

void ElementReader::readAttachment(pugi::xml_node node, std::string_view tag, Element& element,
                                   Comments& comments) {
    const std::size_t known = problems_.size();
    Attachment attachment = makeAttachment(tag);
    std::visit(
        [&](auto& typed) {
            readAttributes(node, typed);
            readChildren(node, typed.markup);
        },
        attachment);
    if (problems_.size() == known) {
        markupOf(attachment).commentsBefore = std::move(comments);
        element.attachments.push_back(std::move(attachment));
    } else if (!hasGivenUp()) {
        // A file may have a tag of its own by this name, and must still open.
        const Problem first = problems_[known];
        problems_.resize(known);
        keepForeign(
            node, element.markup, comments,
            fmt::format("{}: {}", first.path.substr(first.path.find_last_of("/@") + 1), first.message));
    }
}

CustomProperty ElementReader::readProperty(pugi::xml_node node, Comments& comments) {
    CustomProperty property = makeCustomProperty(static_cast<CustomType>(typeOf(node, customTypeNames)));
    require(property, readRecord(node, property, comments), "Type");
    readChildren(node, property.markup);
    return property;
}

Event ElementReader::readEvent(pugi::xml_node node, Comments& comments) {
    Event event;
    require(event, readRecord(node, event, comments), "Name");
    Text code = readText(node, event.markup);
    event.code = std::move(code.text);
    event.codeLine = code.line;
    return event;
}

ElementReader::Text ElementReader::readText(pugi::xml_node node, Markup& markup) {
    Text read;
    for (const pugi::xml_node child : node.children()) {
        if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) {
            read.line = read.text.empty() ? lineOf(child) : read.line;
            read.text += child.value();
        } else if (std::string comment = commentText(child); !comment.empty()) {
            markup.commentsBefore.push_back(std::move(comment));
        } else {
            error(lineOf(child), "this holds only text: write < as &lt;");
        }
    }
    return read;
}

void ElementReader::claimId(Element& element) {
    static const std::array whose = [] {
        std::array<std::string, kindNames.size()> all;
        std::ranges::transform(kindNames, all.begin(),
                               [](std::string_view kind) { return fmt::format("a {}'s", kind); });
        return all;
    }();
    claimId(element.id, idRangeOf(element.kind()), whose[element.data.index()], element.markup.line);
}

void ElementReader::claimId(Id& id, IdRange range, std::string_view whose, int line) {
    if (!range.contains(id)) {
        error(line,
              fmt::format("{} is out of range: {} ID runs from {} to {}", toInt(id), whose, range.first,
                          range.last),
              "ID");
    } else if (const auto [first, isNew] = linesOfIds_.emplace(id, line); !isNew) {
        error(line, fmt::format("the ID {} is already used on line {}", toInt(id), first->second), "ID");
    } else {
        return;
    }
    id = Id::None;
}

bool ElementReader::isMisread(Id id, int line) const {
    return id == Id::None && !problems_.empty() && problems_.back().line >= line;
}

bool ElementReader::finish(World& world) {
    if (hasGivenUp() || !supplyIds(world.settings.physics)) {
        return false;
    }
    ProgressScope progress(1, pending_.size());
    auto layer = world.settings.layers.begin();
    std::int64_t order = 0;
    for (const Pending& pending : pending_) {
        progress.next();
        if (!pending.element) {
            order += World::orderStep;
            (pending.rope ? pending.rope->order : pending.instance->order) = order;
            continue;
        }
        if (pending.parent == nullptr) {
            (layer++)->space = pending.element->id;
        } else {
            order += World::orderStep;
            pending.element->parent = pending.parent->id;
            pending.element->order = pending.isRanked ? pending.element->order : order;
        }
        world.put(pending.element);
    }
    putRopes(world);
    putInstances(world);
    checkRopeEnds(world);
    finishJoints(world);
    return true;
}

void ElementReader::refuseFull(IdRange range, int line) {
    const auto kind = std::ranges::find_if(allKinds, [&](Kind each) {
        return each != Kind::StaticBody && idRangeOf(each).first == range.first;
    });
    giveUp(line, fmt::format("the range of {} IDs, {} to {}, is full",
                             kind != allKinds.end()         ? nameOf(*kind)
                             : range.first == ropeIds.first ? Rope::tag
                                                            : Instance::tag,
                             range.first, range.last));
}

void ElementReader::countIn(IdRange range, int line) {
    if (++counts_[range.first] > range.last - range.first + 1) {
        refuseFull(range, line);
    }
}

Id ElementReader::supplyId(IdRange range, bool isStandIn, int line) {
    int& next =
        nextIds_.try_emplace({range.first, isStandIn}, isStandIn ? range.last : range.first).first->second;
    while (range.contains(static_cast<Id>(next)) &&
           !linesOfIds_.emplace(static_cast<Id>(next), line).second) {
        next += isStandIn ? -1 : 1;
    }
    if (range.contains(static_cast<Id>(next))) {
        return static_cast<Id>(next);
    }
    refuseFull(range, line);
    return Id::None;
}

bool ElementReader::supplyIds(PhysicsBlock& physics) {
    claimRopeParts();
    for (const Pending& pending : pending_) {
        if (pending.instance) {
            bind(*pending.instance, physics);
        } else if (pending.rope) {
            supplyIds(*pending.rope);
        } else if (Element& element = *pending.element; element.id == Id::None) {
            element.id = supplyId(idRangeOf(element.kind()), pending.isStandIn, element.markup.line);
        }
        if (hasGivenUp()) {
            return false;
        }
    }
    return true;
}

void ElementReader::finishJoints(const World& world) {
    PathFinder paths(world);
    for (const Pending& pending : pending_) {
        if (!pending.element || !pending.element->is<Joint>()) {
            continue;
        }
        Element& element = *pending.element;
        const auto isGiven = [&](std::string_view name) { return gave(element, pending.given, name); };
        deriveJointDefaults(world, element, isGiven);
        for (const Violation& broken : jointViolations(world, element)) {
            if (broken.property == "Min" || isGiven(broken.property)) {
                std::string path = fmt::format("{}/@{}", paths.pathOf(element), broken.property);
                if (rootTag_ != "World" && rootTag_ != "Prefab") {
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
