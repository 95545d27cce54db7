#include "engine/script/machine.h"
#include "engine/script/pattern_cost.h"
#include "engine/script/values.h"

namespace orb::script {

namespace {

/// The parts of the sandbox that must be able to pause or be interrupted, and so are in Lua.
constexpr std::string_view prelude = R"lua(
local registry, isSpent, sortedKeys, findModule, loadModule = ...
local error, next, pairs, rawget, select, type = error, next, pairs, rawget, select, type
local getmetatable, setmetatable, load, xpcall, print = getmetatable, setmetatable, load, xpcall, print
local create, resume, close, move = coroutine.create, coroutine.resume, coroutine.close, table.move
local randomseed = math.randomseed

dofile, loadfile, collectgarbage, warn = nil
randomseed(1)

function math.randomseed(...)
  if select("#", ...) == 0 then return randomseed(1) end
  return randomseed(...)
end

function _G.load(chunk, name, _, ...)
  return load(chunk, name, "t", ...)
end

function _G.setmetatable(object, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    error("__gc and __mode are not allowed, since they depend on when memory is collected", 2)
  end
  return setmetatable(object, meta)
end

-- Once time is up, a handler or a __close would run where no hook can stop it.
function _G.xpcall(body, handler, ...)
  return xpcall(body, function(problem)
    if isSpent() then return problem end
    return handler(problem)
  end, ...)
end

local timedOut = setmetatable({}, {__mode = "k"})
local function noteEnd(thread, ...)
  if isSpent() then timedOut[thread] = true end
  return ...
end

function coroutine.resume(thread, ...)
  return noteEnd(thread, resume(thread, ...))
end

function coroutine.close(thread)
  if isSpent() or timedOut[thread] then return false, "out of time" end
  return close(thread)
end

local function unwrap(thread, isDone, ...)
  if isDone then return ... end
  if not isSpent() and coroutine.status(thread) == "dead" then close(thread) end
  error(..., 0)
end

function coroutine.wrap(body)
  local thread = create(body)
  return function(...) return unwrap(thread, resume(thread, ...)) end
end

function _G.pairs(object)
  local step, state, first = pairs(object)
  if step ~= next then return step, state, first end
  local keys, index = sortedKeys(state), 0
  return function()
    repeat index = index + 1 until keys[index] == nil or rawget(state, keys[index]) ~= nil
    local key = keys[index]
    if key ~= nil then return key, rawget(state, key) end
  end, state, nil
end

function table.sort(list, before)
  before = before or function(a, b) return a < b end
  local count, width = #list, 1
  local from, to = move(list, 1, count, 1, {}), {}
  while width < count do
    for start = 1, count, 2 * width do
      local left, right = start, start + width
      local leftEnd, rightEnd = math.min(right - 1, count), math.min(right + width - 1, count)
      for place = start, rightEnd do
        if left <= leftEnd and (right > rightEnd or not before(from[right], from[left])) then
          to[place], left = from[left], left + 1
        else
          to[place], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, count, 1, list)
end

local modules, paths = {}, {}
function require(name)
  local path, file = findModule(name)
  if modules[file] == nil then
    local result = loadModule(path)(name)
    modules[file], paths[file] = result == nil or result, path
  end
  return modules[file]
end

-- Functions are replaced in the table that scripts already hold, whose data is kept.
function registry.reloadModule(file)
  local old = modules[file]
  if old == nil then return end
  local new = loadModule(paths[file])()
  if type(old) ~= "table" or type(new) ~= "table" then
    modules[file] = new == nil or new
    return
  end
  for key, value in next, new do
    if type(value) == "function" or old[key] == nil then old[key] = value end
  end
  for key in next, new do new[key] = nil end
  setmetatable(new, {__index = old, __newindex = old})
end

local tostring, orderedPairs, concat, pack, unpack = tostring, _G.pairs, table.concat, table.pack, table.unpack

-- The start of a table or a list, one level deep.
local function outline(value)
  if type(value) ~= "table" then return value end
  local parts = {}
  for key, item in orderedPairs(value) do
    if #parts == 20 then parts[21] = "..." break end
    parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. tostring(item)
  end
  return "{" .. concat(parts, ", ") .. "}"
end

local function show(...)
  local results = pack(...)
  for i = 1, results.n do results[i] = outline(results[i]) end
  if results.n > 0 then print(unpack(results, 1, results.n)) end
end

function registry.showResults(chunk)
  show(chunk())
end
)lua";

/// More items than fit in memory, yet few enough to loop over quickly.
constexpr lua_Integer mostItems = 1 << 24;

int isSpent(lua_State* thread) {
    lua_pushboolean(thread, Machine::of(thread).budget.isSpent() ? 1 : 0);
    return 1;
}

int print(lua_State* thread) {
    std::string text;
    for (int i = 1, count = lua_gettop(thread); i <= count; ++i, lua_pop(thread, 1)) {
        luaL_tolstring(thread, i, nullptr);
        charge(thread, textAt(thread, -1).size() + sizeof(Message));
        text.append(i > 1 ? "\t" : "").append(textAt(thread, -1));
    }
    charge(thread, sizeof(Message));
    Machine::of(thread).messages.push_back({std::move(text)});
    return 0;
}

/// Sorts a table's keys: numbers, then text, Elements and booleans, each in order, and other keys last.
int sortedKeys(lua_State* thread) {
    using Key = std::tuple<int, long double, std::string_view, lua_Integer>;
    luaL_checktype(thread, 1, LUA_TTABLE);
    lua_newtable(thread);
    std::vector<Key> keys;
    for (lua_pushnil(thread); lua_next(thread, 1) != 0; lua_pop(thread, 1)) {
        const lua_Integer place = std::ssize(keys) + 1;
        if (lua_type(thread, -2) == LUA_TNUMBER) {
            keys.emplace_back(0,
                              lua_isinteger(thread, -2) != 0
                                  ? static_cast<long double>(lua_tointeger(thread, -2))
                                  : lua_tonumber(thread, -2),
                              "", place);
        } else if (lua_type(thread, -2) == LUA_TSTRING) {
            keys.emplace_back(1, 0, textAt(thread, -2), place);
        } else if (const ElementHandle* handle = handleAt(thread, -2)) {
            keys.emplace_back(2, handle->world * 1e7L + toInt(handle->id), "", place);
        } else {
            keys.emplace_back(lua_isboolean(thread, -2) ? 3 : 4, lua_toboolean(thread, -2), "", place);
        }
        lua_pushvalue(thread, -2);
        lua_rawseti(thread, 2, place);
    }
    std::ranges::sort(keys);
    lua_createtable(thread, static_cast<int>(keys.size()), 0);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        lua_rawgeti(thread, 2, std::get<3>(keys[i]));
        lua_rawseti(thread, 3, static_cast<lua_Integer>(i) + 1);
    }
    return 1;
}

