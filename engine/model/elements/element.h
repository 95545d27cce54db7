#pragma once

#include "engine/model/elements/attachment.h"
#include "engine/model/elements/body.h"
#include "engine/model/elements/custom_property.h"
#include "engine/model/elements/event.h"
#include "engine/model/elements/joint.h"
#include "engine/model/elements/kind.h"
#include "engine/model/elements/shape.h"
#include "engine/model/elements/sprite.h"
#include "engine/model/elements/tile_map.h"

#include <memory>

namespace orb {

/// A node of a world, as a plain value. The tables say what each field means for each type.
struct Element {
    Id id = Id::None;
    Id parent = Id::None;   ///< None for a WorldSpace.
    Id recipe = Id::None;   ///< The recipe, such as an Instance, that made this Element.
    std::int64_t order = 0; ///< The sort key among siblings. Not saved: the file's order implies it.
    bool locked = false;
    bool visible = true;
    Vec2 position;
    Vec2 size;
    std::variant<WorldSpace, StaticBody, Body, Shape, Joint, Sprite, TileMap> data;
    std::string name;
    std::string meta;
    std::string group;
    std::string className;
    std::vector<CustomProperty> properties;
    std::vector<Event> events;
    Attachments attachments;
    Markup markup;

    bool operator==(const Element&) const = default;

    Kind kind() const { return static_cast<Kind>(data.index()); }

    template <class Part>
    bool is() const {
        return std::holds_alternative<Part>(data);
    }

    template <class Part>
    Part& as() {
        return std::get<Part>(data);
    }

    template <class Part>
    const Part& as() const {
        return std::get<Part>(data);
    }
};

static_assert(std::variant_size_v<decltype(Element::data)> == kindTable.size());

/// For a handler that serves several kinds: `[](const OneOf<WorldSpace, StaticBody> auto&) {}`.
template <class Type, class... Kinds>
concept OneOf = (std::same_as<Type, Kinds> || ...);

template <class... Handlers>
struct Overloads : Handlers... {
    using Handlers::operator()...;
};

/// Calls the handler that takes the Element's `data`. Every kind needs one, and none may take just any type,
/// so the compiler lists the places where a new kind must be handled.
template <class AnyElement, class... Handlers>
decltype(auto) dispatch(AnyElement& element, Handlers... handlers) {
    static_assert(!std::invocable<Overloads<Handlers...>, std::monostate&>, "Name the kinds that it takes");
    return std::visit(Overloads<Handlers...>{handlers...}, element.data);
}

/// Elements are shared between worlds and undo steps, and so never change.
using ElementPtr = std::shared_ptr<const Element>;

/// Whether it is a Shape or a TileMap, which are what a Body collides by.
inline bool isCollider(const Element& element) {
    return element.is<Shape>() || element.is<TileMap>();
}

/// The name of the Material of a Shape or a TileMap; null for any other kind.
template <class AnyElement>
auto* materialOf(AnyElement& element) {
    auto* shape = std::get_if<Shape>(&element.data);
    auto* map = std::get_if<TileMap>(&element.data);
    return shape != nullptr ? &shape->material : map != nullptr ? &map->material : nullptr;
}

/// Returns an Element with default values. `type` is the index of a Shape's or Joint's Type.
Element makeElement(Kind kind, int type = 0);

/// The names of a kind's Types. Only Shapes and Joints have any.
std::span<const std::string_view> typeNamesOf(Kind kind);

/// The name of the Element's Type, or of its kind if it has no Type: "Circle", "Pin", "Body".
std::string_view typeNameOf(const Element& element);

/// One Element of each type, with every default.
const std::vector<Element>& elementPrototypes();

const Table<Element>& tableOf(const Element& element);

const Table<Element>& worldSpaceTable();
const Table<Element>& staticBodyTable();
const Table<Element>& bodyTable();
const Table<Element>& shapeTable(ShapeType type);
const Table<Element>& jointTable(JointType type);
const Table<Element>& spriteTable();
const Table<Element>& tileMapTable();

/// Replaces each ID that the Element refers to, in its table, its custom properties and its attachments.
template <class Mapping>
void remapReferences(Element& element, const Mapping& mapping) {
    for (const Property<Element>& property : tableOf(element)) {
        if (property.kind == ValueKind::Reference && property.role != Role::Id) {
            property.set(element, mapping(std::get<Id>(property.get(element))));
        }
    }
    for (CustomProperty& custom : element.properties) {
        if (Id* target = std::get_if<Id>(&custom.value)) {
            *target = mapping(*target);
        }
    }
    if (!element.attachments.empty()) {
        mapReferences(element.attachments, std::cref(mapping));
    }
}

/// The Elements that its custom properties and its attachments refer to.
std::vector<Id> linkedIdsOf(const Element& element);

/// Whether a run does more with the Element than simulate it.
inline bool hasLogic(const Element& element) {
    return !element.events.empty() || !element.attachments.empty();
}

/// These lookups return null if the Element has none such.
const Behaviour* findBehaviour(const Element& element, std::string_view type);
const Wire* findWire(const Element& element, int key);
const Clip* findClip(const Element& element, std::string_view name);

} // namespace orb
