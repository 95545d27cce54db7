#include "engine/project/behaviour_declaration.h"

#include "engine/model/values/value_text.h"
#include "engine/platform/plain_locale.h"

#include <fmt/ranges.h>
#include <lauxlib.h>
#include <lua.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <set>

namespace orb {
namespace {

constexpr std::size_t mostParameters = 64;

/// Rows of the Inspector hold views of a declaration's texts, and may outlast a reload of its file.
template <class Type>
const Type& keptForEver(Type value) {
    static std::mutex mutex;
    static std::set<Type> kept;
    const std::scoped_lock lock(mutex);
    return *kept.insert(std::move(value)).first;
}

bool isParameterName(std::string_view name) {
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    };
    return !name.empty() && name[0] >= 'A' && name[0] <= 'Z' && std::ranges::all_of(name, isLetter);
}

/// A Lua table at a fixed place on the stack. A field of the wrong type throws.
class DeclaredTable {
public:
    DeclaredTable(lua_State* lua, int index) : lua_(lua), index_(lua_absindex(lua, index)) {}

    /// `key` is a name or a position. A number or a boolean comes as it is spelled, and a list with spaces
    /// between.
    template <class Key>
    std::optional<std::string> text(Key key) const {
        const std::vector<std::string> parts = list(key);
        return typeOf(key) == LUA_TNIL ? std::nullopt : std::optional(fmt::to_string(fmt::join(parts, " ")));
    }

    /// A single value counts as a list of one.
    template <class Key>
    std::vector<std::string> list(Key key) const {
        std::vector<std::string> items;
        if (const int type = push(key); type == LUA_TTABLE) {
            for (lua_Integer i = 1; lua_rawgeti(lua_, -1, i) != LUA_TNIL; ++i) {
                items.push_back(popText());
            }
            lua_pop(lua_, 2);
        } else if (type != LUA_TNIL) {
            items.push_back(popText());
        } else {
            lua_pop(lua_, 1);
        }
        return items;
    }

    template <class Key>
    int typeOf(Key key) const {
        const int type = push(key);
        lua_pop(lua_, 1);
        return type;
    }

    void allowOnly(std::span<const std::string_view> keys) const {
        for (lua_pushnil(lua_); lua_next(lua_, index_) != 0; lua_pop(lua_, 1)) {
            if (lua_type(lua_, -2) == LUA_TSTRING &&
                std::ranges::find(keys, lua_tostring(lua_, -2)) == keys.end()) {
                throw std::runtime_error(fmt::format("{} is not one of {}", inQuotes(lua_tostring(lua_, -2)),
                                                     fmt::join(keys, ", ")));
            }
        }
    }

private:
    int push(const char* name) const { return lua_getfield(lua_, index_, name); }

    int push(int position) const { return lua_rawgeti(lua_, index_, position); }

    std::string popText() const {
        if (lua_isstring(lua_, -1) == 0 && !lua_isboolean(lua_, -1)) {
            throw std::runtime_error(
                fmt::format("expected text or a number, not this {}", luaL_typename(lua_, -1)));
        }
        std::string spelled = lua_isboolean(lua_, -1) ? (lua_toboolean(lua_, -1) != 0 ? "true" : "false")
                                                      : lua_tostring(lua_, -1);
        lua_pop(lua_, 1);
        return spelled;
    }

    lua_State* lua_;
    int index_;
};

template <class Type>
Type orThrow(Result<Type> result) {
    if (!result) {
        throw std::runtime_error(result.error());
    }
    return std::move(*result);
}

std::size_t indexAmong(std::span<const std::string_view> names, const std::string& name) {
    return static_cast<std::size_t>(
        std::get<int>(orThrow(parseValue({.choices = names, .kind = ValueKind::Choice}, name))));
}

ValueKind kindOfParameter(const DeclaredTable& table) {
    constexpr std::array<std::string_view, 11> names{"Number", "Integer", "Bool",    "Text",
                                                     "Vector", "Color",   "Element", "Image",
                                                     "Sound",  "Prefab",  "World"};
    constexpr std::array kinds{ValueKind::Number, ValueKind::Integer, ValueKind::Bool,      ValueKind::Text,
                               ValueKind::Vector, ValueKind::Color,   ValueKind::Reference, ValueKind::Image,
                               ValueKind::Sound,  ValueKind::Prefab,  ValueKind::World};
    if (const std::optional<std::string> name = table.text("type")) {
        return kinds[indexAmong(names, *name)];
    }
    switch (table.typeOf(2)) {
    case LUA_TNUMBER:
        return ValueKind::Number;
    case LUA_TBOOLEAN:
        return ValueKind::Bool;
    case LUA_TTABLE:
        return table.list(2).size() > 2 ? ValueKind::Color : ValueKind::Vector;
    case LUA_TSTRING:
        return table.typeOf("choices") == LUA_TNIL ? ValueKind::Text : ValueKind::Choice;
    default:
        throw std::runtime_error("it needs a default value, or a type");
    }
}

Parameter readParameter(const DeclaredTable& table) {
    constexpr std::array<std::string_view, 9> keys{"type", "unit",    "help",   "label",   "min",
                                                   "max",  "choices", "handle", "advanced"};
    constexpr std::array<std::string_view, 4> handles{"none", "offset", "radius", "jump"};
    table.allowOnly(keys);
    Parameter parameter;
    parameter.name = keptForEver(*table.text(1));
    parameter.kind = kindOfParameter(table);
    parameter.help = keptForEver(table.text("help").value_or(""));
    parameter.label = keptForEver(table.text("label").value_or(""));
    parameter.unit = keptForEver(table.text("unit").value_or(""));
    parameter.topic = table.text("advanced") == "true" ? Topic::Advanced : Topic::Main;
    parameter.handle =
        static_cast<Parameter::Handle>(indexAmong(handles, table.text("handle").value_or("none")));
    parameter.range = parameter.kind == ValueKind::Color ? range::fraction
                      : parameter.unit == "px"           ? range::coordinate
                                                         : Range();
    for (const auto& [key, end] : {std::pair("min", &Range::least), std::pair("max", &Range::most)}) {
        parameter.range.*end =
            table.text(key) ? orThrow(parseNumber(*table.text(key))) : parameter.range.*end;
    }
    std::vector<std::string_view> choices;
    std::ranges::transform(table.list("choices"), std::back_inserter(choices),
                           [](const std::string& each) { return std::string_view(keptForEver(each)); });
    parameter.choices = keptForEver(std::move(choices));

    const std::optional<std::string> usual = table.text(2);
    parameter.isOptional = !usual && numberCount(parameter.kind) > 0;
    parameter.defaultValue =
        parameter.isOptional
            ? Value()
            : orThrow(parseParameter(parameter,
                                     usual.value_or(parameter.kind == ValueKind::Bool ? "false" : "")));
    return parameter;
}

void readParameters(lua_State* lua, BehaviourType& type) {
    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; ++i, lua_settop(lua, 1)) {
        const std::string name = lua_istable(lua, -1) ? DeclaredTable(lua, -1).text(1).value_or("") : "";
        if (!isParameterName(name)) {
            throw std::runtime_error(fmt::format(
                R"(parameter {} must start with a name that has a capital first, as in {{"Speed", 300}})",
                i));
        }
        if (findInAnyCase(type.parameters, name) != nullptr ||
            findInAnyCase(tableOf(Behaviour()), name) != nullptr || name == "Element" || name == "Removed") {
            throw std::runtime_error(fmt::format("the name {} is taken", name));
        }
        if (type.parameters.size() == mostParameters) {
            throw std::runtime_error(fmt::format("more parameters than the limit of {}", mostParameters));
        }
        try {
            type.parameters.push_back(readParameter(DeclaredTable(lua, -1)));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}: {}", name, error.what()));
        }
    }
}

