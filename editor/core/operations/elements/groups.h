#pragma once

#include "editor/core/document/transaction.h"

/// Operations on Groups. A Group exists only as the `group` path that its items share.
namespace orb {

/// Puts the items of `roots`, with their Joints and Pieces, in a new Group named `stem` plus a number.
/// Returns the Group's items.
Ids group(Transaction& edit, const Ids& roots, const std::string& stem = "Group");
/// Dissolves the outermost Groups that `roots` cover.
void ungroup(Transaction& edit, const Ids& roots);
void renameGroup(Transaction& edit, Id space, const std::string& path, const std::string& name);
/// Moves `roots` into the Group at `path`, or out of all Groups if `path` is blank. A Group that `roots`
/// cover moves as a whole.
void moveToGroup(Transaction& edit, const Ids& roots, const std::string& path);

/// Returns the path of the innermost Group that holds all of `roots` and other items too.
std::string enclosingGroup(const World& world, const Ids& roots);
/// Returns `path` relative to `group`. A path outside `group` is returned unchanged.
std::string pathWithinGroup(const std::string& path, const std::string& group);

/// The outermost Groups that some items cover.
struct WholeGroups {
    std::string outer; ///< The path of the Group that contains all of `paths`.
    std::set<std::string> paths;
};

WholeGroups wholeGroupsOf(const World& world, const Ids& roots);
/// Renames each of `groups` in `copies`, if other items already use the Group's name.
void separateGroups(Transaction& edit, const Ids& copies, const WholeGroups& groups);

} // namespace orb
