#pragma once

#include "engine/script/machine.h"

/// What both Wires and Lua calls do to a run. A function that cannot do it throws.
namespace orb::script {

/// Starts or stops the Behaviours, Emitters and Sounds of an Element and of all below it, and its motors.
void setRunning(Machine& machine, Id root, bool isRunning);
/// Whether any of what `setRunning` acts on is running.
bool isRunning(Machine& machine, Id root);

/// Breaks an Element as a hard hit would: its Pieces come, OnBreak runs, and it is released.
void shatter(Machine& machine, Id id);

/// Plays a Clip on each Sprite at or below `root` that has it. Returns false if none has.
bool playClip(Machine& machine, Id root, const std::string& name, bool restarts);

/// Sets off the Emitters at or below `root` that have that name, or all of them if it is blank.
void emitBursts(Machine& machine, Id root, const std::string& name, std::optional<int> count);

void setCounter(Machine& machine, const std::string& name, double value);

/// Has the run go on to a world after this step. A blank path starts the present one again.
void requestWorld(Machine& machine, const std::string& path);

/// Adds a copy of a prefab. Returns its items, Bodies first. Defined in spawn_call.cpp.
std::vector<Id> spawnPrefab(lua_State* thread, Id space, const std::string& path, Vec2 position,
                            double angle);

} // namespace orb::script
