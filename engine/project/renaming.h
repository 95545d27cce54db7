#pragma once

#include "engine/project/assets.h"

/// A rename reaches all that uses the old name: in the files of a project, and in the worlds that are open.
namespace orb {

/// The new name of an existing Class, and the new names of its properties.
struct ClassRename {
    std::string name;
    std::map<std::string, std::string> fields; ///< New property names, by old name.
};

struct Renaming {
    /// Maps file paths. It is also called for every Text property and every string of a script. For a string
    /// that more is joined to, it is called with the leading folder, last slash included.
    PathMap paths = [](const std::string& path) { return path; };
    std::map<std::string, ClassRename> classes; ///< Keyed by the old Class name.
    /// The property renames that are safe to apply to scripts.
    std::map<std::string, std::string> scriptFields;

    /// The new name of a property of that Class.
    const std::string& fieldOf(const std::string& className, const std::string& field) const;
    std::string classOf(const std::string& className) const;
    /// A Behaviour's Type follows the name of its file.
    std::string behaviourOf(const std::string& type) const;
    std::string code(const std::string& lua) const;

    /// Returns the Element with the renames applied, or nothing if it does not change.
    std::optional<Element> element(const Element& original) const;
    /// `applyTo` returns whether anything changed.
    bool applyTo(WorldSettings& settings) const;
    bool applyTo(World& world) const;
};

} // namespace orb
