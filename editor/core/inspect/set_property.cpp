#include "editor/core/inspect/set_property.h"

#include "editor/core/inspect/record_rows.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/joints.h"
#include "editor/core/operations/elements/looks.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/geometry/shape_angle.h"
#include "engine/project/image_header.h"

namespace orb {

namespace {

void setJointBody(Transaction& edit, const Element& joint, const Property<Element>& end, Id body) {
    const World& world = edit.world();
    const Id old = std::get<Id>(end.get(joint));
    const Element* chosen = world.find(body);
    if (chosen == nullptr || !isBodyKind(chosen->kind())) {
        Transaction::refuse(fmt::format("{} must be a Body or the StaticBody", end.name));
    }
    // Between two Bodies an anchor keeps its place on the Body; the StaticBody has no such place.
    if ((chosen->is<StaticBody>() || world.at(old).is<StaticBody>()) &&
        joint.as<Joint>().bodyA != joint.as<Joint>().bodyB) {
        moveJointEnd(edit, joint.id, old, body);
    } else {
        edit.modify(joint.id, [&](Element& element) {
            end.set(element, body);
            resetRestState(world, element);
        });
    }
}

void setExtent(Transaction& edit, const Element& shape, const Property<Element>& size, Vec2 wanted) {
    const Vec2 present = std::get<Vec2>(shownValue(shape, size));
    if ((wanted.x > 0) != (present.x > 0) || (wanted.y > 0) != (present.y > 0)) {
        Transaction::refuse("Size scales the Points, so it cannot go to 0 or come from 0");
    }
    if (sidesOf(shape)) {
        setSides(edit, shape.id, wanted);
        return;
    }
    edit.modify(shape.id, [&](Element& changed) {
        size.set(changed, wanted);
        if (auto& outline = changed.as<Shape>(); outline.curve.empty()) {
            outline.points = tidy(outline.points);
        }
    });
}

/// Keeps a Sprite at its image's natural size, if it had that size before the change.
void keepNaturalSize(const Transaction& edit, const Element& before, Element& after) {
    const Vec2 image = imageSizeOf(edit.assets(), before.as<Sprite>().texture);
    const auto naturalSize = [&](const Sprite& sprite) {
        const Region cell = sprite.frameOf(sprite.textureRegion.value_or(Region{0, 0, image.x, image.y}), 0);
        return tidy(Vec2{cell.width, cell.height});
    };
    const Vec2 wanted = naturalSize(after.as<Sprite>());
    if (before.size != Vec2{} && before.size == naturalSize(before.as<Sprite>()) && wanted.x > 0 &&
        wanted.y > 0) {
        after.size = wanted;
    }
}

/// A box that had just the size of a Sprite's whole sheet shrinks with the Sprite to one cell.
void keepBoxRound(Transaction& edit, const Element& before) {
    const World& world = edit.world();
    const Element& parent = world.at(before.parent);
    const Element* box = parent.is<Shape>() ? &parent : soleShapeOf(world, parent);
    const Vec2 size = world.at(before.id).size;
    if (box == nullptr || size == before.size || sidesOf(*box) != before.size) {
        return;
    }
    const Element& body = world.at(box->parent);
    const bool massFollows = body.is<Body>() && body.as<Body>().mass == fittingMass(world, body.id);
    const Element sprite = world.at(before.id);
    setSides(edit, box->id, size);
    edit.put(sprite);
    if (massFollows) {
        setMassFromShapes(edit, body.id);
    }
}

} // namespace

Value shownValue(const Element& element, const Property<Element>& property) {
    const std::optional<Vec2> sides = property.saving == Saving::Never ? sidesOf(element) : std::nullopt;
    return sides ? *sides : property.get(element);
}

void setProperty(Transaction& edit, Id id, const Property<Element>& property, const Value& value) {
    const Element& element = edit.world().at(id);
    if (shownValue(element, property) == value) {
        return;
    }
    if (property.kind == ValueKind::Material && element.is<Shape>()) {
        setMaterial(edit, id, std::get<std::string>(value));
    } else if (property.saving == Saving::Never) {
        setExtent(edit, element, property, std::get<Vec2>(value));
    } else if (element.is<Joint>() && property.role == Role::Type) {
        setJointType(edit, id, static_cast<JointType>(std::get<int>(value)));
    } else if (element.is<Joint>() && property.kind == ValueKind::Reference) {
        setJointBody(edit, element, property, std::get<Id>(value));
    } else {
        edit.modify(id, [&](Element& changed) {
            property.set(changed, value);
            if (property.choosesCell) {
                keepNaturalSize(edit, element, changed);
            }
            keepBoundsInOrder(changed, property);
            if (property.topic == Topic::Zone && changed.as<Shape>().hasZoneValues()) {
                changed.as<Shape>().sensor = true;
            }
        });
        if (property.choosesCell) {
            keepBoxRound(edit, element);
        }
        if (element.is<Body>() && property.topic == Topic::Place) {
            followBody(edit, element);
            carryPieces(edit, element);
        }
    }
}

} // namespace orb
