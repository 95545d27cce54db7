#include "engine/model/world/validity.h"

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb {
namespace {

template <class Record>
Result<> validateValues(const Record& record) {
    for (const Property<Record>& property : tableOf(record)) {
        if (property.saving == Saving::Never) {
            continue;
        }
        if (const Result<> checked = checkValue(property, property.get(record)); !checked) {
            return failure("{}: {}", property.name, checked.error());
        }
    }
    return {};
}

template <class Record>
Result<> validateEach(const std::vector<Record>& records) {
    for (const Record& record : records) {
        if (Result<> checked = validateValues(record); !checked) {
            return checked;
        }
    }
    return {};
}

Result<> validateEntries(const PhysicsBlock& physics) {
    Result<> result;
    forEachEntry(physics,
                 [&](const auto& entry) { result = result.and_then([&] { return validateValues(entry); }); });
    for (const Constraint& constraint : physics.constraints) {
        if (const Result<> ordered = validateLimits(constraint.lower, constraint.upper); !ordered) {
            return failure("Lower: {}", ordered.error());
        }
    }
    return result;
}

Result<> validateEvents(const std::vector<Event>& events) {
    if (std::ranges::any_of(events,
                            [](const Event& event) { return findUnwritable(event.code).has_value(); })) {
        return failure("The script has a control character, which XML cannot hold");
    }
    return validateEach(events);
}

Result<> validateAttachments(const Attachments& attachments) {
    for (const Attachment& attachment : attachments) {
        if (Result<> valid = std::visit([](const auto& typed) { return validateValues(typed); }, attachment);
            !valid) {
            return valid;
        }
        for (const auto& [name, text] : markupOf(attachment).attributes) {
            if (findUnwritable(text)) {
                return failure("{}: the text has a control character, which XML cannot hold", name);
            }
        }
    }
    return {};
}

Result<> validateNesting(const World& world, const Element& element) {
    if (element.is<WorldSpace>()) {
        return world.settings.layerOf(element.id) != nullptr ? Result<>()
                                                             : failure("A WorldSpace needs a Layer");
    }
    const Element* parent = world.find(element.parent);
    if (parent == nullptr) {
        return failure("The {} has no parent", nameOf(element.kind()));
    }
    if (!canHold(parent->kind(), element.kind())) {
        return failure("A {} cannot hold a {}", nameOf(parent->kind()), nameOf(element.kind()));
    }
    int depth = 5; // World, Layer, WorldSpace, Body, and the Element.
    for (; parent->is<Sprite>() || parent->is<Shape>(); parent = &world.at(parent->parent)) {
        if (++depth > limits::nesting) {
            return failure("Nesting is limited to {} levels", limits::nesting);
        }
    }
    return {};
}

} // namespace

std::vector<Violation> jointViolations(const World& world, const Element& joint) {
    const auto& data = joint.as<Joint>();
    std::vector<Violation> violations;
    for (const auto& [property, id] : {std::pair("BodyA", data.bodyA), std::pair("BodyB", data.bodyB)}) {
        const Element* body = world.find(id);
        if (body == nullptr || !isBodyKind(body->kind())) {
            violations.push_back({property, fmt::format("there is no Body with the ID {}", toInt(id))});
        }
    }
    if (data.type == JointType::Slide && data.min > data.max) {
        violations.push_back(
            {"Min", fmt::format("{} is above Max, {}", formatNumber(data.min), formatNumber(data.max))});
    }
    if (const Result<> ordered = validateLimits(data.lower, data.upper); !ordered) {
        violations.push_back({"Lower", ordered.error()});
    }
    return violations;
}

Result<> validateLimits(double lower, double upper) {
    return lower <= upper ? Result<>()
                          : failure("{} is above Upper, {}", formatNumber(lower), formatNumber(upper));
}

Result<> validateCells(const CellBox& bounds) {
    const CellBox allowed = CellBox{{}, {}}.grown(limits::cell);
    if (!bounds.isEmpty() && !(allowed.contains(bounds.first) && allowed.contains(bounds.last))) {
        return failure("a cell is beyond the limit of ±1,000,000 columns and rows");
    }
    return bounds.count() <= limits::cellsInTileMap
               ? Result<>()
               : failure("the tiles span {} × {} cells, past the limit of 64,000,000 in a TileMap",
                         bounds.width(), bounds.height());
}

Result<> validate(const World& world, const Element& element) {
    if (!idRangeOf(element.kind()).contains(element.id)) {
        return failure("{} is not the ID of a {}", toInt(element.id), nameOf(element.kind()));
    }
    if (element.is<Joint>()) {
        if (const std::vector<Violation> broken = jointViolations(world, element); !broken.empty()) {
            return failure("{}: {}", broken.front().property, broken.front().message);
        }
    }
    if (const auto* map = std::get_if<TileMap>(&element.data)) {
        if (Result<> fits = validateCells(map->cells.bounds()); !fits) {
            return fits;
        }
    }
    return validateNesting(world, element).and_then([&] { return validateValues(element); }).and_then([&] {
        return validateEach(element.properties)
            .and_then([&] { return validateEvents(element.events); })
            .and_then([&] { return validateAttachments(element.attachments); });
    });
}

Result<> validate(const WorldSettings& settings) {
    if (settings.layers.size() > limits::layers) {
        return failure("A world is limited to {} Layers", limits::layers);
    }
    for (const Area& area : settings.areas) {
        if (Result<> valid = validateValues(area).and_then([&] { return validateEach(area.properties); });
            !valid) {
            return valid;
        }
    }
    return validateValues(settings)
        .and_then([&] { return validateValues(settings.physics); })
        .and_then([&] { return validateEntries(settings.physics); })
        .and_then([&] { return validateEach(settings.layers); });
}

} // namespace orb
