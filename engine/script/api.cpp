#include "engine/script/api.h"

#include "engine/model/values/text.h"
#include "engine/script/fields.h"

namespace orb {

namespace {

/// Splits a parameter list into names, each with any `?`, and types.
std::vector<std::pair<std::string_view, std::string_view>> parametersOf(std::string_view list) {
    std::vector<std::pair<std::string_view, std::string_view>> parameters;
    while (!list.empty()) {
        const std::string_view one = list.substr(0, list.find(','));
        list.remove_prefix(std::min(one.size() + 1, list.size()));
        parameters.emplace_back(trimmed(one.substr(0, one.find(':'))),
                                trimmed(one.substr(one.find(':') + 1)));
    }
    return parameters;
}

std::string typeOf(const PropertyInfo& property) {
    const std::map<ValueKind, std::string_view> types{
        {ValueKind::Bool, "boolean"},      {ValueKind::Integer, "integer"},
        {ValueKind::Number, "number"},     {ValueKind::Vector, "Vector"},
        {ValueKind::Color, "Color"},       {ValueKind::Box, "Box"},
        {ValueKind::Region, "Region"},     {ValueKind::PointList, "Vector[]"},
        {ValueKind::Reference, "Element?"}};
    if (property.kind == ValueKind::Choice) {
        return fmt::format("\"{}\"", fmt::join(property.choices, "\"|\""));
    }
    return property.role == Role::Id
               ? "integer"
               : fmt::format("{}{}", types.contains(property.kind) ? types.at(property.kind) : "string",
                             property.isOptional ? "?" : "");
}

template <class Record>
void addFields(std::string& text, const Record& record, std::set<std::string_view>& seen) {
    for (const PropertyInfo& property : tableOf(record)) {
        if (seen.insert(property.name).second) {
            text += fmt::format("---@field {} {} {}\n", property.name, typeOf(property), property.help);
        }
    }
}

std::string definitionOf(const ApiCall& call) {
    std::string text = fmt::format("\n---{}\n", call.help);
    for (const auto& [name, type] : parametersOf(call.parameters)) {
        text += fmt::format("---@param {} {}\n", name, type);
    }
    if (!call.result.empty()) {
        text += fmt::format("---@return {}\n", call.result);
    }
    std::string signature = call.signature();
    std::erase(signature, '?');
    return text + fmt::format("function {}{} end\n", call.owner == "orb" ? "orb." : "Element:", signature);
}

} // namespace

std::string ApiCall::signature() const {
    return fmt::format("{}({})", name, fmt::join(std::views::keys(parametersOf(parameters)), ", "));
}

const std::vector<ApiCall>& apiCalls() {
    static const std::vector<ApiCall> calls = [] {
        std::vector<ApiCall> all;
        for (const auto table : {script::orbCalls, script::areaCalls, script::elementCalls,
                                 script::spawnCalls, script::gradualCalls, script::physicsCalls,
                                 script::tileCalls, script::gameCalls, script::effectCalls}) {
            std::ranges::copy(table(), std::back_inserter(all));
        }
        return all;
    }();
    return calls;
}

std::string apiReferencePage() {
    std::string page =
        "# Lua reference\n\nMade from the bindings by `./dev generate`. [Scripting](scripting.md) is the "
        "guide, and an Element's fields are its "
        "[properties](properties.md).\n\n## Events\n\n| Event | On | Arguments | When |\n|---|---|---|---|\n";
    for (std::size_t i = 0; i < eventNames.size(); ++i) {
        const auto event = static_cast<EventKind>(i);
        std::vector<std::string_view> kinds;
        for (const Kind kind : allKinds) {
            if (receives(kind, event)) {
                kinds.push_back(nameOf(kind));
            }
        }
        page += fmt::format("| `{}` | {} | `{}` | {} |\n", nameOf(event),
                            kinds.size() == allKinds.size() ? "any Element"
                                                            : fmt::format("{}", fmt::join(kinds, ", ")),
                            infoOf(event).parameters, infoOf(event).help);
    }
    for (const auto& [owner, prefix] :
         {std::pair("orb", "orb."), std::pair("Element", "e:"), std::pair("Body", "body:"),
          std::pair("WorldSpace", "space:"), std::pair("TileMap", "map:")}) {
        page += fmt::format("\n## {}\n\n| Call | Gives | Does |\n|---|---|---|\n", owner);
        for (const ApiCall& call : apiCalls()) {
            if (call.owner == owner) {
                page +=
                    fmt::format("| `{}{}` | {} | {} |\n", prefix, call.signature(), call.result, call.help);
            }
        }
    }
    return page;
}

std::string apiDefinitions() {
    std::string text = R"(---@meta
-- Made from the bindings by ./dev generate, for the Lua language server.

---@alias Vector {x: number, y: number, length: (fun(self): number), normalized: (fun(self): Vector), dot: (fun(self, other: Vector): number)}|number[]
---@alias Color {r: number, g: number, b: number, a: number}|number[]
---@alias Box {left: number, top: number, right: number, bottom: number}|number[]
---@alias Region {x: number, y: number, w: number, h: number}|number[]
---@alias Tile {Number: integer, Flips: string, Class: string, Terrain: string, Material: string, Properties: table<string, any>}
---@alias Contact {shape: Element, point: Vector, normal: Vector, impulse: number, cell: Vector?, tile: Tile?}
---@alias Behaviour table<string, any>
---@alias Change {ends: number}
---@alias Easing "Linear"|"In"|"Out"|"InOut"
---@alias List Element[]|Element

---@class Layer
)";
    std::set<std::string_view> seen;
    addFields(text, Layer{}, seen);
    text += "\n---@class World\n---@field Gravity Vector\n";
    addFields(text, WorldSettings{}, seen = {});
    text += "\n---@class Element\n---@field Alive boolean\n---@field Kind string\n---@field Parent "
            "Element?\n---@field Children List\n---@field Space Element\n---@field Layer Layer\n---@field "
            "Properties table<string, any>\n";
    seen.clear();
    for (const Element& prototype : elementPrototypes() | std::views::reverse) {
        addFields(text, prototype, seen);
    }
    text += "local Element = {}\n\n---@class orb\n---@field world World\norb = {}\n";
    for (const ApiCall& call : apiCalls()) {
        text += definitionOf(call);
    }
    return text;
}

} // namespace orb
