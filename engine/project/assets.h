#pragma once

#include "engine/model/world/world.h"
#include "engine/platform/files.h"

#include <functional>

namespace orb {

/// The file at `relative` below `folder`, or one whose path differs only in letter case.
std::optional<fs::path> findIgnoringCase(const fs::path& folder, const fs::path& relative);
/// Finds the file or folder at `relative` below `folder`, ignoring letter case.
std::optional<fs::path> entryIgnoringCase(const fs::path& folder, const fs::path& relative);

struct Asset {
    fs::path file;
    bool isBuiltIn = false;
    bool differsInCase = false;
};

/// A path that starts with this names a built-in file, even if the project has one of the same name.
inline constexpr std::string_view builtInPrefix = "built-in/";

std::string builtInPath(std::string_view path);
std::string_view withoutBuiltInPrefix(std::string_view path);

/// Finds the files that a world's paths name.
struct Assets {
    fs::path root; ///< Blank for a world that has never been saved.
    fs::path builtIn;

    bool operator==(const Assets&) const = default;

    std::optional<Asset> find(std::string_view path) const;

    /// Whether the asset is built in, or lies under the root. A link under the root counts as inside.
    bool holds(const Asset& asset) const { return asset.isBuiltIn || pathWithin(root, asset.file); }

    /// How a world should name a file: relative to the root or the built-in folder where it can.
    std::string pathTo(const fs::path& file) const;
};

/// The paths of the images that the world's Sprites show, each once.
std::set<std::string> texturePathsOf(const World& world);

/// The files that the Element's attachments name.
std::set<std::string> attachedPathsOf(const Element& element);

/// The values of the Text properties of a world and its Classes, which a script may use as paths or Names.
std::set<std::string> textPropertiesOf(const World& world);

/// Returns the replacement for a path.
using PathMap = std::function<std::string(const std::string&)>;

/// Wraps `map` so that it is called only once for each path.
PathMap cached(PathMap map);

/// Maps the paths of a world that is saved elsewhere, so that they find the same files. Built-in and missing
/// files keep their paths.
PathMap rebasing(const Assets& from, const Assets& to);

/// Returns the Element with its paths mapped, or nothing if no path changes.
std::optional<Element> withPathsMapped(const Element& element, const PathMap& map);

/// Returns the replacement for an Element, or nothing to keep the Element as it is.
using ElementMap = std::function<std::optional<Element>(const Element&)>;
/// Applies `map` to every Element. Returns whether any Element changed.
bool mapElements(World& world, const ElementMap& map);

/// Maps the paths of all the world's Elements and shared Layers. Returns whether any path changed.
bool mapPaths(World& world, const PathMap& map);
bool mapPaths(WorldSettings& settings, const PathMap& map);

} // namespace orb
