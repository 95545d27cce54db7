#pragma once

#include "engine/model/streaming/parcel.h"
#include "engine/model/world/problem.h"

#include <tl/expected.hpp>

namespace orb {

/// Reads the file of an Area, for the Layer that has this WorldSpace and this StaticBody. `name` is what
/// errors in its scripts will call it.
tl::expected<Parcels, Problem> readAreaFile(std::string bytes, const std::string& name, Id space, Id ground);

} // namespace orb
