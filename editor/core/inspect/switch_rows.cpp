#include "editor/core/inspect/switch_rows.h"

#include "editor/core/operations/elements/strengths.h"

namespace orb {

namespace {

struct Switch {
    std::string_view name;
    std::string_view help;
    std::string_view before; ///< The switch goes above this property's row.
    bool (*isOn)(const Element&);
    void (*turn)(const World&, Element&, bool isOn);
};

void fixRotation(const World& /*world*/, Element& body, bool isOn) {
    body.as<Body>().moment = isOn ? infinity : Body().moment;
}

void turnLimits(const World& /*world*/, Element& element, bool isOn) {
    auto& joint = element.as<Joint>();
    joint.upper = !isOn ? infinity : joint.type == JointType::Pivot ? 45 : 64;
    joint.lower = -joint.upper;
}

void turnMotor(const World& world, Element& element, bool isOn) {
    if (isOn) {
        fitMotor(world, element);
    } else {
        element.as<Joint>().motorForce = 0;
        element.as<Joint>().motorSpeed = 0;
    }
}

constexpr std::array<Switch, 3> switches{{
    {"FixedRotation", "Never turns. In the file, this is a Moment of Infinity.", "Manual",
     [](const Element& body) { return body.as<Body>().moment == infinity; }, fixRotation},
    {"Limited", "Stops it at Lower and Upper, which can then be dragged on the canvas.", "Lower",
     [](const Element& joint) { return joint.as<Joint>().isLimited(); }, turnLimits},
    {"Motor", "Fills in a speed, and a force that is strong enough for what is joined.", "MotorSpeed",
     [](const Element& joint) { return joint.as<Joint>().motorForce > 0; }, turnMotor},
}};

Row rowFor(const Switch& control, Topic topic, const World& world, const std::shared_ptr<const Ids>& ids) {
    const Element& first = world.at(ids->front());
    const PropertyInfo info{.name = control.name,
                            .help = control.help,
                            .topic = topic,
                            .kind = ValueKind::Bool,
                            .defaultValue = false};
    Row row = makeRow(nameOf(first.kind()), info, control.isOn(first));
    for (const Id id : *ids) {
        row.merge(control.isOn(world.at(id)));
    }
    row.revise = [&control, ids](Transaction& edit, const Revision& revision) {
        for (const Id id : *ids) {
            if (const bool was = control.isOn(edit.world().at(id)); std::get<bool>(revision(was)) != was) {
                edit.modify(id, [&](Element& element) { control.turn(edit.world(), element, !was); });
            }
        }
    };
    return row;
}

} // namespace

void addSwitchRows(std::vector<Row>& rows, const World& world, const std::shared_ptr<const Ids>& ids) {
    for (const Switch& control : switches) {
        const auto next =
            std::ranges::find(rows, control.before, [](const Row& row) { return row.info.name; });
        if (next != rows.end()) {
            rows.insert(next, rowFor(control, next->info.topic, world, ids));
        }
    }
}

} // namespace orb
