#include "engine/project/scripts.h"

#include "engine/model/text.h"

namespace orb {

namespace {

/// The text that each such call is given, where that is spelled out.
std::vector<std::string_view> argumentsOf(std::string_view call, std::string_view code) {
    std::vector<std::string_view> names;
    for (std::size_t at = code.find(call); at != std::string_view::npos; at = code.find(call, at + 1)) {
        const std::size_t quote = code.find_first_not_of(" \t(", at + call.size());
        if (quote != std::string_view::npos && (code[quote] == '"' || code[quote] == '\'')) {
            const std::string_view rest = code.substr(quote + 1, 256);
            names.push_back(rest.substr(0, rest.find(code[quote])));
        }
    }
    return names;
}

class ScriptFinder {
public:
    explicit ScriptFinder(const Assets& assets) : assets_(assets) {}

    /// A file, or else some code.
    void visit(const std::string& path, const std::string& code = {}) {
        const Result<Asset> asset =
            path.empty() || paths.contains(path) ? failure("") : findScript(assets_, path);
        if (asset) {
            paths.insert(path);
        }
        const std::string text = asset ? readFile(asset->file).value_or("") : code;
        for (const std::string_view prefab : argumentsOf(":spawn", text)) {
            spawned.emplace(prefab);
        }
        for (const std::string_view name : argumentsOf("require", text)) {
            if (names_.emplace(name).second) {
                visit(pathOfModule(assets_, name).value_or(""));
            }
        }
    }

    void visit(const World& world) {
        for (const ElementPtr& element : world.elements()) {
            for (const Event& event : element->events) {
                visit(event.file, event.code);
            }
        }
    }

    std::set<std::string> paths;
    std::set<std::string> spawned;

private:
    const Assets& assets_;
    std::set<std::string, std::less<>> names_;
};

} // namespace

Result<Asset> findScript(const Assets& assets, const std::string& path) {
    const std::optional<Asset> asset = Assets{assets.root, {}}.find(path);
    if (!asset) {
        return failure("the script {} is missing", inQuotes(path));
    }
    if (assets.root.empty() || !pathWithin(resolved(assets.root), resolved(asset->file))) {
        return failure("the script {} is outside the project", inQuotes(path));
    }
    return *asset;
}

Result<std::string> pathOfModule(const Assets& assets, std::string_view name) {
    std::string path(name.substr(0, name.size() - (name.ends_with(".lua") ? 4 : 0)));
    std::ranges::replace(path, '.', '/');
    for (const std::string& tried : {path + ".lua", "scripts/" + path + ".lua"}) {
        if (!path.starts_with('/') && path.find('\0') == std::string::npos && findScript(assets, tried)) {
            return tried;
        }
    }
    return failure("the project has no module {}: neither {} nor the same in scripts/", inQuotes(name),
                   inQuotes(path + ".lua"));
}

std::set<std::string> scriptPathsOf(const World& world, const Assets& assets) {
    ScriptFinder finder(assets);
    finder.visit(world);
    return std::move(finder.paths);
}

std::set<std::string> spawnedPathsOf(const World& world, const Assets& assets) {
    ScriptFinder finder(assets);
    finder.visit(world);
    return std::move(finder.spawned);
}

std::set<std::string> scriptPathsOf(const std::string& path, const Assets& assets) {
    ScriptFinder finder(assets);
    finder.visit(path);
    return std::move(finder.paths);
}

} // namespace orb
