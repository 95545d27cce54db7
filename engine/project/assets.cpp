#include "engine/project/assets.h"

#include "engine/model/text.h"

namespace orb {
namespace {

/// The first by name, so that the answer does not depend on the file system's order.
std::optional<fs::path> entryIgnoringCase(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }
    std::optional<fs::path> best;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
         entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path candidate = folder / entry->path().filename();
        if (equalsIgnoringCase(candidate.filename().string(), name.string()) &&
            (!best || candidate < *best)) {
            best = candidate;
        }
    }
    return best;
}

template <class Visit>
void forEachAssetPath(const Element& element, const Visit& visit) {
    for (const Property<Element>& property : tableOf(element)) {
        if (property.kind != ValueKind::Image) {
            continue;
        }
        if (const auto path = std::get<std::string>(property.get(element)); !path.empty()) {
            visit(property, path);
        }
    }
}

bool isSameFile(const std::optional<Asset>& a, const Asset& b) {
    return a && resolved(a->file) == resolved(b.file);
}

} // namespace

std::optional<fs::path> findIgnoringCase(const fs::path& folder, const fs::path& relative) {
    std::optional<fs::path> found = folder;
    for (const fs::path& name : relative) {
        found = found ? entryIgnoringCase(*found, name) : found;
    }
    return found && isFile(*found) ? found : std::nullopt;
}

std::optional<Asset> Assets::find(std::string_view path) const {
    const fs::path given(path);
    if (!root.empty() || given.is_absolute()) {
        if (const std::optional<fs::path> file = findIgnoringCase(root, given)) {
            return Asset{*file, false, *file != root / given};
        }
    }
    if (pathWithin(builtIn, builtIn / given)) {
        if (const std::optional<fs::path> file = findIgnoringCase(builtIn, given)) {
            return Asset{*file, true};
        }
    }
    return std::nullopt;
}

std::string Assets::pathTo(const fs::path& file) const {
    if (const std::optional<fs::path> within = pathWithin(root, file)) {
        return within->generic_string();
    }
    const fs::path real = resolved(file);
    if (const std::optional<fs::path> image = pathWithin(resolved(builtIn / "images"), real)) {
        const std::string path = ("images" / *image).generic_string();
        if (isSameFile(find(path), {real})) {
            return path;
        }
    }
    return (root.empty() ? real : real.lexically_relative(root)).generic_string();
}

std::set<std::string> assetPathsOf(const World& world) {
    std::set<std::string> paths;
    for (const ElementPtr& element : world.elements()) {
        forEachAssetPath(
            *element, [&](const PropertyInfo& /*property*/, const std::string& path) { paths.insert(path); });
    }
    return paths;
}

PathChanges changesForMove(const World& world, const Assets& from, const Assets& to) {
    PathChanges changes;
    if (from == to) {
        return changes;
    }
    for (const std::string& path : assetPathsOf(world)) {
        const std::optional<Asset> asset = from.find(path);
        if (asset && !asset->isBuiltIn &&
            (fs::path(path).is_absolute() || !isSameFile(to.find(path), *asset))) {
            changes[path] = to.pathTo(asset->file);
        }
    }
    return changes;
}

std::vector<Element> withPathsChanged(const World& world, const PathChanges& changes) {
    std::vector<Element> changed;
    for (const ElementPtr& element : world.elements()) {
        forEachAssetPath(*element, [&](const Property<Element>& property, const std::string& path) {
            const auto change = changes.find(path);
            if (change == changes.end() || change->second == path) {
                return;
            }
            if (changed.empty() || changed.back().id != element->id) {
                changed.push_back(*element);
            }
            property.set(changed.back(), change->second);
        });
    }
    return changed;
}

} // namespace orb
