#include "editor/core/tools/behaviour_handles.h"

#include "editor/core/operations/logic/attachments.h"
#include "editor/core/tools/snapping.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

using HandleKind = Parameter::Handle;

struct Handled {
    const Behaviour& behaviour;
    const BehaviourType& type;
    const Parameter& parameter;

    /// 0 if the parameter is not a number.
    double number() const {
        const Value value = parameterOf(behaviour, parameter);
        return std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
    }
};

/// A Behaviour that has been given an Element to follow has no use for an offset.
std::vector<Handled> handledParametersOf(const World& world, const Element& element) {
    std::vector<Handled> all;
    for (const Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
        const BehaviourType& type = behaviourType(world.settings.behaviours.get(), behaviour.type);
        const bool follows =
            std::ranges::any_of(behaviour.markup.attributes, [](const ForeignAttribute& each) {
                return referenceIn(each.value).has_value();
            });
        for (const Parameter& parameter : type.parameters) {
            const bool fits = parameter.handle == HandleKind::Offset
                                  ? parameter.kind == ValueKind::Vector && !follows
                                  : parameter.kind == ValueKind::Number;
            if (parameter.handle != HandleKind::None && fits) {
                all.push_back({behaviour, type, parameter});
            }
        }
    }
    return all;
}

/// The point from which a handle measures.
Vec2 baseOf(const World& world, const Element& element, HandleKind kind) {
    const Rect box = treeBounds(world, element);
    return kind == HandleKind::Jump ? box.at({0.5, 1}) : element.is<Body>() ? element.position : box.centre();
}

} // namespace

void addParameterHandles(Handles& handles, const World& world, const Element& element) {
    for (std::size_t index = 0; const Handled& handled : handledParametersOf(world, element)) {
        const Vec2 base = baseOf(world, element, handled.parameter.handle);
        Vec2 at = base - Vec2{0, handled.number()};
        if (handled.parameter.handle == HandleKind::Radius) {
            at = base + Vec2{handled.number(), 0};
            handles.lines.push_back({regularPolygon(base, at - base, 64), true, Overlay::Style::Draft});
        } else if (handled.parameter.handle == HandleKind::Offset) {
            at = base + std::get<Vec2>(parameterOf(handled.behaviour, handled.parameter));
            const Transform there = Transform::translation(at - base) * localFrame(element);
            for (const Element* shape : shapesOf(world, element.id)) {
                handles.lines.push_back(
                    {there.map(contourOf(*shape)), shape->as<Shape>().hasArea(), Overlay::Style::Draft});
            }
        }
        // A jump's line would run through the figure's face.
        const bool isJump = handled.parameter.handle == HandleKind::Jump;
        handles.lines.push_back(
            {{isJump ? treeBounds(world, element).at({0.5, 0}) : base, at}, false, Overlay::Style::Draft});
        handles.handles.push_back({Handle::Role::Parameter, at, element.id, index++});
    }
}

DragPlan planParameterDrag(const ToolContext& context, const Pointer& press, const Handle& handle) {
    const Element& element = context.world().at(handle.element);
    const Handled handled = handledParametersOf(context.world(), element)[handle.index];
    const Parameter parameter = handled.parameter;
    const Vec2 base = baseOf(context.world(), element, parameter.handle);
    const auto step = [=, type = handled.behaviour.type](const Pointer& now,
                                                         Overlay& overlay) -> Transaction::Operation {
        Vec2 way = Snapper(context, now, overlay).point(handle.at + now.at - press.at) - base;
        // A route that is nearly level or upright is meant to be so.
        const double slack = now.ctrl    ? 0
                             : now.shift ? std::min(std::abs(way.x), std::abs(way.y))
                                         : handleReach * now.pixel;
        way = {std::abs(way.x) <= slack ? 0 : std::round(way.x),
               std::abs(way.y) <= slack ? 0 : std::round(way.y)};
        const double extent = std::round(parameter.handle == HandleKind::Jump ? -way.y : length(way));
        const Value value = parameter.handle == HandleKind::Offset
                                ? Value(way)
                                : Value(std::clamp(extent, parameter.range.least, parameter.range.most));
        overlay.readout = fmt::format("{} {}", parameter.name, formatValue(parameter, value));
        return [=](Transaction& edit) { setParameter(edit, handle.element, type, parameter, value); };
    };
    return {.label = fmt::format("Set {}", parameter.name),
            .step = step,
            .describe = [context, handle](Overlay& overlay) {
                Handles shown;
                addParameterHandles(shown, context.world(), context.world().at(handle.element));
                shown.addTo(overlay, &shown.handles[handle.index], {});
            }};
}

void addJumpArc(Overlay& overlay, const ToolContext& context, const Pointer& pointer) {
    constexpr std::array buildingTools{"Rectangle", "Segment", "Polygon", "Tiles"};
    const World& world = context.world();
    const bool isBuilding = std::ranges::find(buildingTools, context.options.tool) != buildingTools.end();
    const Element* body =
        world.find(isBuilding ? world.settings.cameraTarget : context.document.selection().single());
    if (!context.options.showsJump || !pointer.isOnCanvas || body == nullptr || !body->is<Body>() ||
        body->parent != pointer.space) {
        return;
    }
    const double gravity =
        world.at(body->parent).as<WorldSpace>().gravity.value_or(world.settings.physics.gravity).y *
        body->as<Body>().gravityScale;
    for (const Handled& jump : handledParametersOf(world, *body)) {
        const auto speed = std::ranges::find(jump.type.parameters, "Speed", &Parameter::name);
        if (jump.parameter.handle != HandleKind::Jump || speed == jump.type.parameters.end() ||
            gravity <= 0 || jump.number() <= 0) {
            continue;
        }
        const double toTop =
            std::sqrt(2 * jump.number() / gravity) * Handled{jump.behaviour, jump.type, *speed}.number();
        Points arc;
        for (int i = -40; i <= 40; ++i) {
            const double along = i / 16.0; // The top is at 1, and the height of the start again at 2.
            arc.push_back(pointer.at +
                          Vec2{along * toTop, -jump.number() * std::abs(along) * (2 - std::abs(along))});
        }
        overlay.paths.push_back({std::move(arc), false, Overlay::Style::Faint});
    }
}

} // namespace orb
