#include "editor/core/inspect/element_rows.h"

#include "editor/core/inspect/set_property.h"
#include "editor/core/inspect/switch_rows.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/geometry/shape_angle.h"
#include "editor/core/operations/physics/shatter.h"
#include "engine/base/progress.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

using SharedIds = std::shared_ptr<const Ids>;

/// What the simulation uses in place of a stored value, and where that comes from.
struct Substitute {
    double value;
    std::string source;
};

std::optional<Substitute> substituteFor(const World& world, const Element& element, Source source) {
    const auto fromMaterial = [&](std::optional<double> Material::* field) {
        const Material* material = findMaterial(world.settings.physics, element.as<Shape>().material);
        return material != nullptr && material->*field
                   ? std::optional(Substitute{*(material->*field), material->name})
                   : std::nullopt;
    };
    switch (source) {
    case Source::AutoMoment:
        if (const auto& body = element.as<Body>(); body.autoMoment && body.moment != infinity) {
            return Substitute{momentOf(world, element), "Auto Moment"};
        }
        break;
    case Source::Fracture:
        if (const Fracture* fracture = fractureOf(world, element);
            fracture != nullptr && fracture->toughness) {
            return Substitute{*fracture->toughness, "Its Fracture"};
        }
        break;
    case Source::MaterialFriction:
        return fromMaterial(&Material::friction);
    case Source::MaterialElasticity:
        return fromMaterial(&Material::elasticity);
    case Source::Stored:
        break;
    }
    return std::nullopt;
}

std::optional<Value> suggestionFor(const World& world, const Element& element, Suggestion suggestion) {
    switch (suggestion) {
    case Suggestion::WorldGravity:
        return world.settings.physics.gravity;
    case Suggestion::FittingToughness:
        return fittingToughness(world, element);
    case Suggestion::FittingMaxForce:
        return fittingMaxForce(world, element.as<Joint>().bodyA, element.as<Joint>().bodyB);
    case Suggestion::PresentAngle:
        return angleBetween(world, element.as<Joint>());
    case Suggestion::ThirdOfRadius:
        return std::max(1.0, std::round(treeBounds(world, element).width() / 6));
    case Suggestion::OwnLayers:
        return element.is<Shape>() ? element.as<Shape>().collisionLayers
                                   : element.as<TileMap>().collisionLayers;
    case Suggestion::Usual:
        break;
    }
    return std::nullopt;
}

/// Returns the property of `table` that matches `info` in name, label and topic, or null.
const Property<Element>* counterpart(const Table<Element>& table, const PropertyInfo& info) {
    const Property<Element>* found = findProperty(table, info.name);
    return found != nullptr && found->label == info.label && found->topic == info.topic ? found : nullptr;
}

/// Shatters Bodies again if `property` affects their Pieces, which copy the contour, Material and Sprites.
void renewPieces(Transaction& edit, const Ids& changed, const PropertyInfo& property) {
    const World& world = edit.world();
    const bool shapesPieces = property.shapesPieces || property.kind == ValueKind::Material;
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
    const std::optional<Substitute> instead = substituteFor(world, first, property.source);
    Row row = makeRow(nameOf(first.kind()), property, instead ? instead->value : shownValue(first, property));
    row.overriddenBy = instead ? instead->source : "";
    row.fallback = suggestionFor(world, first, property.suggestion).value_or(row.fallback);
    if (first.is<Sprite>() && property.name == "Playing") {
        row.suggestions = {""};
        std::ranges::transform(allOfType<Clip>(first.attachments), std::back_inserter(row.suggestions),
                               &Clip::name);
    }
    row.revise = [ids, &property](Transaction& edit, const Revision& revision) {
        ProgressScope progress(1, ids->size());
        for (const Id id : *ids) {
            progress.next();
            const Element& element = edit.world().at(id);
            const Property<Element>& own = *findProperty(tableOf(element), property.name);
            setProperty(edit, id, own, checked(own, revision(shownValue(element, own))));
        }
        renewPieces(edit, *ids, property);
    };
    return row;
}

/// Returns an Angle row, or unset unless all the Shapes are rectangles or Segments.
std::optional<Row> shapeAngleRow(const World& world, const SharedIds& ids) {
    const PropertyInfo info{.name = "Angle",
                            .help = "Turns the Shape's points about their middle.",
                            .unit = "°",
                            .topic = Topic::Place,
                            .shapesPieces = true,
                            .kind = ValueKind::Number,
                            .defaultValue = 0.0};
    Row row = makeRow("Shape", info, angleOfShape(world.at(ids->front())).value_or(0));
    for (const Id id : *ids) {
        const std::optional<double> angle = angleOfShape(world.at(id));
        if (!angle) {
            return std::nullopt;
        }
        row.merge(*angle);
    }
    row.revise = [=](Transaction& edit, const Revision& revision) {
        for (const Id id : *ids) {
            setShapeAngle(edit, id,
                          std::get<double>(checked(info, revision(*angleOfShape(edit.world().at(id))))));
        }
        renewPieces(edit, *ids, info);
    };
    return row;
}

/// Merges every Element after the first into `rows`. Returns, for each row, whether all Elements have it.
std::vector<bool> mergeRest(const World& world, const Ids& ids, std::vector<Row>& rows) {
    // The outer loop is over Elements, since looking one up costs more than reading its properties.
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
            const std::optional<Substitute> instead =
                row.overriddenBy.empty() ? std::nullopt : substituteFor(world, element, row.info.source);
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
    if (std::optional<Row> angle = shapeAngleRow(world, shared)) {
        shown.push_back(std::move(*angle));
    }
    return shown;
}

} // namespace orb
