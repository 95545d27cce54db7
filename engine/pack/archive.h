#pragma once

#include "engine/base/result.h"

#include <map>

namespace orb {

/// A zip archive of the files, by their paths. The one called `program` may be run. Equal files give equal
/// bytes.
Result<std::string> zipped(const std::map<std::string, std::string>& files, std::string_view program);

std::string gzipped(std::string_view bytes);

} // namespace orb
