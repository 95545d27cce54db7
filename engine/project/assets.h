#pragma once

#include "engine/model/world/world.h"
#include "engine/platform/files.h"

#include <functional>

namespace orb {

/// The file at `relative` below `folder`, or one whose path differs only in letter case.
std::optional<fs::path> findIgnoringCase(const fs::path& folder, const fs::path& relative);
/// The same for a file or a folder.
std::optional<fs::path> entryIgnoringCase(const fs::path& folder, const fs::path& relative);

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

    /// Whether it is built in, or reached from the root without leaving it. A link there counts as within.
    bool holds(const Asset& asset) const { return asset.isBuiltIn || pathWithin(root, asset.file); }

    /// How a world should name a file: relative to the root or the built-in folder where it can.
    std::string pathTo(const fs::path& file) const;
};

/// The paths of the images that the world uses, each once.
std::set<std::string> assetPathsOf(const World& world);

/// The values of its Text properties and of its Classes', which a script may use as paths or Names.
std::set<std::string> textPropertiesOf(const World& world);

/// Gives the path to put in place of another.
using PathMap = std::function<std::string(const std::string&)>;

/// Asks `map` only once for each path.
PathMap cached(PathMap map);

/// For a world that is saved elsewhere, and should find the same files. What is built in or
/// missing keeps its path.
PathMap rebasing(const Assets& from, const Assets& to);

/// The Element with its paths mapped, if that changes any.
std::optional<Element> withPathsMapped(const Element& element, const PathMap& map);

/// Gives the Element to put in place of another, or none if it stays as it is.
using ElementMap = std::function<std::optional<Element>(const Element&)>;
/// Says whether any changed.
bool mapElements(World& world, const ElementMap& map);

/// Maps the paths of all its Elements and shared Layers, and says whether any changed.
bool mapPaths(World& world, const PathMap& map);
bool mapPaths(WorldSettings& settings, const PathMap& map);

} // namespace orb
