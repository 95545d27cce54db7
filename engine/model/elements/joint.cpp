#include "engine/model/elements/table_row.h"

namespace orb {

namespace {

Table<Element> anchorRows(std::string_view labelOfA = "Anchor A", Topic topic = Topic::Main,
                          Saving savingOfB = Saving::UnlessDefault) {
    return {
        row<&Element::position>(
            {.name = "Position",
             .help = "The anchor on BodyA, in its coordinates. A Pivot, a Motor and a Gear ignore it.",
             .label = labelOfA,
             .unit = "px",
             .range = range::coordinate,
             .topic = topic}),
        row<&Element::size>(
            {.name = "Size",
             .help = savingOfB == Saving::Always
                         ? "The anchor on BodyB, in its coordinates. Left out, the point under A's anchor."
                         : "The anchor on BodyB, in its coordinates. A Pivot, a Motor and a Gear ignore it.",
             .label = "Anchor B",
             .unit = "px",
             .range = range::coordinate,
             .topic = topic,
             .saving = savingOfB}),
    };
}

Table<Element> meetingAnchorRows() {
    return anchorRows("Anchor A", Topic::Main, Saving::Always);
}

Table<Element> springRows() {
    return {
        row<&Joint::frequency>(
            {.name = "Frequency",
             .help =
                 "How fast it springs: higher is stiffer. At 0 a Weld is rigid, and the others are slack.",
             .unit = "Hz",
             .range = range::notNegative,
             .scrubStep = 0.1}),
        row<&Joint::dampingRatio>({.name = "DampingRatio",
                                   .help = "0 bounces on and on, and 1 settles without a bounce.",
                                   .range = range::notNegative}),
    };
}

Table<Element> axisRows() {
    return {row<&Joint::axis>({.name = "Axis",
                               .help = "The direction in which B slides, in BodyA's coordinates.",
                               .range = range::coordinate,
                               .isDirection = true})};
}

Table<Element> restAngleRows(Topic topic = Topic::Advanced) {
    return {row<&Joint::restAngle>({.name = "RestAngle",
                                    .help = "B's Angle minus A's at rest. Unset, what it is at the start.",
                                    .unit = "°",
                                    .topic = topic,
                                    .suggestion = Suggestion::PresentAngle})};
}

Table<Element> limitRows(std::string_view unit) {
    return {
        row<&Joint::lower>({.name = "Lower",
                            .help = "How far B may go back from where it rests.",
                            .unit = unit,
                            .range = range::limit,
                            .topic = Topic::Limits,
                            .bound = Bound::Lower}),
        row<&Joint::upper>({.name = "Upper",
                            .help = "How far B may go on from where it rests.",
                            .unit = unit,
                            .range = range::limit,
                            .topic = Topic::Limits,
                            .bound = Bound::Upper}),
    };
}

Table<Element> motorRows(bool turns) {
    return {
        row<&Joint::motorSpeed>({.name = "MotorSpeed",
                                 .help = "The speed at which the motor drives B. At 0 it is a brake.",
                                 .label = "Speed",
                                 .unit = turns ? "°/s" : "px/s",
                                 .topic = Topic::Motor}),
        row<&Joint::motorForce>({.name = "MotorForce",
                                 .help = "The most that the motor can exert. At 0 it is off.",
                                 .label = turns ? "Torque" : "Force",
                                 .unit = turns ? "kg·px²/s²" : "kg·px/s²",
                                 .range = range::notNegative,
                                 .topic = Topic::Motor}),
        row<&Joint::throttle>(
            {.name = "Throttle",
             .help =
                 "Multiplies the MotorSpeed. Wires and Drivers work a motor by it, and at 0 the motor waits.",
             .range = {-1, 1},
             .topic = Topic::Motor}),
    };
}

Table<Element> pinRows() {
    return {row<&Joint::length>({.name = "Length",
                                 .help = "Recorded by a world saved in motion. Unset, what it is at the "
                                         "start. B's side of a Pulley counts Ratio times.",
                                 .unit = "px",
                                 .range = range::span,
                                 .topic = Topic::Hidden})};
}

Table<Element> slideRows() {
    return {
        row<&Joint::min>({.name = "Min",
                          .help = "The least distance between the anchors. Left out, their distance.",
                          .unit = "px",
                          .range = range::span,
                          .saving = Saving::Always,
                          .bound = Bound::Lower}),
        row<&Joint::max>({.name = "Max",
                          .help = "The greatest distance between the anchors. Left out, Min + 100.",
                          .unit = "px",
                          .range = range::span,
                          .saving = Saving::Always,
                          .bound = Bound::Upper}),
    };
}

Table<Element> hingeRows() {
    return {
        row<&Joint::pivot>({.name = "Pivot",
                            .help = "The hinge, in world coordinates. Left out, midway between the Bodies.",
                            .unit = "px",
                            .range = range::coordinate,
                            .saving = Saving::Always}),
        row<&Joint::gap>({.name = "Gap",
                          .help = "Recorded by a world saved in motion: B's hinge point minus Pivot.",
                          .unit = "px",
                          .range = range::coordinate,
                          .topic = Topic::Hidden}),
    };
}

Table<Element> grooveRows() {
    return {
        row<&Joint::groove>({.name = "Groove",
                             .help = "The end of the slot that starts at Position, in BodyA's coordinates.",
                             .label = "Groove End",
                             .unit = "px",
                             .range = range::coordinate})};
}

Table<Element> restLengthRows() {
    return {row<&Joint::restLength>({.name = "Length",
                                     .help = "Its length at rest. Left out, the anchors' distance.",
                                     .unit = "px",
                                     .range = range::span,
                                     .saving = Saving::Always})};
}

Table<Element> offsetRows() {
    return {
        row<&Joint::offset>({.name = "Offset",
                             .help = "Where it drives B, in BodyA's coordinates. Left out, where B is.",
                             .unit = "px",
                             .range = range::coordinate,
                             .saving = Saving::Always}),
        row<&Joint::motorForce>({.name = "MotorForce",
                                 .help = "The most force that it can exert.",
                                 .unit = "kg·px/s²",
                                 .range = range::notNegative}),
        row<&Joint::motorTorque>({.name = "MotorTorque",
                                  .help = "The most torque that it can exert.",
                                  .unit = "kg·px²/s²",
                                  .range = range::notNegative}),
        row<&Joint::correction>(
            {.name = "Correction",
             .help = "The part of the way that it tries to make up in a step. 0 is plain friction.",
             .range = range::fraction}),
        row<&Joint::grip>({.name = "Grip",
                           .help = "Set, it is plain friction between Offset and this point of BodyB.",
                           .unit = "px",
                           .range = range::coordinate,
                           .topic = Topic::Advanced}),
    };
}

Table<Element> pulleyRows() {
    return {
        row<&Joint::overA>(
            {.name = "OverA",
             .help =
                 "The world point that the rope runs over, on A's side. Left out, 100 px above A's anchor.",
             .unit = "px",
             .range = range::coordinate,
             .saving = Saving::Always}),
        row<&Joint::overB>({.name = "OverB",
                            .help = "The same on B's side.",
                            .unit = "px",
                            .range = range::coordinate,
                            .saving = Saving::Always}),
        row<&Joint::ratio>(
            {.name = "Ratio",
             .help = "A moves this many times as far as B, and lifts that many times its own weight.",
             .range = {0.001, 1000}}),
    };
}

Table<Element> gearRows() {
    return {row<&Joint::ratio>({.name = "Ratio",
                                .help = "B turns this many times as fast as A, the other way. Below 0 is a "
                                        "belt. On a Piston, a pixel counts as a degree.",
                                .range = {-1000, 1000}})};
}

Table<Element> rowsOf(JointType type) {
    switch (type) {
    case JointType::Pin:
        return anchorRows() + pinRows();
    case JointType::Slide:
        return anchorRows() + slideRows();
    case JointType::Pivot:
        return anchorRows("Anchor A", Topic::Hidden) + hingeRows() + limitRows("°") + restAngleRows() +
               motorRows(true) +
               Table<Element>{row<&Joint::isCuttable>(
                   {.name = "Cuttable",
                    .help = "A script's space:cut can part it, as it does the hinges of a Rope.",
                    .topic = Topic::Advanced})};
    case JointType::Groove:
        return anchorRows("Groove Start") + grooveRows();
    case JointType::Spring:
        return anchorRows() + restLengthRows() + springRows();
    case JointType::Weld:
        return meetingAnchorRows() + springRows() + restAngleRows();
    case JointType::Piston:
        return meetingAnchorRows() + axisRows() + limitRows("px") + restAngleRows() + motorRows(false);
    case JointType::Wheel:
        return meetingAnchorRows() + axisRows() + springRows() + limitRows("px") + motorRows(true);
    case JointType::Pulley:
        return anchorRows() + pulleyRows() + pinRows();
    case JointType::Gear:
        return anchorRows("Anchor A", Topic::Hidden) + gearRows();
    case JointType::Motor:
        break;
    }
    return anchorRows("Anchor A", Topic::Hidden) + offsetRows() + restAngleRows(Topic::Main);
}

Table<Element> makeTable(JointType type) {
    const Table<Element> ends{
        row<&Joint::type>({.name = "Type",
                           .help = "How it holds the two Bodies.",
                           .saving = Saving::Always,
                           .choices = jointTypeNames,
                           .role = Role::Type}),
        row<&Joint::bodyA>({.name = "BodyA",
                            .help = "A Body of this WorldSpace, or its StaticBody.",
                            .saving = Saving::Always}),
        row<&Joint::bodyB>({.name = "BodyB",
                            .help = "Another Body of this WorldSpace, or its StaticBody.",
                            .saving = Saving::Always}),
    };
    const Table<Element> common{
        row<&Joint::collide>(
            {.name = "Collide", .help = "Whether the two Bodies still collide with each other."}),
        row<&Joint::maxForce>(
            {.name = "MaxForce",
             .help = "Above this force it breaks. One kilogram weighs 500 under the default Gravity.",
             .unit = "kg·px/s²",
             .range = range::strength,
             .suggestion = Suggestion::FittingMaxForce}),
    };
    Table<Element> table = leadingRows(ends) + rowsOf(type) + common + trailingRows();
    const Element defaults{.data = Joint::of(type)};
    for (Property<Element>& property : table) {
        property.defaultValue = property.get(defaults);
    }
    return table;
}

} // namespace

Joint Joint::of(JointType type, Id bodyA, Id bodyB) {
    Joint joint{.type = type, .bodyA = bodyA, .bodyB = bodyB};
    if (type == JointType::Spring) {
        joint.frequency = 2;
        joint.dampingRatio = 0.5;
    } else if (type == JointType::Wheel) {
        joint.axis = {0, 1};
        joint.frequency = 4;
        joint.dampingRatio = 0.7;
    } else if (type == JointType::Gear) {
        joint.collide = false;
    }
    return joint;
}

const Table<Element>& jointTable(JointType type) {
    static const auto tables = [] {
        std::array<Table<Element>, jointTypeNames.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = makeTable(static_cast<JointType>(i));
        }
        return all;
    }();
    return tables[static_cast<std::size_t>(type)];
}

} // namespace orb
