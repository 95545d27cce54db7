#include "engine/project/assets.h"

#include "engine/model/values/text.h"

namespace orb {
namespace {

/// Of several matches, returns the first by name, so that the file system's order does not matter.
std::optional<fs::path> childIgnoringCase(const fs::path& folder, const fs::path& name) {
    if (existsAsSpelled(folder / name)) {
        return folder / name;
    }
    std::error_code error;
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
        if (property.kind != ValueKind::Image && property.kind != ValueKind::Tileset) {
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

Instance withPathsMapped(Instance instance, const PathMap& map) {
    const auto replace = [&](std::string& path) { path = path.empty() ? path : map(path); };
    replace(instance.file);
    for (Member& member : instance.members) {
        for (auto& [name, value] : member.markup.attributes) {
            if (equalsIgnoringCase(name, "Texture") || equalsIgnoringCase(name, "Tileset")) {
                replace(value);
            }
        }
        for (AttachmentOverride& given : member.attachments) {
            given.mapValues([&](Attachment& attachment) { mapAssetPaths(attachment, map); });
        }
        for (Event& event : member.events) {
            replace(event.file);
        }
    }
    return instance;
}

std::string rebased(const std::string& path, const Assets& from, const Assets& to) {
    const std::optional<Asset> asset = from == to ? std::nullopt : from.find(path);
    const bool moves =
        asset && !asset->isBuiltIn && (fs::path(path).is_absolute() || !isSameFile(to.find(path), *asset));
    return moves ? to.pathTo(asset->file) : path;
}

} // namespace

std::optional<fs::path> entryIgnoringCase(const fs::path& folder, const fs::path& relative) {
    std::optional<fs::path> found = relative.is_absolute() ? relative.root_path() : folder;
    for (const fs::path& name : relative.is_absolute() ? relative.relative_path() : relative) {
        found = found ? childIgnoringCase(*found, name) : found;
    }
    return found;
}

std::optional<fs::path> findIgnoringCase(const fs::path& folder, const fs::path& relative) {
    const std::optional<fs::path> found = entryIgnoringCase(folder, relative);
    return found && isFile(*found) ? found : std::nullopt;
}

std::string builtInPath(std::string_view path) {
    return std::string(builtInPrefix).append(path);
}

std::string_view withoutBuiltInPrefix(std::string_view path) {
    return path.substr(path.starts_with(builtInPrefix) ? builtInPrefix.size() : 0);
}

std::optional<Asset> Assets::find(std::string_view path) const {
    // An import finds its images before it makes its folder, and ".." leads nowhere from a folder that is not
    // there.
    const bool leavesUnmadeRoot = path.starts_with("..") && !root.empty() && !isFolder(root);
    const fs::path given = leavesUnmadeRoot ? (root / path).lexically_normal() : fs::path(path);
    if (!root.empty() || given.is_absolute()) {
        if (const std::optional<fs::path> file = findIgnoringCase(root, given)) {
            return Asset{*file, false, *file != root / given};
        }
    }
    const fs::path own = withoutBuiltInPrefix(path);
    if (!builtIn.empty() && pathWithin(builtIn, builtIn / own)) {
        if (const std::optional<fs::path> file = findIgnoringCase(builtIn, own)) {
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
    for (const std::string_view folder : {"images", "parts", "prefabs", "sounds", "tilesets"}) {
        if (const std::optional<fs::path> within = pathWithin(resolved(builtIn / folder), real)) {
            const std::string path = (folder / *within).generic_string();
            // A project's prefab or tileset replaces the built-in one of that name, but a project's image or
            // sound is a different one.
            const bool isReplaceable = folder != "images" && folder != "sounds";
            return isReplaceable || isSameFile(find(path), {real}) ? path : builtInPath(path);
        }
    }
    return pathFrom(root, real);
}

std::set<std::string> texturePathsOf(const World& world) {
    std::set<std::string> paths;
    for (const ElementPtr& element : world.elements()) {
        if (const auto* sprite = std::get_if<Sprite>(&element->data);
            sprite != nullptr && !sprite->texture.empty()) {
            paths.insert(sprite->texture);
        }
    }
    return paths;
}

std::set<std::string> textPropertiesOf(const World& world) {
    std::set<std::string> texts;
    for (const ElementPtr& element : world.elements()) {
        for (const CustomProperty& property : allPropertiesOf(world.settings.classes.get(), *element)) {
            if (const auto* text = std::get_if<std::string>(&property.value)) {
                texts.insert(*text);
            }
        }
    }
    return texts;
}

PathMap rebasing(const Assets& from, const Assets& to) {
    return cached([from, to](const std::string& path) { return rebased(path, from, to); });
}

std::optional<Element> withPathsMapped(const Element& element, const PathMap& map) {
    std::optional<Element> changed;
    forEachAssetPath(element, [&](const Property<Element>& property, const std::string& path) {
        if (std::string mapped = map(path); mapped != path) {
            if (!changed) {
                changed = element;
            }
            property.set(*changed, mapped);
        }
    });
    for (std::size_t i = 0; i < element.events.size(); ++i) {
        const std::string& path = element.events[i].file;
        if (std::string mapped = path.empty() ? path : map(path); mapped != path) {
            if (!changed) {
                changed = element;
            }
            changed->events[i].file = std::move(mapped);
        }
    }
    Attachments attachments = element.attachments;
    std::ranges::for_each(attachments, [&](Attachment& attachment) { mapAssetPaths(attachment, map); });
    if (attachments != element.attachments) {
        changed = changed.value_or(element);
        changed->attachments = std::move(attachments);
    }
    return changed;
}

std::set<std::string> attachedPathsOf(const Element& element) {
    std::set<std::string> paths;
    for (Attachment attachment : element.attachments) {
        mapAssetPaths(attachment, [&](const std::string& path) { return *paths.insert(path).first; });
    }
    return paths;
}

bool mapPaths(WorldSettings& settings, const PathMap& map) {
    bool hasChanged = false;
    const auto replace = [&](std::string& path) {
        hasChanged = (!path.empty() && std::exchange(path, map(path)) != path) || hasChanged;
    };
    replace(settings.music);
    for (Material& material : settings.physics.materials) {
        replace(material.sound);
    }
    for (Layer& layer : settings.layers) {
        replace(layer.file);
        for (const RopePtr& rope : layer.recipesOfType<Rope>()) {
            Rope mapped = *rope;
            mapped.texture = rope->texture.empty() ? "" : map(rope->texture);
            if (mapped != *rope) {
                layer.recipes[rope->id] = std::make_shared<const Rope>(std::move(mapped));
                hasChanged = true;
            }
        }
        for (const InstancePtr& instance : layer.recipesOfType<Instance>()) {
            if (Instance mapped = withPathsMapped(*instance, map); mapped != *instance) {
                layer.recipes[instance->id] = std::make_shared<const Instance>(std::move(mapped));
                hasChanged = true;
            }
        }
    }
    return hasChanged;
}

bool mapElements(World& world, const ElementMap& map) {
    std::vector<Element> changed;
    for (const ElementPtr& element : world.elements()) {
        if (std::optional<Element> mapped = map(*element)) {
            changed.push_back(std::move(*mapped));
        }
    }
    for (Element& element : changed) {
        world.put(std::move(element));
    }
    return !changed.empty();
}

bool mapPaths(World& world, const PathMap& map) {
    const bool haveElementsChanged =
        mapElements(world, [&](const Element& each) { return withPathsMapped(each, map); });
    return mapPaths(world.settings, map) || haveElementsChanged;
}

PathMap cached(PathMap map) {
    return [map = std::move(map), known = std::make_shared<std::unordered_map<std::string, std::string>>()](
               const std::string& path) {
        const auto [entry, isNew] = known->try_emplace(path);
        if (isNew) {
            entry->second = map(path);
        }
        return entry->second;
    };
}

} // namespace orb
