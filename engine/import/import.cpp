#include "engine/import/import.h"

#include "engine/import/rube/scene.h"
#include "engine/import/tiled/map.h"
#include "engine/model/values/text.h"

#include <fmt/format.h>

namespace orb {

namespace {

/// Another editor's format.
struct Importer {
    void (*read)(const std::string& bytes, const fs::path& folder, importing::Builder& builder);
    std::string_view plural;   ///< The format's name in a file dialog.
    std::string_view singular; ///< The format's name in a refusal.
    std::string_view extension;
    std::string_view relatedExtension; ///< The editor's other format, for which `read` has a helpful refusal.
    std::string_view firstCharacters;  ///< A file in the format starts with one of these characters.
};

constexpr std::array importers{
    Importer{importing::readRubeScene, "R.U.B.E scenes", "a R.U.B.E scene in JSON", ".json", ".rube", "{/"},
    Importer{importing::readTiledMap, "Tiled maps", "a Tiled map in TMX", ".tmx", ".tmj", "<"},
};

std::string joinedColumn(std::string_view Importer::* field, std::string_view separator) {
    return fmt::to_string(fmt::join(importers | std::views::transform(field), separator));
}

} // namespace

bool isForeignFile(const fs::path& file) {
    const std::string extension = file.extension().string();
    return std::ranges::any_of(importers, [&](const Importer& each) {
        return equalsIgnoringCase(extension, each.extension) ||
               equalsIgnoringCase(extension, each.relatedExtension);
    });
}

std::string importPatterns() {
    return '*' + joinedColumn(&Importer::extension, " *");
}

std::string importFilter() {
    return fmt::format("{} ({})", joinedColumn(&Importer::plural, " and "), importPatterns());
}

Result<Imported> importFile(const fs::path& file, const Assets& destination) {
    return readFile(file).and_then([&](const std::string& bytes) -> Result<Imported> {
        // Skip white space, a byte order mark, and the zeros of UTF-16.
        const std::size_t start =
            bytes.find_first_not_of(std::string_view(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0", 10));
        const char first = start == std::string::npos ? ' ' : bytes[start];
        const auto importer = std::ranges::find_if(importers, [&](const Importer& each) {
            return each.firstCharacters.find(first) != std::string_view::npos;
        });
        if (importer == importers.end()) {
            return failure("this is neither {}", joinedColumn(&Importer::singular, " nor "));
        }
        importing::Builder builder(destination);
        try {
            importer->read(bytes, resolved(file).parent_path(), builder);
            builder.world.settings.name = importing::writable(file.stem().string());
            return builder.finish();
        } catch (const importing::Refusal& refusal) {
            return tl::unexpected(std::string(refusal.what()));
        }
    });
}

} // namespace orb
