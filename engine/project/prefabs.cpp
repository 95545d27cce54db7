#include "engine/project/prefabs.h"

#include "engine/model/values/text.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"

namespace orb {

namespace {

constexpr std::size_t deepestNesting = 32;

using PrefabPtr = std::shared_ptr<const Prefab>;

void note(Prefab& prefab, Severity severity, std::string message) {
    prefab.problems.push_back({.severity = severity, .message = std::move(message)});
}

/// Adds the problems of nested prefabs to `prefab`.
void takeInNested(Prefab& prefab) {
    std::set<const Prefab*> seen;
    for (const InstancePtr& instance : prefab.world->settings.layers.front().recipesOfType<Instance>()) {
        const Prefab& inner = *instance->prefab;
        prefab.fingerprint = prefab.fingerprint * 31 + inner.fingerprint;
        prefab.containsItself = prefab.containsItself || inner.containsItself;
        for (const Problem& problem : seen.insert(&inner).second ? inner.problems : Problems()) {
            if (std::ranges::find(prefab.problems, problem) == prefab.problems.end()) {
                prefab.problems.push_back(problem);
            }
        }
    }
    if (prefab.containsItself) {
        prefab.world.reset();
    }
}

class PrefabReader {
public:
    PrefabPtr get(const Assets& assets, const std::string& path) {
        PrefabPtr& known = known_[{assets.root, path}];
        if (!known) {
            known = std::make_shared<const Prefab>(read(assets, path));
        }
        return known;
    }

private:
    Prefab read(const Assets& assets, const std::string& path) {
        Prefab prefab;
        const std::optional<Asset> asset = path.empty() ? std::nullopt : assets.find(path);
        if (!asset) {
            note(prefab, Severity::Warning, fmt::format("the prefab {} is missing", inQuotes(path)));
            return prefab;
        }
        prefab.foundAt = asset->file.string();
        const fs::path file = resolved(asset->file);
        if (open_.contains(file) || open_.size() == deepestNesting) {
            note(prefab, Severity::Error,
                 open_.contains(file)
                     ? fmt::format("the prefab {} contains itself", inQuotes(path))
                     : fmt::format("prefabs are nested deeper than the limit of {}", deepestNesting));
            prefab.containsItself = true;
            return prefab;
        }
        if (asset->differsInCase) {
            note(prefab, Severity::Warning,
                 fmt::format("{} differs in letter case from the file", inQuotes(path)));
        }
        open_.insert(file);
        parse(prefab, assets, {asset->isBuiltIn ? assets.root : rootFolderOf(asset->file), assets.builtIn});
        open_.erase(file);
        return prefab;
    }

    /// A path is looked for from the prefab's `own` root first.
    void parse(Prefab& prefab, const Assets& host, const Assets& own) {
        Result<std::string> bytes = readFile(prefab.foundAt);
        if (!bytes) {
            prefab.problems.push_back({.message = bytes.error(), .file = prefab.foundAt});
            return;
        }
        prefab.fingerprint = std::hash<std::string>()(*bytes + host.root.string());
        const PathMap toHost = rebasing(own, host);
        Reading reading =
            readWorld(*bytes, [&](const std::string& inner) { return get(host, toHost(inner)); });
        if (reading.world && !reading.world->settings.isPrefab) {
            reading = {.problems = {{.message = "this is not a prefab: its root must be Prefab"}}};
        }
        for (Problem& problem : reading.problems) {
            problem.file = prefab.foundAt;
            prefab.problems.push_back(std::move(problem));
        }
        prefab.world = std::move(reading.world);
        if (prefab.world) {
            mapPaths(*prefab.world, toHost);
            prefab.world->settings.tilesets = tilesetsIn(host);
            prefab.world->settings.behaviours = behavioursIn(host);
            respellParameters(*prefab.world);
            takeInNested(prefab);
        }
    }

    std::map<std::pair<fs::path, std::string>, PrefabPtr> known_;
    std::set<fs::path> open_;
};

} // namespace

PrefabSource prefabsIn(const Assets& assets) {
    return [assets, reader = std::make_shared<PrefabReader>()](const std::string& path) {
        return reader->get(assets, path);
    };
}

std::set<std::string> prefabPathsOf(const World& world) {
    std::set<std::string> paths;
    for (std::vector<const World*> due{&world}; !due.empty();) {
        const World& holder = *due.back();
        due.pop_back();
        for (const Layer& layer : holder.settings.layers) {
            for (const InstancePtr& instance : layer.recipesOfType<Instance>()) {
                if (paths.insert(instance->file).second && instance->prefab->world) {
                    due.push_back(&*instance->prefab->world);
                }
            }
        }
    }
    return paths;
}

} // namespace orb
