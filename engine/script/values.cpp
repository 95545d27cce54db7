#include "engine/script/values.h"

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb::script {

namespace {

/// A vector, colour, box or region. It cannot be changed, so that `e.Position.x = 3` is an error.
struct Tuple {
    ValueKind kind;
    std::array<double, 4> numbers;
};

std::vector<std::string_view> partsOf(ValueKind kind) {
    if (kind == ValueKind::Color) {
        return {"r", "g", "b", "a"};
    }
    if (kind == ValueKind::Box) {
        return {"left", "top", "right", "bottom"};
    }
    return kind == ValueKind::Region ? std::vector<std::string_view>{"x", "y", "w", "h"}
                                     : std::vector<std::string_view>{"x", "y"};
}

/// A whole number is an integer, so that it prints as one.
void pushNumber(lua_State* thread, double number) {
    if (std::abs(number) < 1e9 && number == std::floor(number)) {
        lua_pushinteger(thread, static_cast<lua_Integer>(number));
    } else {
        lua_pushnumber(thread, number);
    }
}

void pushTuple(lua_State* thread, ValueKind kind, std::span<const double> numbers) {
    auto* tuple = new (lua_newuserdatauv(thread, sizeof(Tuple), 0)) Tuple{kind, {}};
    std::ranges::copy(numbers, tuple->numbers.begin());
    luaL_setmetatable(thread, "Vector");
}

const Tuple* tupleAt(lua_State* thread, int index) {
    return static_cast<const Tuple*>(luaL_testudata(thread, index, "Vector"));
}

std::vector<double> numbersAt(lua_State* thread, int index, ValueKind kind) {
    index = lua_absindex(thread, index);
    const std::vector<std::string_view> parts = partsOf(kind);
    const Tuple* tuple = tupleAt(thread, index);
    if (tuple != nullptr && tuple->kind == kind) {
        return {tuple->numbers.begin(), tuple->numbers.begin() + std::ssize(parts)};
    }
    std::vector<double> numbers;
    for (std::size_t i = 0; i < parts.size() && lua_istable(thread, index); ++i, lua_pop(thread, 1)) {
        if (lua_geti(thread, index, static_cast<lua_Integer>(i) + 1) == LUA_TNIL) {
            lua_pop(thread, 1);
            lua_getfield(thread, index, std::string(parts[i]).c_str());
        }
        if (lua_type(thread, -1) == LUA_TNUMBER || (parts[i] == "a" && lua_isnil(thread, -1))) {
            numbers.push_back(luaL_optnumber(thread, -1, 1));
        }
    }
    if (numbers.size() != parts.size() || lua_rawlen(thread, index) > parts.size()) {
        fail("expected {{{}}}, not this {}", fmt::join(parts, ", "), luaL_typename(thread, index));
    }
    return numbers;
}

int refuseChange(lua_State* /*thread*/) {
    fail("this value cannot be changed in part: set the whole property, as in = {{3, old.y}}");
}

template <auto operation>
int vectorOperation(lua_State* thread) {
    const auto operand = [&](int index) {
        return lua_type(thread, index) == LUA_TNUMBER ? Vec2{1, 1} * lua_tonumber(thread, index)
                                                      : vectorAt(thread, index);
    };
    const auto result = operation(operand(1), operand(lua_gettop(thread)));
    if constexpr (std::is_same_v<decltype(result), const Vec2>) {
        pushVector(thread, result);
    } else {
        lua_pushnumber(thread, result);
    }
    return 1;
}

Vec2 sum(Vec2 a, Vec2 b) {
    return a + b;
}

Vec2 difference(Vec2 a, Vec2 b) {
    return a - b;
}

Vec2 quotient(Vec2 a, Vec2 b) {
    return {a.x / b.x, a.y / b.y};
}

Vec2 opposite(Vec2 a, Vec2 /*same*/) {
    return -a;
}

Vec2 unit(Vec2 a, Vec2 /*same*/) {
    return normalized(a);
}

double magnitude(Vec2 a, Vec2 /*same*/) {
    return length(a);
}

int indexTuple(lua_State* thread) {
    static const std::map<std::string_view, lua_CFunction> methods{
        {"length", guarded<vectorOperation<magnitude>>},
        {"normalized", guarded<vectorOperation<unit>>},
        {"dot", guarded<vectorOperation<dot>>}};
    const Tuple& tuple = *tupleAt(thread, 1);
    const std::vector<std::string_view> parts = partsOf(tuple.kind);
    const bool isNamed = lua_type(thread, 2) == LUA_TSTRING;
    const auto index = isNamed ? std::ranges::find(parts, textAt(thread, 2)) - parts.begin()
                               : luaL_checkinteger(thread, 2) - 1;
    if (index >= 0 && index < std::ssize(parts)) {
        pushNumber(thread, tuple.numbers[static_cast<std::size_t>(index)]);
    } else if (!isNamed) {
        lua_pushnil(thread);
    } else if (methods.contains(textAt(thread, 2))) {
        lua_pushcfunction(thread, methods.at(textAt(thread, 2)));
    } else {
        fail("this value has {}, but no {}", fmt::join(parts, ", "), inQuotes(textAt(thread, 2)));
    }
    return 1;
}

int tupleText(lua_State* thread) {
    const Tuple& tuple = *tupleAt(thread, 1);
    lua_pushstring(
        thread,
        fmt::format("({:.14g})", fmt::join(std::span(tuple.numbers).first(numberCount(tuple.kind)), ", "))
            .c_str());
    return 1;
}

int tupleLength(lua_State* thread) {
    lua_pushinteger(thread, static_cast<lua_Integer>(numberCount(tupleAt(thread, 1)->kind)));
    return 1;
}

int tuplesEqual(lua_State* thread) {
    const Tuple* a = tupleAt(thread, 1);
    const Tuple* b = tupleAt(thread, 2);
    lua_pushboolean(thread,
                    a != nullptr && b != nullptr && a->kind == b->kind && a->numbers == b->numbers ? 1 : 0);
    return 1;
}

/// Puts a stand-in that cannot be changed in place of the array on top of the stack.
void freeze(lua_State* thread) {
    lua_newuserdatauv(thread, 0, 1);
    lua_insert(thread, -2);
    lua_setiuservalue(thread, -2, 1);
    luaL_setmetatable(thread, "Array");
}

int indexFrozen(lua_State* thread) {
    lua_getiuservalue(thread, 1, 1);
    lua_pushvalue(thread, 2);
    lua_rawget(thread, -2);
    return 1;
}

int frozenLength(lua_State* thread) {
    lua_getiuservalue(thread, 1, 1);
    lua_len(thread, -1);
    return 1;
}

int frozenPairs(lua_State* thread) {
    lua_getfield(thread, LUA_REGISTRYINDEX, "ipairs");
    lua_pushvalue(thread, 1);
    lua_call(thread, 1, 3);
    return 3;
}

/// Calls `take` for each item of the list at `index`, with the item on top of the stack.
void forEachItem(lua_State* thread, int index, const std::function<void()>& take) {
    if (!lua_istable(thread, index) && luaL_testudata(thread, index, "Array") == nullptr) {
        fail("expected a list, not this {}", luaL_typename(thread, index));
    }
    const lua_Integer count = luaL_len(thread, index);
    if (std::cmp_greater(count, limits::pointsInShape)) {
        fail("the list is longer than the limit of {}", limits::pointsInShape);
    }
    for (lua_Integer i = 1; i <= count; ++i, lua_pop(thread, 1)) {
        lua_geti(thread, index, i);
        take();
    }
}

Result<Value> convert(lua_State* thread, int index, const PropertyInfo& property) {
    const int type = lua_type(thread, index);
    if (type == LUA_TNIL && (property.isOptional || property.kind == ValueKind::Reference)) {
        return property.isOptional ? Value() : Id::None;
    }
    if (property.kind == ValueKind::Number && type == LUA_TNUMBER) {
        return lua_tonumber(thread, index);
    }
    if (type == LUA_TSTRING || type == LUA_TNUMBER) {
        charge(thread, textAt(thread, index).size());
        return parseValue(property, textAt(thread, index));
    }
    if (property.kind == ValueKind::Bool && type == LUA_TBOOLEAN) {
        return lua_toboolean(thread, index) != 0;
    }
    if (property.kind == ValueKind::Reference && handleAt(thread, index) != nullptr) {
        return idAt(thread, index);
    }
    if (property.kind == ValueKind::PointList) {
        Points points;
        forEachItem(thread, index, [&] { points.push_back(vectorAt(thread, -1)); });
        charge(thread, points.size() * sizeof(Vec2));
        return points;
    }
    if (property.kind == ValueKind::Layers) {
        std::string layers;
        forEachItem(thread, index, [&] { layers += formatNumber(numberAt(thread, -1)) + ' '; });
        return parseValue(property, layers);
    }
    if (numberCount(property.kind) > 1) {
        return fromNumbers(property.kind, numbersAt(thread, index, property.kind));
    }
    return failure("it cannot be this {}", luaL_typename(thread, index));
}

/// Pushes the table of handles, and then the handle at `key` or nil. Returns the handle, or null.
ElementHandle* pushKnownHandle(lua_State* thread, lua_Integer key) {
    lua_getfield(thread, LUA_REGISTRYINDEX, "handles");
    lua_rawgeti(thread, -1, key);
    return static_cast<ElementHandle*>(lua_touserdata(thread, -1));
}

lua_Integer handleKeyOf(const Machine& machine, Id id) {
    return lua_Integer{machine.worldCount} << 32 | toInt(id);
}

} // namespace

void killHandle(lua_State* thread, Id id) {
    if (ElementHandle* handle = pushKnownHandle(thread, handleKeyOf(Machine::of(thread), id))) {
        handle->isReleased = true;
    }
    lua_pop(thread, 2);
}

void pushElement(lua_State* thread, Id id) {
    const Machine& machine = Machine::of(thread);
    if (id == Id::None) {
        lua_pushnil(thread);
        return;
    }
    const lua_Integer key = handleKeyOf(machine, id);
    const auto isGone = [&] {
        return !machine.setup.isEditing && !machine.stage->structure().contains(id) &&
               !machine.stage->isAway(id);
    };
    if (const ElementHandle* known = pushKnownHandle(thread, key);
        known == nullptr || (known->isReleased && !isGone())) {
        lua_pop(thread, 1);
        new (lua_newuserdatauv(thread, sizeof(ElementHandle), 0))
            ElementHandle{id, machine.worldCount, isGone()};
        luaL_setmetatable(thread, "Element");
        lua_pushvalue(thread, -1);
        lua_rawseti(thread, -3, key);
    }
    lua_remove(thread, -2);
}

const ElementHandle* handleAt(lua_State* thread, int index) {
    return static_cast<const ElementHandle*>(luaL_testudata(thread, index, "Element"));
}

bool isAlive(lua_State* thread, const ElementHandle& handle) {
    const Machine& machine = Machine::of(thread);
    return !handle.isReleased && handle.world == machine.worldCount &&
           machine.stage->structure().contains(handle.id);
}

Id idAt(lua_State* thread, int index) {
    const ElementHandle* handle = handleAt(thread, index);
    if (handle == nullptr) {
        fail("expected an Element, not this {}{}", luaL_typename(thread, index),
             index == 1 ? ": call a method with a colon, as in e:release()" : "");
    }
    if (Machine& machine = Machine::of(thread);
        !handle->isReleased && handle->world == machine.worldCount && machine.stage->isAway(handle->id)) {
        machine.suppressErrorIfStreamedOut();
        fail("the Element {} is streamed out: test its Alive first", toInt(handle->id));
    }
    if (!isAlive(thread, *handle)) {
        Machine::of(thread).excuseIfOrphaned(handle->id);
        fail("the Element {} has been released", toInt(handle->id));
    }
    return handle->id;
}

Element elementAt(lua_State* thread, int index) {
    return *Machine::of(thread).stage->find(idAt(thread, index));
}

void pushList(lua_State* thread, const std::vector<Id>& ids) {
    lua_createtable(thread, static_cast<int>(ids.size()), 0);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        pushElement(thread, ids[i]);
        lua_rawseti(thread, -2, static_cast<lua_Integer>(i) + 1);
    }
    luaL_setmetatable(thread, "List");
}