int findModule(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    const std::string name(textAt(thread, 1));
    if (!machine.modules.contains(name) || machine.setup.isEditing) {
        const Assets& assets = machine.setup.assets;
        const std::string path = orFail(pathOfModule(assets, name));
        charge(thread, name.size() + path.size());
        machine.modules[name] = {path, resolved(assets.find(path)->file).string()};
    }
    const auto& [path, file] = machine.modules.at(name);
    lua_pushstring(thread, path.c_str());
    lua_pushstring(thread, file.c_str());
    return 2;
}

int loadModule(lua_State* thread) {
    Machine::of(thread).loadFile(thread, std::string(textAt(thread, 1)));
    return 1;
}

int callOriginal(lua_State* thread) {
    return lua_tocfunction(thread, lua_upvalueindex(1))(thread);
}

/// `startIndex` is the argument that says where to start; 0 if there is none.
template <bool findsAll, int startIndex, bool mayBePlain = false>
int boundedSearch(lua_State* thread) {
    std::string_view subject = textAt(thread, 1);
    const std::string_view pattern = textAt(thread, 2);
    const lua_Integer start = startIndex > 0 ? luaL_optinteger(thread, startIndex, 1) : 1;
    const auto size = static_cast<lua_Integer>(subject.size());
    subject.remove_prefix(static_cast<std::size_t>(std::clamp<lua_Integer>(start > 0    ? start - 1
                                                                           : start == 0 ? 0
                                                                                        : size + start,
                                                                           0, size)));
    Budget& budget = Machine::of(thread).budget;
    if (mayBePlain && lua_toboolean(thread, 4) != 0) {
        if (static_cast<double>(subject.size()) * static_cast<double>(pattern.size()) > 1e10) {
            fail("these strings are too long to search");
        }
    } else {
        // To gmatch, a leading ^ is an ordinary letter.
        const std::string escaped = findsAll && startIndex > 0 && pattern.starts_with('^')
                                        ? '%' + std::string(pattern)
                                        : std::string(pattern);
        if (!searchEnds(subject, escaped, findsAll, [&] { return !budget.isSpent(); })) {
            fail("out of time");
        }
    }
    return callOriginal(thread);
}

