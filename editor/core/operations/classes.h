#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// A field of a Class as it is typed in a table. A blank `value` is the type's default.
Result<ElementClass::Field> fieldFrom(const std::string& name, CustomType type, const std::string& value,
                                      const std::string& choices);
/// That each Class, and each field within one, has a name of its own.
Result<> checkNames(const Classes& classes);

/// What has been renamed of a Class that existed before.
struct ClassRenames {
    std::string name;
    std::map<std::string, std::string> fields;
};

/// By their old names. Members of prefabs are left to those.
void followClassRenames(Transaction& edit, const std::map<std::string, ClassRenames>& renames);

} // namespace orb