void pushVector(lua_State* thread, Vec2 vector) {
    pushTuple(thread, ValueKind::Vector, std::array{vector.x, vector.y});
}

void pushTouch(lua_State* thread, const Touch& touch) {
    lua_createtable(thread, 0, 4);
    pushElement(thread, touch.other);
    lua_setfield(thread, -2, "shape");
    pushVector(thread, touch.point);
    lua_setfield(thread, -2, "point");
    pushVector(thread, touch.normal);
    lua_setfield(thread, -2, "normal");
    lua_pushnumber(thread, touch.impulse);
    lua_setfield(thread, -2, "impulse");
    if (const std::optional<TouchedTile> touched = tileOf(Machine::of(thread).stage->structure(), touch)) {
        const auto [cell, number] = touched->place;
        pushVector(thread, {1.0 * cell.x, 1.0 * cell.y});
        lua_setfield(thread, -2, "cell");
        pushTile(thread, *touched->map,
                 PlacedTile(number, touched->map->as<TileMap>().cells.at(cell).flips()));
        lua_setfield(thread, -2, "tile");
    }
}

void pushValue(lua_State* thread, const PropertyInfo& property, const Value& value) {
    if (std::holds_alternative<Unset>(value)) {
        lua_pushnil(thread);
    } else if (const auto* id = std::get_if<Id>(&value)) {
        property.role == Role::Id ? lua_pushinteger(thread, toInt(*id)) : pushElement(thread, *id);
    } else if (const auto* flag = std::get_if<bool>(&value)) {
        lua_pushboolean(thread, *flag ? 1 : 0);
    } else if (property.kind == ValueKind::Integer || property.kind == ValueKind::Number) {
        pushNumber(thread,
                   property.kind == ValueKind::Integer ? std::get<int>(value) : std::get<double>(value));
    } else if (numberCount(property.kind) > 1) {
        pushTuple(thread, property.kind, numbersOf(value));
    } else if (const auto* points = std::get_if<Points>(&value)) {
        lua_createtable(thread, static_cast<int>(points->size()), 0);
        for (std::size_t i = 0; i < points->size(); ++i) {
            pushVector(thread, (*points)[i]);
            lua_rawseti(thread, -2, static_cast<lua_Integer>(i) + 1);
        }
        freeze(thread);
    } else {
        const std::string text = formatValue(property, value);
        lua_pushlstring(thread, text.data(), text.size());
    }
}

