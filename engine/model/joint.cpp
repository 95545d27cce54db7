#include "engine/model/table_row.h"

namespace orb {
namespace {

Table<Element> anchorRows(std::string_view labelOfA = "Anchor A", Topic topic = Topic::Main) {
    return {
        row<&Element::position>({.name = "Position",
                                 .help = "The anchor on BodyA, in its coordinates. A Pivot ignores it.",
                                 .label = labelOfA,
                                 .unit = "px",
                                 .range = range::coordinate,
                                 .topic = topic}),
        row<&Element::size>({.name = "Size",
                             .help = "The anchor on BodyB, in its coordinates. A Pivot ignores it.",
                             .label = "Anchor B",
                             .unit = "px",
                             .range = range::coordinate,
                             .topic = topic}),
    };
}

Table<Element> tableWith(const Table<Element>& anchors, const Table<Element>& own) {
    const Table<Element> ends{
        row<&Joint::type>(
            {.name = "Type",
             .help = "Pin keeps a distance, Slide a range of distances; Pivot is a hinge, Groove a slot.",
             .saving = Saving::Always,
             .choices = jointTypeNames}),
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
    };
    return leadingRows(ends) + anchors + own + common + trailingRows();
}

} // namespace

const Table<Element>& jointTable(JointType type) {
    static const std::array tables{
        tableWith(
            anchorRows(),
            {
                row<&Joint::length>(
                    {.name = "Length",
                     .help =
                         "Recorded by a world saved in motion. Unset, the anchors' distance at the start.",
                     .unit = "px",
                     .range = range::span,
                     .topic = Topic::Hidden}),
            }),
        tableWith(
            anchorRows(),
            {
                row<&Joint::min>({.name = "Min",
                                  .help = "The least distance between the anchors. Left out, their distance.",
                                  .unit = "px",
                                  .range = range::span,
                                  .saving = Saving::Always}),
                row<&Joint::max>({.name = "Max",
                                  .help = "The greatest distance between the anchors. Left out, Min + 100.",
                                  .unit = "px",
                                  .range = range::span,
                                  .saving = Saving::Always}),
            }),
        tableWith(
            anchorRows("Anchor A", Topic::Hidden),
            {
                row<&Joint::pivot>(
                    {.name = "Pivot",
                     .help = "The hinge, in world coordinates. Left out, midway between the Bodies.",
                     .unit = "px",
                     .range = range::coordinate,
                     .saving = Saving::Always}),
                row<&Joint::gap>({.name = "Gap",
                                  .help = "Recorded by a world saved in motion: B's hinge point minus Pivot.",
                                  .unit = "px",
                                  .range = range::coordinate,
                                  .topic = Topic::Hidden}),
            }),
        tableWith(anchorRows("Groove Start"),
                  {
                      row<&Joint::groove>(
                          {.name = "Groove",
                           .help = "The end of the slot that starts at Position, in BodyA's coordinates.",
                           .label = "Groove End",
                           .unit = "px",
                           .range = range::coordinate}),
                  }),
    };
    return tables[static_cast<std::size_t>(type)];
}

} // namespace orb
