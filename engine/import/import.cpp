#include "engine/import/import.h"

#include "engine/import/common/name_hints.h"
#include "engine/import/ldtk/project.h"
#include "engine/import/rube/scene.h"
#include "engine/import/tiled/map.h"
#include "engine/model/values/text.h"
#include "engine/project/project.h"

#include <fmt/format.h>

namespace orb {
namespace {

/// Another editor's format.
struct Importer {
    void (*read)(const std::string& bytes, const fs::path& file, importing::Builder& builder);
    std::string_view plural;          ///< The format's name in a file dialog.
    std::string_view extensions;      ///< With a space before and after each.
    std::string_view firstCharacters; ///< A file in the format starts with one of these.
    std::string_view key;             ///< It has this text too, unless its extension is this format's alone.
};

/// The first row that suits a file reads it.
constexpr std::array importers{
    Importer{importing::readLdtkProject, "LDtk projects", " .ldtk ", "{/", R"("defaultGridSize")"},
    Importer{importing::readTiledWorld, "Tiled worlds", " .world ", "{", R"("onlyShowAdjacentMaps")"},
    Importer{importing::readTiledMap, "Tiled maps", " .tmx .tmj ", "<{", R"("tilewidth")"},
    Importer{importing::readRubeScene, "R.U.B.E scenes", " .json .rube ", "{/", ""},
};

bool hasExtensionOf(const fs::path& file, const Importer& importer) {
    return importer.extensions.find(" ." + importing::squeezed(file.extension().string()) + ' ') !=
           std::string_view::npos;
}

const Importer* importerFor(const fs::path& file, const std::string& bytes) {
    // Skip white space, a byte order mark, and the zeros of UTF-16.
    const std::size_t start = bytes.find_first_not_of(std::string_view(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0", 10));
    const char first = start == std::string::npos ? ' ' : bytes[start];
    const auto* found = std::ranges::find_if(importers, [&](const Importer& each) {
        return each.firstCharacters.find(first) != std::string_view::npos &&
               (first == '<' || hasExtensionOf(file, each) || bytes.find(each.key) != std::string::npos);
    });
    return found == importers.end() ? nullptr : found;
}

std::string formatNames() {
    return fmt::to_string(fmt::join(importers | std::views::transform(&Importer::plural), ", "));
}

Result<> checkRolesAreOfLayers(const ImportOptions& options, const std::vector<LayerChoice>& choices) {
    std::vector<std::string_view> names;
    std::ranges::transform(choices, std::back_inserter(names),
                           [](const LayerChoice& choice) { return std::string_view(choice.layer); });
    for (const std::string& name : std::views::keys(options.roles)) {
        if (std::ranges::find(names, name) == names.end()) {
            return failure("there is no layer {}{}", inQuotes(name),
                           names.empty() ? "" : "; the nearest is " + inQuotes(nearestName(name, names)));
        }
    }
    return {};
}

} // namespace

bool isForeignFile(const fs::path& file) {
    return std::ranges::any_of(importers, [&](const Importer& each) { return hasExtensionOf(file, each); });
}

std::string importPatterns() {
    std::string patterns;
    for (const Importer& importer : importers) {
        for (const char letter : importer.extensions.substr(1)) {
            patterns += letter == '.' ? "*." : std::string(1, letter);
        }
    }
    return std::string(trimmed(patterns));
}

std::string importFilter() {
    return fmt::format("{} ({})", formatNames(), importPatterns());
}

Result<Imported> importFile(const fs::path& file, const Assets& destination, const ImportOptions& options) {
    return readFile(file).and_then([&](const std::string& bytes) -> Result<Imported> {
        const Importer* importer = importerFor(file, bytes);
        if (importer == nullptr) {
            return failure("this is none of the formats that can be imported: {}", formatNames());
        }
        importing::Builder builder(destination, options);
        try {
            importer->read(bytes, resolved(file).parent_path() / file.filename(), builder);
        } catch (const importing::Refusal& refusal) {
            return tl::unexpected(std::string(refusal.what()));
        }
        Imported imported = builder.finish();
        const auto isWanted = [&](const World& world) { return world.settings.name == options.level; };
        if (!options.level.empty() && std::ranges::none_of(imported.worlds, isWanted)) {
            return failure("there is no level {}", inQuotes(options.level));
        }
        return checkRolesAreOfLayers(options, imported.choices).map([&] { return std::move(imported); });
    });
}

Result<> writeImportedFiles(const Imported& imported) {
    for (const ImportedFile& each : imported.files) {
        const Result<> written = makeFolders(each.file.parent_path()).and_then([&] {
            return writeFile(each.file, each.bytes, Replacing::only(fingerprintOf(each.bytes)));
        });
        if (!written) {
            return failure("{}: {}", each.file.string(), written.error());
        }
    }
    return {};
}

std::string worldFileNameOf(const World& world) {
    return importing::fileNameOf(world.settings.name).append(worldSuffix);
}

std::string describe(const LayerChoice& choice) {
    return fmt::format("{} is {}{}, because {}", inQuotes(choice.layer),
                       choice.role == LayerRole::Solid ? "" : "a ",
                       layerRoleNames[static_cast<std::size_t>(choice.role)], choice.reason);
}

} // namespace orb