Value valueAt(lua_State* thread, int index, const PropertyInfo& property) {
    Result<Value> value = convert(thread, lua_absindex(thread, index), property);
    const Result<> allowed = value.and_then([&](const Value& given) { return checkValue(property, given); });
    if (!allowed) {
        fail("{}: {}", property.name, allowed.error());
    }
    return std::move(*value);
}

CustomType customTypeAt(lua_State* thread, int index) {
    if (lua_type(thread, index) == LUA_TSTRING || lua_type(thread, index) == LUA_TNUMBER) {
        return lua_type(thread, index) == LUA_TSTRING ? CustomType::Text : CustomType::Number;
    }
    if (lua_isboolean(thread, index) || handleAt(thread, index) != nullptr) {
        return lua_isboolean(thread, index) ? CustomType::Bool : CustomType::Element;
    }
    const Tuple* tuple = tupleAt(thread, index);
    return (tuple != nullptr ? tuple->kind == ValueKind::Color : lua_rawlen(thread, index) > 2)
               ? CustomType::Color
               : CustomType::Vector;
}

double numberAt(lua_State* thread, int index) {
    const double number = luaL_checknumber(thread, index);
    if (!std::isfinite(number)) {
        fail("{} is not a finite number", number);
    }
    return number;
}

Vec2 vectorAt(lua_State* thread, int index) {
    const std::vector<double> numbers = numbersAt(thread, index, ValueKind::Vector);
    if (!std::isfinite(numbers[0]) || !std::isfinite(numbers[1])) {
        fail("({}, {}) is not a finite vector", numbers[0], numbers[1]);
    }
    return {numbers[0], numbers[1]};
}

