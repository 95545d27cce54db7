#include "engine/model/elements/clip.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/values/value_text.h"

#include <cmath>

namespace orb {
namespace {

template <std::vector<double> Clip::* member>
Property<Clip> numberListRow(const PropertyInfo& info) {
    Property<Clip> list{info};
    list.kind = ValueKind::NumberList;
    list.defaultValue = std::string();
    list.get = [](const Clip& clip) { return Value(formatNumberList(clip.*member)); };
    list.set = [](Clip& clip, const Value& value) {
        clip.*member = parseNumberList(std::get<std::string>(value)).value_or(std::vector<double>());
    };
    return list;
}

} // namespace

std::size_t Clip::frameAt(double elapsed) const {
    const auto durationOf = [&](std::size_t frame) {
        return frame < seconds.size() ? seconds[frame] : 1 / rate;
    };
    double whole = 0;
    for (std::size_t frame = 0; frame < frameCount(); ++frame) {
        whole += durationOf(frame);
    }
    // The nudge keeps a frame that is due at this very step from being late through rounding.
    double left = std::max(elapsed, 0.0) + 1e-6;
    left = loops ? std::fmod(left, whole) : left;
    std::size_t frame = 0;
    for (; frame + 1 < frameCount() && left >= durationOf(frame); ++frame) {
        left -= durationOf(frame);
    }
    return frame;
}

const Table<Clip>& tableOf(const Clip& /*clip*/) {
    static const Table<Clip> table{
        row<&Clip::name, Clip>({.name = "Name",
                                .help = "A Character and a Patrol look for idle, run, jump, fall and climb.",
                                .saving = Saving::Always,
                                .spelling = ValueKind::Key,
                                .role = Role::Name}),
        numberListRow<&Clip::cells>(
            {.name = "Cells",
             .help = "The cells of the Sprite's Frames that it shows in turn, counted from 0.",
             .range = {0, 1'000'000},
             .listsCells = true}),
        row<&Clip::rate, Clip>({.name = "Rate",
                                .help = "Frames a second.",
                                .unit = "Hz",
                                .range = {0.001, 1000},
                                .scrubStep = 0.2}),
        row<&Clip::loops, Clip>({.name = "Loop", .help = "Off, it stays on its last frame."}),
        numberListRow<&Clip::seconds>({.name = "Seconds",
                                       .help = "How long each frame shows, in place of the Rate.",
                                       .unit = "s",
                                       .range = {0.001, 1'000'000},
                                       .topic = Topic::Advanced}),
        numberListRow<&Clip::regions>(
            {.name = "Regions",
             .help = "In place of Cells: the x, y, width and height of each frame in the Texture.",
             .unit = "texels",
             .range = {0, limits::textureSide},
             .topic = Topic::Hidden}),
        numberListRow<&Clip::trims>(
            {.name = "Trims",
             .help =
                 "The left, top, right and bottom of each Region on the Sprite, as fractions of its Size.",
             .range = range::fraction,
             .topic = Topic::Hidden}),
    };
    return table;
}

} // namespace orb
