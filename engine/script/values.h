#pragma once

#include "engine/script/machine.h"

/// Converts between the model's values and Lua's. A value that does not fit throws.
namespace orb::script {

/// A script's reference to an Element. Each Element has a single handle, so that handles work as table keys.
struct ElementHandle {
    Id id;
    int world;
    bool isReleased = false; ///< Stays true even if a later Element gets the same ID.
};

/// Pushes the Element's handle, or nil for `Id::None`.
void pushElement(lua_State* thread, Id id);

/// Marks the Element's handle as released.
void killHandle(lua_State* thread, Id id);

/// Returns null if the value at `index` is not an Element.
const ElementHandle* handleAt(lua_State* thread, int index);
bool isAlive(lua_State* thread, const ElementHandle& handle);

/// Returns an up-to-date copy of the Element at `index`. Throws if the Element has been released.
Element elementAt(lua_State* thread, int index);
Id idAt(lua_State* thread, int index);

/// Pushes a list of Elements. A field or a method used on the list acts on each Element.
void pushList(lua_State* thread, const std::vector<Id>& ids);

void pushVector(lua_State* thread, Vec2 vector);

/// Pushes a table that describes a tile of `map`, or nil for an empty cell.
void pushTile(lua_State* thread, const Element& map, PlacedTile placed);

/// Pushes a table with `shape`, `point`, `normal` and `impulse`, and on a TileMap `cell` and `tile`.
void pushTouch(lua_State* thread, const Touch& touch);

void pushValue(lua_State* thread, const PropertyInfo& property, const Value& value);
Value valueAt(lua_State* thread, int index, const PropertyInfo& property);

/// The type that a custom property would need to hold the value at `index`.
CustomType customTypeAt(lua_State* thread, int index);

// These readers throw unless the numbers are finite.
double numberAt(lua_State* thread, int index);
Vec2 vectorAt(lua_State* thread, int index);

/// Reads a point given as a vector or as two numbers, and advances `index` past it.
Vec2 takePoint(lua_State* thread, int& index);
std::string_view textAt(lua_State* thread, int index);

/// Counts memory that is taken outside Lua.
void charge(lua_State* thread, std::size_t bytes);

/// Registers a metatable that scripts can neither see nor replace.
void defineType(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> methods);

void openValues(lua_State* lua);

} // namespace orb::script
