#include "engine/project/scripts.h"

#include "engine/model/values/text.h"
#include "engine/project/behaviour_files.h"

namespace orb {

namespace {

class ScriptFinder {
public:
    explicit ScriptFinder(const Assets& assets) : assets_(assets) {}

    std::vector<Script> findIn(const World& world) {
        for (const ElementPtr& element : world.elements()) {
            for (const Behaviour& behaviour : allOfType<Behaviour>(element->attachments)) {
                addFile(pathOfBehaviour(behaviour.type));
            }
            for (std::size_t i = 0; i < element->events.size(); ++i) {
                const Event& event = element->events[i];
                event.file.empty() ? void(scripts_.push_back({"", literalsOf(event.code), element->id, i}))
                                   : addFile(event.file);
            }
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
        for (std::size_t next = 0; next < scripts_.size(); ++next) {
            for (const Literal& literal : std::vector(scripts_[next].literals)) {
                if (literal.namesModule() && modules_.insert(literal.text).second) {
                    pathOfModule(assets_, literal.text).map([&](const std::string& path) { addFile(path); });
                }
            }
        }
        std::ranges::sort(scripts_, {},
                          [](const Script& each) { return std::tie(each.path, each.element, each.event); });
        return std::move(scripts_);
    }

private:
    void addFile(const std::string& path) {
        if (const Result<Asset> asset =
                paths_.insert(path).second ? findScript(assets_, path) : failure("")) {
            scripts_.push_back({path, literalsOf(readFile(asset->file).value_or(""))});
        }
    }

    const Assets& assets_;
    std::vector<Script> scripts_;
    std::set<std::string> paths_;
    std::set<std::string> modules_;
};

} // namespace

Result<Asset> findScript(const Assets& assets, const std::string& path) {
    const std::optional<Asset> asset =
        Assets{assets.root, path.starts_with(behaviourFolder) && path.find("..") == std::string::npos
                                ? assets.builtIn
                                : ""}
            .find(path);
    if (!asset) {
        return failure("the script {} is missing", inQuotes(path));
    }
    if (!asset->isBuiltIn &&
        (assets.root.empty() || !pathWithin(resolved(assets.root), resolved(asset->file)))) {
        return failure("the script {} is outside the project", inQuotes(path));
    }
    return *asset;
}

std::vector<std::string> placesOfModule(std::string_view name) {
    const bool hasSuffix = name.ends_with(".lua");
    std::string path(name.substr(0, name.size() - (hasSuffix ? 4 : 0)));
    std::ranges::replace(path, '.', '/');
    std::vector<std::string> places{path + ".lua", "scripts/" + path + ".lua"};
    if (hasSuffix && places.front() != name) {
        places.emplace_back(name); // The only way to name a file that has a dot in its name.
    }
    return places;
}

Result<std::string> pathOfModule(const Assets& assets, std::string_view name) {
    const std::vector<std::string> places = placesOfModule(name);
    for (const std::string& tried : places) {
        if (!tried.starts_with('/') && tried.find('\0') == std::string::npos && findScript(assets, tried)) {
            return tried;
        }
    }
    return failure("the project has no module {}: there is no file {} or {}", inQuotes(name),
                   inQuotes(places[0]), inQuotes(places[1]));
}

std::vector<Script> scriptsOf(const World& world, const Assets& assets) {
    return ScriptFinder(assets).findIn(world);
}

std::set<std::string> scriptPathsOf(const World& world, const Assets& assets) {
    std::set<std::string> paths;
    std::ranges::transform(scriptsOf(world, assets), std::inserter(paths, paths.end()), &Script::path);
    paths.erase("");
    return paths;
}

} // namespace orb
