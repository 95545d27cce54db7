#include "engine/model/elements/element.h"

#include "engine/model/elements/table_row.h"

namespace orb {

namespace {

template <class Type, class Key, class Wanted>
const Type* findAttached(const Element& element, Key Type::* key, const Wanted& wanted) {
    for (const Type& each : allOfType<Type>(element.attachments)) {
        if (each.*key == wanted) {
            return &each;
        }
    }
    return nullptr;
}

} // namespace

Element makeElement(Kind kind, int type) {
    switch (kind) {
    case Kind::WorldSpace:
        return {.data = WorldSpace{}};
    case Kind::StaticBody:
        return {.data = StaticBody{}};
    case Kind::Body:
        return {.data = Body{}};
    case Kind::Shape:
        return {.data = Shape{.type = static_cast<ShapeType>(type)}};
    case Kind::Joint:
        return {.data = Joint::of(static_cast<JointType>(type))};
    case Kind::TileMap:
        return {.data = TileMap{}};
    case Kind::Sprite:
        break;
    }
    return {.data = Sprite{}};
}

std::span<const std::string_view> typeNamesOf(Kind kind) {
    switch (kind) {
    case Kind::Shape:
        return shapeTypeNames;
    case Kind::Joint:
        return jointTypeNames;
    case Kind::WorldSpace:
    case Kind::StaticBody:
    case Kind::Body:
    case Kind::Sprite:
    case Kind::TileMap:
        break;
    }
    return {};
}

std::string_view typeNameOf(const Element& element) {
    if (element.is<Shape>()) {
        return shapeTypeNames[static_cast<std::size_t>(element.as<Shape>().type)];
    }
    if (element.is<Joint>()) {
        return jointTypeNames[static_cast<std::size_t>(element.as<Joint>().type)];
    }
    return nameOf(element.kind());
}

const std::vector<Element>& elementPrototypes() {
    static const std::vector<Element> prototypes = [] {
        std::vector<Element> all;
        for (const Kind kind : allKinds) {
            const int types = std::max(1, static_cast<int>(typeNamesOf(kind).size()));
            for (int type = 0; type < types; ++type) {
                all.push_back(makeElement(kind, type));
            }
        }
        return all;
    }();
    return prototypes;
}

const Table<Element>& tableOf(const Element& element) {
    switch (element.kind()) {
    case Kind::WorldSpace:
        return worldSpaceTable();
    case Kind::StaticBody:
        return staticBodyTable();
    case Kind::Body:
        return bodyTable();
    case Kind::Shape:
        return shapeTable(element.as<Shape>().type);
    case Kind::Joint:
        return jointTable(element.as<Joint>().type);
    case Kind::TileMap:
        return tileMapTable();
    case Kind::Sprite:
        break;
    }
    return spriteTable();
}

Table<Element> leadingRows(const Table<Element>& type) {
    const Table<Element> identity{
        row<&Element::id>({.name = "ID",
                           .help = "Unique in the file, and within the range of its kind.",
                           .topic = Topic::Hidden,
                           .saving = Saving::Always,
                           .role = Role::Id}),
        row<&Element::name>({.name = "Name",
                             .help = "For people and queries. It need not be unique.",
                             .topic = Topic::Identity,
                             .role = Role::Name}),
    };
    return identity + type;
}

Table<Element> trailingRows() {
    return {
        row<&Element::visible>({.name = "Visible",
                                .help = "Off hides it and its children. Physics goes on.",
                                .topic = Topic::Advanced}),
        row<&Element::locked>({.name = "Locked",
                               .help = "On keeps it and its children from being clicked on the canvas.",
                               .topic = Topic::Advanced,
                               .editorOnly = true}),
        row<&Element::group>(
            {.name = "Group",
             .help = "A path such as Tower/Top. What shares one is handled as one in the editor.",
             .topic = Topic::Advanced,
             .spelling = ValueKind::Key,
             .editorOnly = true,
             .role = Role::Group}),
        row<&Element::className>({.name = "Class",
                                  .help = "Names a set of custom properties that the project defines.",
                                  .topic = Topic::Hidden,
                                  .spelling = ValueKind::Key}),
        row<&Element::meta>(
            {.name = "Meta", .help = "Free text for your own use.", .topic = Topic::Advanced}),
    };
}

std::vector<Id> linkedIdsOf(const Element& element) {
    std::vector<Id> ids;
    for (const CustomProperty& property : element.properties) {
        if (const Id* target = std::get_if<Id>(&property.value)) {
            ids.push_back(*target);
        }
    }
    for (Attachment attachment : element.attachments) {
        mapReferences(attachment, [&](Id target) { return ids.emplace_back(target); });
    }
    std::erase(ids, Id::None);
    return ids;
}

const Behaviour* findBehaviour(const Element& element, std::string_view type) {
    return findAttached(element, &Behaviour::type, type);
}

const Wire* findWire(const Element& element, int key) {
    return findAttached(element, &Wire::key, key);
}

const Clip* findClip(const Element& element, std::string_view name) {
    return findAttached(element, &Clip::name, name);
}

} // namespace orb