int boundedRepeat(lua_State* thread) {
    if (textAt(thread, 1).empty() && (lua_isnoneornil(thread, 3) || textAt(thread, 3).empty()) &&
        luaL_checkinteger(thread, 2) > 1) {
        lua_pushliteral(thread, "");
        return 1;
    }
    return callOriginal(thread);
}

/// Guards a library function that loops up to a table's length, which a script can make arbitrarily large.
int boundedByLength(lua_State* thread) {
    luaL_checkany(thread, 1);
    if (luaL_getmetafield(thread, 1, "__len") == LUA_TNIL) {
        if (lua_istable(thread, 1) && lua_rawlen(thread, 1) > mostItems) {
            fail("the table is too long");
        }
        return callOriginal(thread);
    }
    // __len could answer differently a second time, so the library gets a stand-in that has asked once.
    lua_pop(thread, 1);
    const lua_Integer length = luaL_len(thread, 1);
    if (length > mostItems || length < 0) {
        fail("the table is too long");
    }
    lua_newtable(thread);
    lua_newtable(thread);
    for (const char* name : {"__index", "__newindex"}) {
        lua_pushvalue(thread, 1);
        lua_setfield(thread, -2, name);
    }
    lua_pushinteger(thread, length);
    lua_pushcclosure(
        thread,
        [](lua_State* inner) {
            lua_pushvalue(inner, lua_upvalueindex(1));
            return 1;
        },
        1);
    lua_setfield(thread, -2, "__len");
    lua_setmetatable(thread, -2);
    lua_replace(thread, 1);
    return callOriginal(thread);
}

/// Guards a library function that takes the two ends of a range as arguments.
template <int firstIndex, int (*next)(lua_State*)>
int boundedByRange(lua_State* thread) {
    const auto end = [&](int index) { return static_cast<double>(luaL_optinteger(thread, index, 1)); };
    if (end(firstIndex + 1) - end(firstIndex) > mostItems) {
        fail("the range is too long");
    }
    return next(thread);
}

void wrap(lua_State* lua, const char* library, const char* name, lua_CFunction wrapper) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

} // namespace

void openSandbox(lua_State* lua) {
    for (const auto& [name, open] : std::initializer_list<luaL_Reg>{{LUA_GNAME, luaopen_base},
                                                                    {"string", luaopen_string},
                                                                    {"table", luaopen_table},
                                                                    {"math", luaopen_math},
                                                                    {"utf8", luaopen_utf8},
                                                                    {"coroutine", luaopen_coroutine}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    lua_register(lua, "print", guarded<print>);
    wrap(lua, "string", "find", guarded<boundedSearch<false, 3, true>>);
    wrap(lua, "string", "match", guarded<boundedSearch<false, 3>>);
    wrap(lua, "string", "gmatch", guarded<boundedSearch<true, 3>>);
    wrap(lua, "string", "gsub", guarded<boundedSearch<true, 0>>);
    wrap(lua, "string", "rep", guarded<boundedRepeat>);
    wrap(lua, "table", "insert", guarded<boundedByLength>);
    wrap(lua, "table", "remove", guarded<boundedByLength>);
    wrap(lua, "table", "concat", guarded<boundedByRange<3, boundedByLength>>);
    wrap(lua, "table", "move", guarded<boundedByRange<2, callOriginal>>);

    luaL_loadbufferx(lua, prelude.data(), prelude.size(), "=sandbox", "t");
    lua_pushvalue(lua, LUA_REGISTRYINDEX);
    for (const lua_CFunction helper :
         {isSpent, guarded<sortedKeys>, guarded<findModule>, guarded<loadModule>}) {
        lua_pushcfunction(lua, helper);
    }
    lua_call(lua, 5, 0);
}

} // namespace orb::script
