#pragma once

#include "editor/core/document/transaction.h"

/// Groups, which are no more than the paths that items have.
namespace orb {

/// Puts their items, and the Joints and Pieces that belong with them, in a new Group called "`stem` 1" or so.
/// Returns all that is in it.
Ids group(Transaction& edit, const Ids& roots, const std::string& stem = "Group");
/// Dissolves the outermost Groups that they cover.
void ungroup(Transaction& edit, const Ids& roots);
void renameGroup(Transaction& edit, Id space, const std::string& path, const std::string& name);
/// Moves them into a Group, or out of all for a blank path. The Groups that they cover go along.
void moveToGroup(Transaction& edit, const Ids& roots, const std::string& path);

/// The path of the innermost Group of which these are only a part.
std::string groupRound(const World& world, const Ids& roots);
/// What is left of a path within a Group. One that is not within it stays as it is.
std::string pathWithinGroup(const std::string& path, const std::string& group);

/// The outermost Groups that some items cover.
struct WholeGroups {
    std::string outer; ///< What they are all within.
    std::set<std::string> paths;
};

WholeGroups wholeGroupsOf(const World& world, const Ids& roots);
/// Renames those Groups in the copies, if other items have the names.
void separateGroups(Transaction& edit, const Ids& copies, const WholeGroups& groups);

} // namespace orb
