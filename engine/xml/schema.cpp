#include "engine/xml/schema.h"

#include "engine/model/values/value_text.h"
#include "engine/model/world/world.h"
#include "engine/xml/tile_rows.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace orb {
namespace {

using Node = pugi::xml_node;
using Rows = std::vector<const PropertyInfo*>;

Node add(Node parent, const char* tag,
         std::initializer_list<std::pair<const char*, std::string_view>> attributes = {}) {
    Node node = parent.append_child(tag);
    for (const auto& [name, value] : attributes) {
        node.append_attribute(name) = std::string(value).c_str();
    }
    return node;
}

Node restriction(Node attribute, std::string_view base) {
    return add(add(attribute, "xs:simpleType"), "xs:restriction", {{"base", base}});
}

void addBounds(Node restricted, const Range& range) {
    if (std::isfinite(range.least)) {
        add(restricted, range.excludesLeast ? "xs:minExclusive" : "xs:minInclusive",
            {{"value", formatNumber(range.least)}});
    }
    if (std::isfinite(range.most)) {
        add(restricted, "xs:maxInclusive", {{"value", formatNumber(range.most)}});
    }
}

std::string patternOf(const PropertyInfo& row) {
    const std::string number = R"(-?[0-9]+(\.[0-9]+)?)";
    if (row.kind == ValueKind::PointList) {
        return fmt::format("({0} {0}(, {0} {0})*)?", number);
    }
    if (row.kind == ValueKind::Choices) {
        return fmt::format("(({0})( ({0}))*)?", fmt::join(row.choices, "|"));
    }
    if (row.kind == ValueKind::Layers) {
        return "(([12][0-9]|30|[1-9])( ([12][0-9]|30|[1-9]))*)?";
    }
    return fmt::format("{0}( {0}){{{1}}}", number, numberCount(row.kind) - 1);
}

void addNumberType(Node attribute, const Range& range) {
    const Node alternatives =
        range.allowsInfinity ? add(add(attribute, "xs:simpleType"), "xs:union") : attribute;
    addBounds(restriction(alternatives, "xs:double"), range);
    if (range.allowsInfinity) {
        add(restriction(alternatives, "xs:string"), "xs:pattern",
            {{"value", range.least < 0 ? "-?Infinity" : "Infinity"}});
    }
}

void addValueType(Node attribute, const PropertyInfo& row) {
    switch (row.kind) {
    case ValueKind::Bool:
        attribute.append_attribute("type") = "xs:boolean";
        break;
    case ValueKind::Integer:
    case ValueKind::Reference:
        addBounds(restriction(attribute, "xs:int"), row.range);
        break;
    case ValueKind::Number:
        addNumberType(attribute, row.range);
        break;
    case ValueKind::Choice: {
        const Node restricted = restriction(attribute, "xs:string");
        for (const std::string_view choice : row.choices) {
            add(restricted, "xs:enumeration", {{"value", choice}});
        }
        break;
    }
    case ValueKind::Text:
    case ValueKind::Lines:
    case ValueKind::Curve:
    case ValueKind::Key:
    case ValueKind::BodyName:
    case ValueKind::Shader:
    case ValueKind::Font:
    case ValueKind::Path:
    case ValueKind::Tileset:
    case ValueKind::Sound:
    case ValueKind::Prefab:
    case ValueKind::World:
    case ValueKind::NumberList:
    case ValueKind::Material:
    case ValueKind::Image:
        attribute.append_attribute("type") = "xs:string";
        break;
    default:
        add(restriction(attribute, "xs:string"), "xs:pattern", {{"value", patternOf(row)}});
    }
}

/// Adds the rows whose names are new. A schema cannot make attributes depend on a Type.
template <class Record>
Rows withRows(Rows rows, const Record& record) {
    for (const PropertyInfo& row : tableOf(record)) {
        if (std::ranges::find(rows, row.name, &PropertyInfo::name) == rows.end()) {
            rows.push_back(&row);
        }
    }
    return rows;
}

void addRecord(Node schema, std::string_view tag, const std::vector<std::string_view>& children,
               const Rows& rows, std::optional<IdRange> ids = {}) {
    const Node type = add(schema, "xs:complexType",
                          {{"name", tag}, {"mixed", tag == "Event" || tag == "Row" ? "true" : "false"}});
    if (!children.empty()) {
        const Node choice =
            add(type, "xs:choice", {{"minOccurs", "0"}, {"maxOccurs", tag == "Layer" ? "1" : "unbounded"}});
        for (const std::string_view child : children) {
            add(choice, "xs:element", {{"name", child}, {"type", child}});
        }
    }
    for (const PropertyInfo* given : rows) {
        PropertyInfo row = *given;
        if (ids && row.role == Role::Id) {
            row.range = {static_cast<double>(ids->first), static_cast<double>(ids->last)};
        }
        Node attribute = add(type, "xs:attribute", {{"name", row.name}});
        if (row.saving == Saving::Always && row.role != Role::Id && tag != Wire::tag &&
            (row.kind == ValueKind::Choice || row.kind == ValueKind::Reference)) {
            attribute.append_attribute("use") = "required";
        }
        add(add(attribute, "xs:annotation"), "xs:documentation").text() = std::string(row.help).c_str();
        addValueType(attribute, row);
    }
}

void addElementKind(Node schema, Kind kind) {
    std::vector<std::string_view> children{"Property", "Event"};
    children.insert(children.end(), attachmentTags.begin(), attachmentTags.end());
    for (const Kind child : allKinds) {
        if (canHold(kind, child)) {
            children.push_back(nameOf(child));
        }
    }
    if (kind == Kind::Shape) {
        children.emplace_back("Convex");
    }
    if (kind == Kind::TileMap) {
        children.emplace_back("Row");
    }
    if (kind == Kind::WorldSpace) {
        children.push_back(Instance::tag);
        children.push_back(Rope::tag);
    }
    Rows rows;
    for (const Element& prototype : elementPrototypes()) {
        if (prototype.kind() == kind) {
            rows = withRows(std::move(rows), prototype);
        }
    }
    addRecord(schema, nameOf(kind), children, rows, idRangeOf(kind));
    if (kind == Kind::WorldSpace) {
        children.insert(children.end(), {Material::tag, Constraint::tag, Fracture::tag});
        rows.push_back(findProperty(tableOf(WorldSettings{}), "Version"));
        addRecord(schema, "Prefab", children, rows, idRangeOf(kind));
    }
}

} // namespace

