#pragma once

#include "engine/merge/records.h"

#include <functional>

/// Keeps apart what two sides have given one name, and follows what one has renamed.
namespace orb::merge {

/// The Materials that a side has renamed, with nothing else about them changed, while `other` kept the old
/// name.
std::map<std::string, std::string> materialRenamesOf(const Records& base, const Records& side,
                                                     const Records& other);

/// New names for the Materials of THEIRS that are new, where OURS has another new one of that name.
std::map<std::string, std::string> materialsToSetApart(const Records& base, const Records& ours,
                                                       const Records& theirs);

/// Where both sides have added a Constraint between two Bodies, and they differ in Type or Name, both stay.
/// Where both have added a Fracture of one Body, ours stays, with a conflict.
void setEntriesApart(const Records& base, const Records& ours, Records& theirs,
                     std::vector<std::string>& conflicts);

/// Whether the project has the file, or the Class, that a field names. During a merge, git has OURS checked
/// out.
using Exists = std::function<bool(const std::string& field, const std::string& value)>;

/// A conflict for each file or Class that one side seems to have renamed while the other put it to a new use.
void findUsesOfOldNames(const Records& base, const Records& ours, const Records& theirs, const Exists& exists,
                        std::vector<std::string>& conflicts);

/// Puts Names back in the fields that have a `bodyMark`. If the merge has given such a Name to a second Body,
/// theirs gets a number after it. That is a note, or a conflict if a script spells out the Name.
void spellBodyNames(Records& merged, const Records& ours, const Records& theirs,
                    std::vector<std::string>& notes, std::vector<std::string>& conflicts);

} // namespace orb::merge
