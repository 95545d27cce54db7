#pragma once

#include "engine/base/result.h"
#include "engine/model/elements/element_class.h"

namespace orb {

/// A field of a Class as it is typed in a table. A blank `value` is the type's default.
Result<ElementClass::Field> fieldFrom(const std::string& name, CustomType type, const std::string& value,
                                      const std::string& choices);
/// That each Class, and each field within one, has a name of its own.
Result<> checkNames(const Classes& classes);

/// Takes in what something else has done to the Classes that were `seen`, beside the changes that made
/// `mine`. `mine` are by the names that they had then, with a blank one for each that is new. Where both have
/// changed one Class, mine is kept, and `contested` gets its name.
Classes mergeClasses(const Classes& seen, const std::vector<std::pair<std::string, ElementClass>>& mine,
                     const Classes& onDisk, std::vector<std::string>& contested);

} // namespace orb