struct Declaring {
    BehaviourType type;
    bool isDone = false;
    std::size_t bytes = 0;

    static Declaring& of(lua_State* lua) { return **static_cast<Declaring**>(lua_getextraspace(lua)); }
};

/// Stands in for `orb.behaviour`, and ends the run of the file.
int takeDeclaration(lua_State* lua) {
    constexpr std::array<std::string_view, 3> keys{"help", "on", "signals"};
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    Declaring& declaring = Declaring::of(lua);
    try {
        const DeclaredTable table(lua, 1);
        table.allowOnly(keys);
        declaring.type.help = table.text("help").value_or("");
        declaring.type.signalNames = table.list("signals");
        declaring.type.kinds.bits = table.typeOf("on") == LUA_TNIL ? ~0U : 0U;
        for (const std::string& kind : table.list("on")) {
            declaring.type.kinds.set(allKinds[indexAmong(kindNames, kind)], true);
        }
        readParameters(lua, declaring.type);
    } catch (const std::runtime_error& error) {
        return luaL_error(lua, "%s", error.what());
    }
    declaring.isDone = true;
    return lua_error(lua);
}

void* allocateLittle(void* declaring, void* block, std::size_t /*oldSize*/, std::size_t newSize) {
    constexpr std::size_t mostBytes = std::size_t{64} << 20;
    if (newSize == 0) {
        std::free(block);
        return nullptr;
    }
    return (static_cast<Declaring*>(declaring)->bytes += newSize) > mostBytes ? nullptr
                                                                              : std::realloc(block, newSize);
}

/// Gives the file all that it may use before its declaration: `orb.behaviour`, and a `require` that loads
/// nothing.
void openDeclarationGlobals(lua_State* lua) {
    constexpr int mostInstructions = 100'000;
    lua_newtable(lua);
    lua_pushcfunction(lua, takeDeclaration);
    lua_setfield(lua, -2, "behaviour");
    lua_setglobal(lua, "orb");
    lua_register(lua, "require", [](lua_State* inner) {
        lua_newtable(inner);
        return 1;
    });
    lua_sethook(
        lua,
        [](lua_State* inner, lua_Debug* /*where*/) {
            luaL_error(inner, "it runs too long before its orb.behaviour");
        },
        LUA_MASKCOUNT, mostInstructions);
}

} // namespace

BehaviourType readDeclaration(std::string_view code) {
    const PlainLocale locale;
    Declaring declaring;
    const std::unique_ptr<lua_State, decltype(&lua_close)> state(lua_newstate(allocateLittle, &declaring),
                                                                 lua_close);
    lua_State* lua = state.get();
    *static_cast<Declaring**>(lua_getextraspace(lua)) = &declaring;
    openDeclarationGlobals(lua);
    code.remove_prefix(code.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const bool hasEnded = luaL_loadbufferx(lua, code.data(), code.size(), "=", "t") == LUA_OK &&
                          lua_pcall(lua, 0, 0, 0) == LUA_OK;
    if (declaring.isDone) {
        return std::move(declaring.type);
    }
    BehaviourType faulty{.fault =
                             hasEnded ? "it must begin with a call of orb.behaviour" : lua_tostring(lua, -1)};
    if (faulty.fault.starts_with(':')) { // Lua has put ":line: " before it.
        faulty.faultLine =
            static_cast<int>(parseNumber(faulty.fault.substr(1, faulty.fault.find(':', 1) - 1)).value_or(0));
        faulty.fault.erase(0, faulty.fault.find(' ') + 1);
    }
    return faulty;
}

} // namespace orb