std::string worldSchema() {
    pugi::xml_document document;
    const Node schema = add(document, "xs:schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}});
    for (const std::string_view root : {"World", "Layer", "Prefab"}) {
        const Node unique = add(add(schema, "xs:element", {{"name", root}, {"type", root}}), "xs:unique",
                                {{"name", fmt::format("IDIn{}", root)}});
        add(unique, "xs:selector", {{"xpath", ".//*"}});
        add(unique, "xs:field", {{"xpath", "@ID"}});
    }

    addRecord(schema, "World", {"Physics", Area::tag, "Layer"}, withRows({}, WorldSettings{}));
    addRecord(schema, Area::tag, {"Property"}, withRows({}, Area{}));
    addRecord(schema, "Physics",
              {CollisionLayer::tag, Material::tag, Pair::tag, Constraint::tag, Fracture::tag},
              withRows({}, PhysicsBlock{}));
    addRecord(schema, CollisionLayer::tag, {}, withRows({}, CollisionLayer{}));
    addRecord(schema, Material::tag, {}, withRows({}, Material{}));
    addRecord(schema, Pair::tag, {}, withRows({}, Pair{}));
    addRecord(schema, Constraint::tag, {}, withRows({}, Constraint{}));
    addRecord(schema, Fracture::tag, {Piece::tag}, withRows({}, Fracture{}));
    addRecord(schema, Piece::tag, {}, withRows({}, Piece{}));
    addRecord(schema, "Layer", {"WorldSpace"},
              withRows({findProperty(tableOf(WorldSettings{}), "Version")}, Layer{}));
    for (const Kind kind : allKinds) {
        addElementKind(schema, kind);
    }
    addRecord(schema, Rope::tag, {}, withRows({}, Rope{}), ropeIds);
    addRecord(schema, Instance::tag, {Member::tag}, withRows({}, Instance{}), instanceIds);
    addRecord(schema, Member::tag,
              {"Property", "Event", Behaviour::tag, Wire::tag, Clip::tag, Emitter::tag, Sound::tag, "Shape",
               "Sprite", "TileMap"},
              withRows({}, Member{}));
    add(schema.last_child(), "xs:anyAttribute", {{"processContents", "skip"}}); // The overrides.
    addRecord(schema, "Property", {}, withRows({}, CustomProperty{}));
    addRecord(schema, "Event", {}, withRows({}, Event{}));
    for (const std::string_view tag : attachmentTags) {
        const Rows rows =
            std::visit([](const auto& typed) { return withRows({}, typed); }, makeAttachment(tag));
        addRecord(schema, tag, {}, withRows(rows, AttachmentOverride{}));
        if (tag == Behaviour::tag) {
            add(schema.last_child(), "xs:anyAttribute", {{"processContents", "skip"}}); // The parameters.
        }
    }
    addRecord(schema, TileRow::tag, {}, withRows({}, TileRow{}));
    const PropertyInfo piece{
        .name = "Points", .help = "A convex piece, in the Game version.", .kind = ValueKind::PointList};
    addRecord(schema, "Convex", {}, {&piece});

    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace orb
