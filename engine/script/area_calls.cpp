#include "engine/script/fields.h"

namespace orb::script {

namespace {

int setCenterOfAction(lua_State* thread) {
    Machine& machine = Machine::of(thread);
    machine.requireRun("orb.setCenterOfAction");
    int index = 1;
    const std::optional<Vec2> centre =
        lua_isnoneornil(thread, 1) ? std::nullopt : std::optional(limits::clamped(takePoint(thread, index)));
    if (Streamer* streamer = machine.stage->streamer()) {
        streamer->setCentre(centre);
    }
    return 0;
}

void pushArea(lua_State* thread, const AreaKey& key, const WorldSettings& settings) {
    lua_createtable(thread, 0, 4);
    lua_pushinteger(thread, key.cell.x);
    lua_setfield(thread, -2, "X");
    lua_pushinteger(thread, key.cell.y);
    lua_setfield(thread, -2, "Y");
    pushElement(thread, key.space);
    lua_setfield(thread, -2, "Space");
    lua_newtable(thread);
    for (const CustomProperty& custom : settings.propertiesOf(key.cell)) {
        pushValue(thread, *findProperty(tableOf(custom), "Value"), custom.value);
        lua_setfield(thread, -2, custom.name.c_str());
    }
    lua_setfield(thread, -2, "Properties");
}

int loadedAreas(lua_State* thread) {
    Stage& stage = *Machine::of(thread).stage;
    lua_newtable(thread);
    lua_Integer count = 0;
    for (const AreaKey& key : stage.loadedAreas()) {
        pushArea(thread, key, stage.structure().settings);
        lua_rawseti(thread, -2, ++count);
    }
    return 1;
}

} // namespace

std::vector<ApiCall> areaCalls() {
    return {
        {"orb", "setCenterOfAction", "x?: number, y?: number", "",
         "From the next step, Areas stream round this point of the camera's Layer. With no point, round the "
         "view again.",
         guarded<setCenterOfAction>},
        {"orb", "loadedAreas", "", "table",
         "The Areas in range that have content or properties. Each has X, Y, Space and Properties.",
         guarded<loadedAreas>},
    };
}

} // namespace orb::script
