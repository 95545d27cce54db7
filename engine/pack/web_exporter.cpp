#include "engine/base/progress.h"
#include "engine/pack/archive.h"
#include "engine/pack/web_shaders.h"

#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>

#include <charconv>

// app/player/web/page reads what this writes, and its types.d.ts describes the manifest.
namespace orb {

namespace {

// itch.io takes at most 1,000 files.
constexpr std::size_t mostBlocks = 400;
constexpr std::size_t mostParts = 400;
constexpr std::size_t smallestPart = 192 << 10; ///< In bytes. Each part that arrives moves the loading bar.
constexpr std::size_t largestWebGame = std::size_t{1}
                                       << 30; ///< In bytes, without Areas. A page holds it all.

/// With `<` escaped, no text can close the script element that it stands in.
std::string scriptSafeJson(const nlohmann::json& value) {
    std::string safe;
    for (const char letter : value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
        letter == '<' ? safe += "\\u003c" : safe += letter;
    }
    return safe;
}

std::string htmlEscaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool isMarkup = std::string_view("&<>\"'{").find(letter) != std::string_view::npos;
        isMarkup ? escaped += fmt::format("&#{};", static_cast<int>(letter)) : escaped += letter;
    }
    return escaped;
}

struct AreaFile {
    std::string folder;
    std::int64_t x = 0;
    std::int64_t y = 0;

    /// Reads a path such as "areas/cave/1/-3_0.xml".
    static std::optional<AreaFile> at(std::string_view path) {
        AreaFile area{std::string(path.substr(0, path.rfind('/')))};
        const char* end = path.data() + path.size();
        const char* between = std::from_chars(path.data() + path.rfind('/') + 1, end, area.x).ptr;
        std::from_chars(std::min(between + 1, end), end, area.y);
        return path.starts_with("areas/") && path == area.pathIn(1) + ".xml" ? std::optional(area)
                                                                             : std::nullopt;
    }

    /// The name of its block, where blocks have `side` Areas along each side.
    std::string pathIn(std::int64_t side) const {
        const auto blockOf = [&](std::int64_t place) { return place / side - (place % side < 0 ? 1 : 0); };
        return fmt::format("{}/{}_{}", folder, blockOf(x), blockOf(y));
    }
};

/// The shortest side that leaves few enough blocks.
std::int64_t blockSideFor(const std::vector<AreaFile>& areas) {
    std::int64_t side = 1;
    for (; side < std::int64_t{1} << 32; side *= 2) {
        std::set<std::string> blocks;
        for (const AreaFile& area : areas) {
            blocks.insert(area.pathIn(side));
        }
        if (blocks.size() <= mostBlocks) {
            break;
        }
    }
    return side;
}

/// Moves the Areas out of `game`, into scripts that each hold a block of them.
void addAreaBlocks(FileSet& game, FileSet& site, nlohmann::json& manifest) {
    std::vector<AreaFile> areas;
    for (const std::string& path : std::views::keys(game)) {
        if (std::optional<AreaFile> area = AreaFile::at(path)) {
            areas.push_back(std::move(*area));
        }
    }
    const std::int64_t side = blockSideFor(areas);
    std::map<std::string, nlohmann::json> blocks;
    for (const AreaFile& area : areas) {
        auto file = game.extract(area.pathIn(1) + ".xml");
        blocks[area.pathIn(side)][file.key()] = std::move(file.mapped());
    }
    manifest["blockSide"] = side;
    manifest["blocks"] = nlohmann::json::object();
    for (const auto& [name, block] : blocks) {
        const std::size_t index = manifest["blocks"].size();
        manifest["blocks"][name] = index;
        site[fmt::format("areas/{}.js", index)] =
            fmt::format("orbsmithBlock({}, {});\n", index,
                        block.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
    }
}

/// Cuts the bytes into scripts that are numbered from `first`, and returns how many it made.
std::size_t addParts(std::string_view bytes, std::size_t first, FileSet& site) {
    namespace base64 = boost::beast::detail::base64;
    const std::size_t size = std::max(smallestPart, bytes.size() / mostParts + 1);
    std::size_t index = first;
    for (std::size_t start = 0; start < bytes.size(); start += size, ++index) {
        const std::string_view part = bytes.substr(start, size);
        std::string letters(base64::encoded_size(part.size()), '\0');
        base64::encode(letters.data(), part.data(), part.size());
        site[fmt::format("data/{}.js", index)] = fmt::format("orbsmithPart({}, \"{}\");\n", index, letters);
    }
    return index - first;
}

void fillIn(std::string& page, std::string_view blank, const std::string& text) {
    for (std::size_t at = page.find(blank); at != std::string::npos;
         at = page.find(blank, at + text.size())) {
        page.replace(at, blank.size(), text);
    }
}

Result<Standalone> assembleSite(const std::string& name, FileSet game, const PackedGame& packed,
                                const fs::path& playerFolder) {
    FileSet site;
    for (const char* file : {"index.html", "page.js", "engine.js", "engine.wasm.gz"}) {
        Result<std::string> bytes = readFile(playerFolder / file);
        if (!bytes) {
            return failure("{}: {}", (playerFolder / file).string(), bytes.error());
        }
        site[file] = std::move(*bytes);
    }
    describeProgress("Compressing");
    nlohmann::json manifest{{"keys", packed.keys}, {"files", nlohmann::json::array()}};
    addAreaBlocks(game, site, manifest);
    std::string joined;
    for (const auto& [path, bytes] : game) {
        manifest["files"].push_back(nlohmann::json::array({path, bytes.size()}));
        joined += bytes;
    }
    if (joined.size() > largestWebGame) {
        return failure("a game for the web is limited to {} MB, not counting its Areas",
                       largestWebGame >> 20U);
    }
    const std::size_t engineParts = addParts(site.extract("engine.wasm.gz").mapped(), 0, site);
    manifest["engineParts"] = engineParts;
    manifest["gameParts"] = addParts(gzipped(joined), engineParts, site);
    fillIn(site["index.html"], "{{name}}", htmlEscaped(name.empty() ? "Game" : name));
    fillIn(site["index.html"], "{{manifest}}", scriptSafeJson(manifest));
    return Standalone{std::move(site), "index.html"};
}

} // namespace

Result<Summary> exportForWeb(const Shipment& shipment, const Destination& destination) {
    return exportStandalone(shipment, destination, "web",
                            [&](FileSet game, PackedGame& packed, const fs::path& playerFolder) {
                                return translateShadersForWeb(game, packed.summary).and_then([&] {
                                    return assembleSite(shipment.name, std::move(game), packed, playerFolder);
                                });
                            });
}

} // namespace orb
