#include "engine/project/registry.h"

#include "engine/project/fonts.h"

namespace orb {

namespace {

template <class Entry>
const Entry* findNamed(const std::vector<Entry>& entries, std::string_view name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &*found;
}

/// A File is looked for beside its registry, and then from the root.
std::optional<Asset> findRegistered(const Assets& assets, std::string_view registry,
                                    const std::string& file) {
    if (file.empty()) {
        return std::nullopt;
    }
    const std::optional<Asset> beside =
        assets.find((fs::path(registry).parent_path() / file).lexically_normal().generic_string());
    return beside ? beside : assets.find(file);
}

template <class Record>
std::vector<Registered<Record>> loadEntries(const Assets& assets, std::string_view path,
                                            std::vector<Record> (*read)(std::string_view, Problems&),
                                            Problems& problems) {
    std::vector<Registered<Record>> entries;
    // A built-in entry never takes a project's file that happens to have its file's name.
    for (const auto& [own, searched] : {std::pair(Assets{assets.root, {}}, assets),
                                        std::pair(Assets{{}, assets.builtIn}, Assets{{}, assets.builtIn})}) {
        const std::optional<Asset> registry = own.find(path);
        if (!registry) {
            continue;
        }
        Problems found;
        Result<std::string> bytes = readFile(registry->file);
        if (!bytes) {
            found.push_back({.severity = Severity::Warning, .message = bytes.error()});
        }
        for (const Record& record : bytes ? read(std::move(*bytes), found) : std::vector<Record>()) {
            if (findNamed(entries, record.name) == nullptr) {
                entries.push_back({record, findRegistered(searched, path, record.file), registry->isBuiltIn});
            }
        }
        for (Problem& problem : found) {
            problem.file = registry->file.string();
            problems.push_back(std::move(problem));
        }
    }
    return entries;
}

} // namespace

const ShaderEntry* Registry::shader(std::string_view name) const {
    return findNamed(shaders, name);
}

const FontEntry* Registry::font(std::string_view name) const {
    return findNamed(fonts, name);
}

Registry loadRegistry(const Assets& assets) {
    Registry registry;
    registry.shaders = loadEntries(assets, shaderRegistryPath, readShaderRegistry, registry.problems);
    registry.fonts = loadEntries(assets, fontRegistryPath, readFontRegistry, registry.problems);
    return registry;
}

std::vector<fs::path> filesOf(const Assets& assets, const Registry& registry) {
    std::vector<fs::path> files;
    if (!assets.root.empty()) {
        files = {assets.root / shaderRegistryPath, assets.root / fontRegistryPath};
        std::ranges::copy(fallbackFontsOf(assets), std::back_inserter(files));
    }
    const auto add = [&](const auto& entry) {
        if (entry.found) {
            files.push_back(entry.found->file);
        }
    };
    std::ranges::for_each(registry.shaders, add);
    std::ranges::for_each(registry.fonts, add);
    return files;
}

} // namespace orb
