#include "engine/model/world/rope.h"

#include "engine/model/elements/table_row.h"

#include <sstream>

namespace orb {
namespace {

/// Spells each run of consecutive IDs as its first and its length: "1000010+12".
Value spellParts(const Rope& rope) {
    std::string text;
    for (std::size_t first = 0, end = 1; first < rope.parts.size(); first = end++) {
        while (end < rope.parts.size() && toInt(rope.parts[end]) == toInt(rope.parts[end - 1]) + 1) {
            ++end;
        }
        text += (text.empty() ? "" : " ") + std::to_string(toInt(rope.parts[first])) + "+" +
                std::to_string(end - first);
    }
    return text;
}

/// What is misspelled loses nothing, since the parts that it stood for get new IDs.
void readParts(Rope& rope, const Value& value) {
    std::istringstream runs(std::get<std::string>(value));
    rope.parts.clear();
    for (int first = 0, count = 0; runs >> first >> count && first > 0 && first < ropeIds.first;) {
        for (int i = 0; i < count && std::ssize(rope.parts) <= std::ptrdiff_t{4} * mostRopeLinks; ++i) {
            rope.parts.push_back(static_cast<Id>(first + i));
        }
    }
}

Property<Rope> partsRow() {
    auto parts =
        row<&Rope::name, Rope>({.name = "Parts",
                                .help = "The IDs of its links and hinges, as runs: the first, a plus sign "
                                        "and how many. Those that are left out are supplied.",
                                .topic = Topic::Hidden,
                                .spelling = ValueKind::Key});
    parts.get = spellParts;
    parts.set = readParts;
    parts.quickEquals = nullptr;
    return parts;
}

} // namespace

Points Rope::route() const {
    Points points{from};
    points.insert(points.end(), waypoints.begin(), waypoints.end());
    points.push_back(to);
    return points;
}

void Rope::setRoute(const Points& route) {
    from = route.front();
    waypoints.assign(route.begin() + 1, route.end() - 1);
    to = route.back();
}

std::vector<Id> Rope::partsOfKind(Kind wanted) const {
    std::vector<Id> found;
    std::ranges::copy_if(parts, std::back_inserter(found),
                         [&](Id part) { return idRangeOf(wanted).contains(part); });
    return found;
}

const Table<Rope>& tableOf(const Rope& /*rope*/) {
    static const Table<Rope> table{
        row<&Rope::id, Rope>({.name = "ID",
                              .help = "From 7,000,000 to 7,999,999.",
                              .topic = Topic::Hidden,
                              .saving = Saving::Always,
                              .role = Role::Id}),
        row<&Rope::name, Rope>({.name = "Name",
                                .help = "For the Outline. Its hinges have this Name too, for scripts.",
                                .role = Role::Name}),
        row<&Rope::kind, Rope>(
            {.name = "Look",
             .help = "What its links are. It gives the usual Texture, Thickness and LinkMass.",
             .choices = ropeKindNames}),
        row<&Rope::bodyA, Rope>(
            {.name = "BodyA",
             .help = "The Body or StaticBody that From is tied to. With none, that end hangs free.",
             .topic = Topic::Hidden}),
        row<&Rope::bodyB, Rope>({.name = "BodyB", .help = "The same for To.", .topic = Topic::Hidden}),
        row<&Rope::from, Rope>({.name = "From",
                                .help = "One end, in the world.",
                                .unit = "px",
                                .range = range::coordinate,
                                .saving = Saving::Always}),
        row<&Rope::to, Rope>({.name = "To",
                              .help = "The other end.",
                              .unit = "px",
                              .range = range::coordinate,
                              .saving = Saving::Always}),
        row<&Rope::waypoints, Rope>(
            {.name = "Waypoints",
             .help = "The points that it is laid through at the start, as over a peg. They do not hold it.",
             .unit = "px",
             .range = range::coordinate}),
        row<&Rope::slack, Rope>({.name = "Slack",
                                 .help = "How much longer it is than a taut line.",
                                 .unit = "%",
                                 .range = {0, 400},
                                 .scrubStep = 0.1}),
        row<&Rope::links, Rope>(
            {.name = "Links", .help = "How many Bodies it is made of.", .range = {2, mostRopeLinks}}),
        row<&Rope::thickness, Rope>(
            {.name = "Thickness", .help = "Unset, that of its Look.", .unit = "px", .range = {1, 1000}}),
        row<&Rope::linkMass, Rope>(
            {.name = "LinkMass",
             .help = "The Mass of each link. Keep it above a twentieth of the load. Unset, that of its Look.",
             .label = "Link Mass",
             .unit = "kg",
             .range = {0.001, 1e9}}),
        row<&Rope::maxForce, Rope>({.name = "MaxForce",
                                    .help = "A hinge breaks above this.",
                                    .label = "Max Force",
                                    .unit = "kg·px/s²",
                                    .range = range::strength}),
        row<&Rope::texture, Rope>({.name = "Texture",
                                   .help = "The image of one link. Blank, that of its Look.",
                                   .spelling = ValueKind::Image}),
        row<&Rope::visible, Rope>(
            {.name = "Visible", .help = "Whether it is drawn.", .topic = Topic::Hidden}),
        row<&Rope::locked, Rope>(
            {.name = "Locked", .help = "It cannot be clicked on the canvas.", .topic = Topic::Hidden}),
        row<&Rope::group, Rope>(
            {.name = "Group", .help = "The Group that it is in.", .topic = Topic::Hidden}),
        partsRow(),
    };
    return table;
}

std::string titleOf(const Rope& rope) {
    return rope.name.empty() ? std::string(ropeKindNames[static_cast<std::size_t>(rope.kind)]) : rope.name;
}

void fitParts(Rope& rope, const std::function<Id(Kind, Id)>& newId) {
    std::vector<Id> parts;
    for (const Kind kind : {Kind::Body, Kind::Shape, Kind::Joint, Kind::Sprite}) {
        const auto needed = static_cast<std::size_t>(rope.links) + (kind == Kind::Joint ? 1 : 0);
        std::vector<Id> own = rope.partsOfKind(kind);
        while (own.size() < needed) {
            own.push_back(newId(kind, own.empty() ? Id::None : own.back()));
        }
        std::copy_n(own.begin(), needed, std::back_inserter(parts));
    }
    rope.parts = std::move(parts);
}

void remapIds(Rope& rope, const std::function<Id(Id)>& mapping) {
    for (Id* id : {&rope.id, &rope.bodyA, &rope.bodyB}) {
        *id = *id == Id::None ? *id : mapping(*id);
    }
    std::ranges::transform(rope.parts, rope.parts.begin(), mapping);
}

} // namespace orb
