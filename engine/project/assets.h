#pragma once

#include "engine/model/world.h"
#include "engine/project/files.h"

namespace orb {

/// The file at `relative` below `folder`, or one whose path differs only in letter case.
std::optional<fs::path> findIgnoringCase(const fs::path& folder, const fs::path& relative);

struct Asset {
    fs::path file;
    bool isBuiltIn = false;
    bool differsInCase = false;
};

/// Finds the files that a world's paths name.
struct Assets {
    fs::path root; ///< Blank for a world that has never been saved.
    fs::path builtIn;

    bool operator==(const Assets&) const = default;

    std::optional<Asset> find(std::string_view path) const;

    /// How a world should name a file: relative to the root or the built-in folder where it can.
    std::string pathTo(const fs::path& file) const;
};

/// The paths that the world uses, each once.
std::set<std::string> assetPathsOf(const World& world);

/// Old paths, and what to put in their place.
using PathChanges = std::map<std::string, std::string>;

/// What must change for a world that is saved elsewhere to find the same files.
PathChanges changesForMove(const World& world, const Assets& from, const Assets& to);

/// The Elements that use the old paths, with the new ones in their place.
std::vector<Element> withPathsChanged(const World& world, const PathChanges& changes);

} // namespace orb
