#pragma once

#include "engine/script/machine.h"

/// Between the model's values and Lua's. Whatever does not fit throws.
namespace orb::script {

/// What a script holds of an Element. There is one for each, so that they work as keys.
struct ElementHandle {
    Id id;
    int world;
    bool isReleased = false; ///< It stays so even if a later Element gets its ID.
};

/// Nil for `Id::None`.
void pushElement(lua_State* thread, Id id);

/// When the Element is released.
void killHandle(lua_State* thread, Id id);

/// Null if the value is no Element.
const ElementHandle* handleAt(lua_State* thread, int index);
bool isAlive(lua_State* thread, const ElementHandle& handle);

/// A copy, as it stands now. It fails for one that has been released.
Element elementAt(lua_State* thread, int index);
Id idAt(lua_State* thread, int index);

/// On which a field or a method acts on each Element.
void pushList(lua_State* thread, const std::vector<Id>& ids);

void pushVector(lua_State* thread, Vec2 vector);

/// With `shape`, `point`, `normal` and `impulse`.
void pushTouch(lua_State* thread, const Touch& touch);

void pushValue(lua_State* thread, const PropertyInfo& property, const Value& value);
Value valueAt(lua_State* thread, int index, const PropertyInfo& property);

/// The kind of value that a custom property would have for it.
CustomType customTypeAt(lua_State* thread, int index);

// Numbers must be finite.
double numberAt(lua_State* thread, int index);
Vec2 vectorAt(lua_State* thread, int index);

/// A vector, or two numbers. `index` moves past it.
Vec2 takePoint(lua_State* thread, int& index);
std::string_view textAt(lua_State* thread, int index);

/// Counts memory that is taken outside Lua.
void charge(lua_State* thread, std::size_t bytes);

/// Registers a metatable that scripts can neither see nor replace.
void defineType(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> methods);

void openValues(lua_State* lua);

} // namespace orb::script
