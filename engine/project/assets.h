#pragma once

#include "engine/model/world.h"
#include "engine/project/files.h"

#include <functional>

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

/// The paths of the images that the world uses, each once.
std::set<std::string> assetPathsOf(const World& world);

/// Gives the path to put in place of another.
using PathMap = std::function<std::string(const std::string&)>;

/// Asks `map` only once for each path.
PathMap cached(PathMap map);

/// For a world that is saved elsewhere, and should find the same files. What is built in or
/// missing keeps its path.
PathMap rebasing(const Assets& from, const Assets& to);

/// The Element with its paths mapped, if that changes any.
std::optional<Element> withPathsMapped(const Element& element, const PathMap& map);

/// Maps the paths of all its Elements and shared Layers, and says whether any changed.
bool mapPaths(World& world, const PathMap& map);
bool mapPaths(WorldSettings& settings, const PathMap& map);

} // namespace orb
