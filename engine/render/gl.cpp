#include "engine/render/gl.h"

#include <algorithm>
#include <array>

namespace orb {

bool loadGlFunctions(void* (*addressOf)(const char* name)) {
#define ORB_LOAD_GL_FUNCTION(Type, name) ((name) = reinterpret_cast<Type>(addressOf(#name))) != nullptr,
    static const std::array areFound{ORB_EACH_GL_FUNCTION(ORB_LOAD_GL_FUNCTION)};
#undef ORB_LOAD_GL_FUNCTION
    return std::ranges::count(areFound, false) == 0;
}

} // namespace orb
