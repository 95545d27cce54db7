#pragma once

#include "engine/base/result.h"
#include "engine/model/elements/element_class.h"

namespace orb {

/// Parses a field of a Class from the text typed in a table. A blank `value` gives the type's default.
Result<ElementClass::Field> fieldFrom(const std::string& name, CustomType type, const std::string& value,
                                      const std::string& choices);
/// Fails unless each Class, and each field within a Class, has a unique name that is not blank.
Result<> checkNames(const Classes& classes);

/// Merges the edited Classes, `mine`, with `onDisk`, taking `seen` as their common base. Each of `mine` is
/// paired with its name in `seen`, which is blank for a new Class. Where both sides changed a Class, `mine`
/// wins and the name is added to `contested`.
Classes mergeClasses(const Classes& seen, const std::vector<std::pair<std::string, ElementClass>>& mine,
                     const Classes& onDisk, std::vector<std::string>& contested);

} // namespace orb
