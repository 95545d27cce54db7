#pragma once

#include "engine/project/assets.h"

/// A rename reaches all that uses the old name: in the files of a project, and in the worlds that are open.
namespace orb {

/// What has been renamed of a Class that existed before.
struct ClassRename {
    std::string name;
    std::map<std::string, std::string> fields; ///< By their old names.
};

struct Renaming {
    /// For files. It is also asked about every Text property and every string of a script, and about the
    /// folder, with its last slash, that a string starts with if more is joined to it.
    PathMap paths = [](const std::string& path) { return path; };
    std::map<std::string, ClassRename> classes;      ///< By their old names.
    std::map<std::string, std::string> scriptFields; ///< The properties that scripts can safely follow.

    /// The new name of a property of that Class.
    const std::string& fieldOf(const std::string& className, const std::string& field) const;
    std::string classOf(const std::string& className) const;
    std::string code(const std::string& lua) const;

    /// None if nothing in it changes.
    std::optional<Element> element(const Element& original) const;
    /// These say whether anything changed.
    bool applyTo(WorldSettings& settings) const;
    bool applyTo(World& world) const;
};

} // namespace orb
