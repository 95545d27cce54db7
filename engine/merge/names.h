#pragma once

#include "engine/merge/records.h"

#include <functional>

/// Resolves name clashes between the two sides of a merge, and follows renames made by either side.
namespace orb::merge {

/// The Materials that a side has renamed, with nothing else about them changed, while `other` kept the old
/// name.
std::map<std::string, std::string> materialRenamesOf(const Records& base, const Records& side,
                                                     const Records& other);

/// New names for the Materials of THEIRS that are new, where OURS has another new one of that name.
std::map<std::string, std::string> materialsToSetApart(const Records& base, const Records& ours,
                                                       const Records& theirs);

/// Separates entries that both sides have added. Two Constraints between the same Bodies both stay if they
/// differ in Type or Name. Of two Fractures of one Body, ours stays, with a conflict.
void setEntriesApart(const Records& base, const Records& ours, Records& theirs,
                     std::vector<std::string>& conflicts);

/// Whether the project has the file, or the Class, that a field names. During a merge, git has OURS checked
/// out.
using Exists = std::function<bool(const std::string& field, const std::string& value)>;

/// Adds a conflict for each file or Class that one side seems to have renamed while the other side added a
/// use of the old name.
void findUsesOfOldNames(const Records& base, const Records& ours, const Records& theirs, const Exists& exists,
                        std::vector<std::string>& conflicts);

/// Puts Names back in the fields that have a `bodyMark`. If two merged Bodies share such a Name, their Body
/// gets a number after the Name. The rename is a note, or a conflict if a script spells out the Name.
void spellBodyNames(Records& merged, const Records& ours, const Records& theirs,
                    std::vector<std::string>& notes, std::vector<std::string>& conflicts);

} // namespace orb::merge
