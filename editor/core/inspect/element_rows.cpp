#include "editor/core/inspect/element_rows.h"

#include "editor/core/inspect/set_property.h"
#include "editor/core/inspect/switch_rows.h"
#include "editor/core/operations/shatter.h"
#include "editor/core/operations/stance.h"
#include "editor/core/operations/strengths.h"
#include "engine/model/fractures.h"
#include "engine/model/mass.h"
#include "engine/model/placement.h"
#include "engine/model/text.h"
#include "engine/model/tree.h"
#include "engine/model/value_text.h"

namespace orb {

namespace {

using SharedIds = std::shared_ptr<const Ids>;

/// What the simulation uses in place of a stored value, and where that comes from.
struct Override {
    double value;
    std::string source;
};

std::optional<Override> overrideOf(const World& world, const Element& element, std::string_view name) {
    if (element.is<Body>() && name == "Moment") {
        const auto& body = element.as<Body>();
        return body.autoMoment && body.moment != infinity
                   ? std::optional(Override{momentOf(world, element), "Auto Moment"})
                   : std::nullopt;
    }
    if (const Fracture* fracture = name == "Toughness" ? fractureOf(world, element) : nullptr;
        fracture != nullptr && fracture->toughness) {
        return Override{*fracture->toughness, "Its Fracture"};
    }
    if (element.is<Shape>() && (name == "Friction" || name == "Elasticity")) {
        const Material* material = findMaterial(world.settings.physics, element.as<Shape>().material);
        const std::optional<double> given = material == nullptr  ? std::nullopt
                                            : name == "Friction" ? material->friction
                                                                 : material->elasticity;
        return given ? std::optional(Override{*given, material->name}) : std::nullopt;
    }
    return std::nullopt;
}

/// The same property in another table, unless it means something else there.
const Property<Element>* counterpart(const Table<Element>& table, const PropertyInfo& info) {
    const Property<Element>* found = findProperty(table, info.name);
    return found != nullptr && found->label == info.label && found->topic == info.topic ? found : nullptr;
}

/// A Piece is cut from the outline, the Material and the Sprites of its whole.
void renewPieces(Transaction& edit, const Ids& changed, const PropertyInfo& property) {
    const World& world = edit.world();
    const bool shapesPieces = property.name == "Position" || property.name == "Size" ||
                              property.name == "Angle" || property.kind == ValueKind::Material;
    std::set<Id> bodies;
    for (const Id id : world.settings.physics.fractures.empty() ? Ids() : changed) {
        if (world.at(id).is<Sprite>() ? property.topic != Topic::Identity
                                      : world.at(id).is<Shape>() && shapesPieces) {
            bodies.insert(bodyOf(world, id)->id);
        }
    }
    for (const Id body : bodies) {
        if (world.contains(body)) {
            shatterAgain(edit, body);
        }
    }
}

Row rowFor(const World& world, const Element& first, const Property<Element>& property,
           const SharedIds& ids) {
    const std::optional<Override> instead = overrideOf(world, first, property.name);
    Row row = makeRow(nameOf(first.kind()), property, instead ? instead->value : shownValue(first, property));
    row.overriddenBy = instead ? instead->source : "";
    if (property.name == "Gravity" || property.name == "ZoneGravity") {
        row.fallback = world.settings.physics.gravity;
    } else if (property.name == "Toughness") {
        row.fallback = fittingToughness(world, first);
    } else if (property.name == "MaxForce") {
        row.fallback = fittingMaxForce(world, first.as<Joint>().bodyA, first.as<Joint>().bodyB);
    } else if (property.name == "RestAngle") {
        row.fallback = angleBetween(world, first.as<Joint>());

    } else if (property.name == "CollisionMask") {
        row.fallback = first.as<Shape>().collisionLayers;
    }
    row.revise = [ids, &property](Transaction& edit, const Revision& revision) {
        for (const Id id : *ids) {
            const Element& element = edit.world().at(id);
            const Property<Element>& own = *findProperty(tableOf(element), property.name);
            setProperty(edit, id, own, checked(own, revision(shownValue(element, own))));
        }
        renewPieces(edit, *ids, property);
    };
    return row;
}

/// For Shapes that are all rectangles or Segments.
std::optional<Row> slantRow(const World& world, const SharedIds& ids) {
    const PropertyInfo info{.name = "Angle",
                            .help = "Turns the Shape's points about their middle.",
                            .unit = "°",
                            .topic = Topic::Place,
                            .kind = ValueKind::Number,
                            .defaultValue = 0.0};
    Row row = makeRow("Shape", info, slantOf(world.at(ids->front())).value_or(0));
    for (const Id id : *ids) {
        const std::optional<double> slant = slantOf(world.at(id));
        if (!slant) {
            return std::nullopt;
        }
        row.merge(*slant);
    }
    row.revise = [=](Transaction& edit, const Revision& revision) {
        for (const Id id : *ids) {
            setSlant(edit, id, std::get<double>(checked(info, revision(*slantOf(edit.world().at(id))))));
        }
        renewPieces(edit, *ids, info);
    };
    return row;
}

/// Takes in all but the first Element, and says which rows they all have.
std::vector<bool> mergeRest(const World& world, const Ids& ids, std::vector<Row>& rows) {
    // Element by Element, since fetching each of 100,000 costs more than reading it.
    std::unordered_map<const Table<Element>*, std::vector<const Property<Element>*>> columns;
    std::vector<bool> isShared(rows.size(), true);
    for (const Id id : ids | std::views::drop(1)) {
        const Element& element = world.at(id);
        auto& properties = columns[&tableOf(element)];
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (properties.size() == i) {
                properties.push_back(counterpart(tableOf(element), rows[i].info));
            }
            isShared[i] = isShared[i] && properties[i] != nullptr;
            Row& row = rows[i];
            if (!isShared[i] || (row.overriddenBy.empty() &&
                                 row.mixed.count() >= std::max<std::size_t>(numberCount(row.info.kind), 1))) {
                continue;
            }
            const std::optional<Override> instead =
                row.overriddenBy.empty() ? std::nullopt : overrideOf(world, element, row.info.name);
            row.merge(instead ? instead->value : shownValue(element, *properties[i]));
            if (!instead) {
                row.overriddenBy.clear();
            }
        }
    }

    return isShared;
}

} // namespace

std::vector<Row> elementRows(const World& world, const Ids& ids) {
    const auto shared = std::make_shared<const Ids>(ids);
    const Element& first = world.at(ids.front());
    std::vector<Row> rows;
    for (const Property<Element>& property : tableOf(first)) {
        if (property.topic != Topic::Hidden) {
            rows.push_back(rowFor(world, first, property, shared));
        }
    }
    const std::vector<bool> isShared = mergeRest(world, ids, rows);
    std::vector<Row> shown;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (isShared[i]) {
            shown.push_back(std::move(rows[i]));
        }
    }
    addSwitchRows(shown, world, shared);
    if (std::optional<Row> slant = slantRow(world, shared)) {
        shown.push_back(std::move(*slant));
    }
    return shown;
}

} // namespace orb
