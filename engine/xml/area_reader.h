#pragma once

#include "engine/model/streaming/parcel.h"
#include "engine/model/world/problem.h"

#include <tl/expected.hpp>

namespace orb {

/// Reads an Area's file into the Layer of `space` and `ground`. `name` is the file's name in script errors.
tl::expected<Parcels, Problem> readAreaFile(std::string_view bytes, const std::string& name, Id space,
                                            Id ground);

} // namespace orb
