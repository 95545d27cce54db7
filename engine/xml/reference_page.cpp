#include "engine/xml/reference_page.h"

#include "engine/model/elements/tileset.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/input.h"
#include "engine/model/world/world.h"

#include <fmt/format.h>

namespace orb {
namespace {

std::string spellingOf(const PropertyInfo& row) {
    switch (row.kind) {
    case ValueKind::Bool:
        return "true or false";
    case ValueKind::Integer:
        return "whole number";
    case ValueKind::Choice:
        return fmt::format("{}", fmt::join(row.choices, ", "));
    case ValueKind::Choices:
        return fmt::format("list out of {}", fmt::join(row.choices, ", "));
    case ValueKind::Number:
        return "number";
    case ValueKind::Vector:
        return "x y";
    case ValueKind::Color:
        return "r g b a";
    case ValueKind::Box:
        return "left top right bottom";
    case ValueKind::Region:
        return "x y w h";
    case ValueKind::Path:
    case ValueKind::Tileset:
    case ValueKind::Sound:
    case ValueKind::Prefab:
    case ValueKind::World:
    case ValueKind::Image:
        return "path";
    case ValueKind::NumberList:
        return "numbers";
    case ValueKind::Curve:
        return "x y, x y smooth, ...";
    case ValueKind::PointList:
        return "x y, x y, ...";
    case ValueKind::Layers:
        return "list out of 1 to 30";
    case ValueKind::Reference:
        return "ID";
    default:
        return "text";
    }
}

std::string rangeOf(const Range& range) {
    const char* orInfinity = range.allowsInfinity ? ", or Infinity" : "";
    if (range.least <= -limits::coordinate) {
        return orInfinity;
    }
    if (range.most < limits::coordinate) {
        return fmt::format(", {} to {}", range.least, range.most);
    }
    return fmt::format(", {} {}{}", range.excludesLeast ? "above" : "at least", range.least, orInfinity);
}

std::string defaultOf(const PropertyInfo& row) {
    if (row.saving != Saving::UnlessDefault) {
        return row.saving == Saving::Always ? "always written" : "never written";
    }
    if (row.kind == ValueKind::Reference) {
        return "none";
    }
    const std::string text = formatValue(row, row.defaultValue);
    return row.isOptional ? "unset" : text.empty() ? "blank" : fmt::format("`{}`", text);
}

std::string lineFor(const PropertyInfo& row) {
    return fmt::format("| `{}` | {}{}{}{} | {} | {}{} |\n", row.name, spellingOf(row),
                       row.unit.empty() ? "" : " in ", row.unit, rangeOf(row.range), defaultOf(row), row.help,
                       row.editorOnly ? " Not exported." : "");
}

using Lines = std::vector<std::string>;

template <class Record>
Lines linesFor(const Record& record) {
    Lines lines;
    std::ranges::transform(tableOf(record), std::back_inserter(lines), lineFor);
    return lines;
}

/// The lines that all the prototypes share, or only those of one kind.
Lines sharedLines(std::optional<Kind> kind) {
    std::optional<Lines> shared;
    for (const Element& prototype : elementPrototypes()) {
        if (kind && prototype.kind() != kind) {
            continue;
        }
        const Lines own = linesFor(prototype);
        shared = shared.value_or(own);
        std::erase_if(*shared,
                      [&](const std::string& line) { return std::ranges::find(own, line) == own.end(); });
    }
    return *shared;
}

std::string section(std::string_view heading, Lines lines, const Lines& except = {}) {
    std::erase_if(lines,
                  [&](const std::string& line) { return std::ranges::find(except, line) != except.end(); });
    if (lines.empty()) {
        return {};
    }
    return fmt::format("\n{}\n\n| Property | Value | Default | Meaning |\n|---|---|---|---|\n{}", heading,
                       fmt::join(lines, ""));
}

std::string behaviourSection(const BehaviourType& type) {
    Lines lines;
    std::ranges::transform(type.parameters, std::back_inserter(lines), lineFor);
    const std::string signals =
        type.signalNames.empty() ? "" : fmt::format(" Signals: {}.", fmt::join(type.signalNames, ", "));
    const std::string heading = fmt::format("### {}\n\n{}{}", type.name, type.help, signals);
    return lines.empty() ? fmt::format("\n{}\n", heading) : section(heading, lines);
}

} // namespace

std::string referencePage(const BehaviourTypes& behaviours) {
    std::string page = "# Property reference\n\nMade from the property tables by `./dev generate`. "
                       "[The file format](file-format.md) has the rules round them.\n";
    page += section("## World", linesFor(WorldSettings{}));
    page += section("## Physics", linesFor(PhysicsBlock{}));
    page += section("## Material", linesFor(Material{}));
    page += "\n| Built in | Friction | Elasticity | Density |\n|---|---|---|---|\n";
    for (const Material& material : builtInMaterials()) {
        page += fmt::format("| {} | {} | {} | {} |\n", material.name, *material.friction,
                            *material.elasticity, material.density);
    }
    page += section("## Pair", linesFor(Pair{}));
    page += section("## CollisionLayer", linesFor(CollisionLayer{}));
    page += section("## Constraint", linesFor(Constraint{}));
    page += section("## Fracture", linesFor(Fracture{}));
    page += section("## Piece", linesFor(Piece{}));
    page += section("## Area", linesFor(Area{}));
    page += section("## Layer", linesFor(Layer{}));
    page += section("## Every Element", sharedLines({}));
    for (const Kind kind : allKinds) {
        page += section(fmt::format("## {}", nameOf(kind)), sharedLines(kind), sharedLines({}));
        for (const Element& prototype : elementPrototypes()) {
            if (prototype.kind() == kind) {
                page += section(fmt::format("### {}", typeNameOf(prototype)), linesFor(prototype),
                                sharedLines(kind));
            }
        }
    }
    page += section("## Rope", linesFor(Rope{}));
    page += section("## Instance", linesFor(Instance{}));
    page += section("## Member", linesFor(Member{}));
    page += section("## Property", linesFor(CustomProperty{}));
    page += section("## Event", linesFor(Event{}));
    for (const std::string_view tag : attachmentTags) {
        page += section(fmt::format("## {}", tag),
                        std::visit([](const auto& typed) { return linesFor(typed); }, makeAttachment(tag)));
        for (const std::string& name :
             tag == Behaviour::tag ? behaviours.names() : std::vector<std::string>()) {
            page += behaviourSection(behaviours.at(name));
        }
    }
    page += section("## Action", linesFor(InputAction{}));
    page += section("## Tileset", linesFor(Tileset{}));
    page += section("### Terrain", linesFor(Terrain{}));
    page += section("### Tile", linesFor(Tile{}));
    page += section("### Outline", linesFor(TileOutline{}));
    return page + section("### Frame", linesFor(TileFrame{}));
}

} // namespace orb
