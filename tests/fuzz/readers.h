#pragma once

#include <map>
#include <string>

namespace orb::test {

/// Takes any bytes, and throws if the reader breaks one of its promises.
using ReaderTrial = void (*)(const std::string& bytes);

/// By name. A folder of that name in `seeds` has files to start from.
const std::map<std::string, ReaderTrial>& readerTrials();

} // namespace orb::test
