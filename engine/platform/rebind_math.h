#pragma once

namespace orb {

/// Has Box2D and Lua call this library's own sines, powers and logarithms, which give the same bits on every
/// processor. A program gets that from the linker. A shared library would get it only by exporting those
/// functions, which would change the host program's own too.
void rebindMath();

} // namespace orb
