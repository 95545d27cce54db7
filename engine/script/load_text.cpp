#include "engine/script/load_text.h"

namespace orb::script {

bool loadText(lua_State* thread, std::string_view code, const std::string& name) {
    if (code.starts_with("\xFF\xFE") || code.starts_with("\xFE\xFF") || code.starts_with(LUA_SIGNATURE[0])) {
        lua_pushfstring(thread, "%s:1: this is not plain text: save the script as UTF-8", name.c_str());
        return false;
    }
    if (code.starts_with("\xEF\xBB\xBF")) {
        code.remove_prefix(3);
    }
    return luaL_loadbufferx(thread, code.data(), code.size(), ('=' + name).c_str(), "t") == LUA_OK;
}

} // namespace orb::script