Vec2 takePoint(lua_State* thread, int& index) {
    if (lua_type(thread, index) != LUA_TNUMBER) {
        return vectorAt(thread, index++);
    }
    index += 2;
    return {numberAt(thread, index - 2), numberAt(thread, index - 1)};
}

std::string_view textAt(lua_State* thread, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(thread, index, &size);
    return {text, size};
}

void charge(lua_State* thread, std::size_t bytes) {
    if (!Machine::of(thread).budget.charge(bytes)) {
        fail("not enough memory");
    }
}

void defineType(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> methods) {
    luaL_newmetatable(lua, name);
    for (const auto& [key, function] : methods) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, key);
    }
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}

void openValues(lua_State* lua) {
    defineType(lua, "Vector",
               {{"__index", guarded<indexTuple>},
                {"__newindex", guarded<refuseChange>},
                {"__tostring", guarded<tupleText>},
                {"__len", tupleLength},
                {"__eq", tuplesEqual},
                {"__add", guarded<vectorOperation<sum>>},
                {"__sub", guarded<vectorOperation<difference>>},
                {"__mul", guarded<vectorOperation<scaled>>},
                {"__div", guarded<vectorOperation<quotient>>},
                {"__unm", guarded<vectorOperation<opposite>>}});
    defineType(lua, "Array",
               {{"__index", indexFrozen},
                {"__newindex", guarded<refuseChange>},
                {"__len", frozenLength},
                {"__pairs", frozenPairs}});
    lua_getglobal(lua, "ipairs");
    lua_setfield(lua, LUA_REGISTRYINDEX, "ipairs");

    // The table of handles is weak, so that endlessly making and releasing Elements does not fill the memory.
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, "handles");
}

} // namespace orb::script
