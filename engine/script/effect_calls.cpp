#include "engine/model/world/tree.h"
#include "engine/script/acts.h"
#include "engine/script/fields.h"
#include "engine/script/values.h"

namespace orb::script {
namespace {

/// The options of `orb.playSound`.
struct SoundOrder {
    Sound sound;
    Id source = Id::None;
    bool loops = false;
};

void readSoundOption(lua_State* thread, SoundOrder& order) {
    const std::string_view name = lua_type(thread, -2) == LUA_TSTRING ? textAt(thread, -2) : "";
    if (name == "At") {
        order.source = idAt(thread, -1);
    } else if (name == "Loop") {
        order.loops = lua_toboolean(thread, -1) != 0;
    } else if (const Property<Sound>* property = findProperty(tableOf(order.sound), name);
               property != nullptr && property->kind == ValueKind::Number) {
        property->set(order.sound, valueAt(thread, -1, *property));
    } else {
        fail("{} is not one of At, Loop, Pan, Pitch, Range, Volume", inQuotes(name));
    }
}

int playSound(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.requireRun("orb.playSound");
    SoundOrder order{{.file = std::string(textAt(thread, 1))}};
    charge(thread, order.sound.file.size());
    if (!lua_isnoneornil(thread, 2)) {
        luaL_checktype(thread, 2, LUA_TTABLE);
        for (lua_pushnil(thread); lua_next(thread, 2) != 0; lua_pop(thread, 1)) {
            readSoundOption(thread, order);
        }
    }
    if (order.loops) {
        lua_pushinteger(thread,
                        static_cast<lua_Integer>(machine.sounds.startLoop(order.sound, order.source)));
        return 1;
    }
    Stage& stage = *machine.stage;
    const bool isPlaced = stage.structure().contains(order.source);
    machine.sounds.play(
        stage, order.sound,
        isPlaced ? std::optional(Spot{spaceOf(stage.structure(), order.source), stage.placeOf(order.source)})
                 : std::nullopt);
    return 0;
}

int stopSound(lua_State* thread) {
    Machine::of(thread).sounds.stopLoop(static_cast<std::uint64_t>(luaL_checkinteger(thread, 1)));
    return 0;
}

int shakeView(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.requireRun("orb.shake");
    machine.effects.shake(std::clamp(numberAt(thread, 1), 0.0, 1000.0),
                          lua_isnoneornil(thread, 2) ? Wire().seconds : numberAt(thread, 2), machine.time);
    return 0;
}

int playClipCall(lua_State* thread) {
    lua_pushboolean(thread, playClip(Machine::of(thread), idAt(thread, 1), std::string(textAt(thread, 2)),
                                     lua_toboolean(thread, 3) != 0)
                                ? 1
                                : 0);
    return 1;
}

int emitCall(lua_State* thread) {
    Machine::of(thread).requireRun("emit");
    const std::optional<int> count =
        lua_isnoneornil(thread, 3) ? std::nullopt
                                   : std::optional(static_cast<int>(
                                         std::clamp<double>(numberAt(thread, 3), 0, Emitter::mostParticles)));
    emitBursts(Machine::of(thread), idAt(thread, 1),
               std::string(lua_isnoneornil(thread, 2) ? "" : textAt(thread, 2)), count);
    return 0;
}

} // namespace

std::vector<ApiCall> effectCalls() {
    return {
        {"orb", "playSound", "path: string, options?: table", "integer?",
         "Plays a sound. The options are Volume, Pitch, Pan, Range, At (an Element) and Loop. A loop gives a "
         "number for stopSound.",
         guarded<playSound>},
        {"orb", "stopSound", "loop: integer", "", "Ends a loop. The end of the world does too.",
         guarded<stopSound>},
        {"orb", "shake", "pixels: number, seconds?: number", "", "Shakes the view.", guarded<shakeView>},
        {"Element", "playClip", "name: string, restarts?: boolean", "boolean",
         "Plays a Clip on each of its Sprites that has it. False if none has.", guarded<playClipCall>},
        {"Element", "emit", "name?: string, count?: integer", "",
         "Sets off a burst from its Emitters of that Name, or from all of them.", guarded<emitCall>},
    };
}

} // namespace orb::script
