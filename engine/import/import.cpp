#include "engine/import/import.h"

#include "engine/import/rube/scene.h"
#include "engine/import/tiled/map.h"
#include "engine/model/text.h"

namespace orb {

bool isForeignFile(const fs::path& file) {
    constexpr std::array extensions{".json", ".rube", ".tmx", ".tmj"};
    return std::ranges::any_of(
        extensions, [&](const char* each) { return equalsIgnoringCase(file.extension().string(), each); });
}

Result<Imported> importFile(const fs::path& file, const Assets& destination) {
    return readFile(file).and_then([&](const std::string& bytes) -> Result<Imported> {
        // Past a byte order mark, and the zeros of UTF-16.
        const std::size_t start =
            bytes.find_first_not_of(std::string_view(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0", 10));
        const char first = start == std::string::npos ? ' ' : bytes[start];
        const fs::path folder = resolved(file).parent_path();
        importing::Builder builder(destination);
        try {
            if (first == '<') {
                importing::readTiledMap(bytes, folder, builder);
            } else if (first == '{' || first == '/') {
                importing::readRubeScene(bytes, folder, builder);
            } else {
                return failure("this is neither a R.U.B.E scene in JSON nor a Tiled map in TMX");
            }
            builder.world.settings.name = importing::writable(file.stem().string());
            return builder.finish();
        } catch (const importing::Refusal& refusal) {
            return tl::unexpected(std::string(refusal.what()));
        }
    });
}

} // namespace orb
