#include "engine/base/progress.h"
#include "engine/import/common/json.h"
#include "engine/import/tiled/map.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

#include <regex>

namespace orb::importing {
namespace {

struct PlacedMap {
    std::string name; ///< Its path from the world's folder.
    Vec2 place;
};

/// A pattern finds maps in the world's folder, and takes the column and the row of each from its name.
void addMatches(std::vector<PlacedMap>& maps, const nlohmann::json& pattern, const fs::path& folder) {
    constexpr std::size_t longest = 200;
    const std::string text = pattern.at("regexp");
    if (text.size() > longest) {
        refuse("a pattern is longer than the limit of {} characters", longest);
    }
    // With this flag, no pattern takes exponential time.
    const std::regex expression(text, std::regex::ECMAScript | std::regex_constants::__polynomial);
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        names.insert(entry->path().filename().string());
    }
    for (const std::string& name : names) {
        if (std::smatch match; std::regex_search(name, match, expression) && match.size() > 2) {
            maps.push_back({name,
                            {parseNumber(match.str(1)).value_or(0) * pattern.value("multiplierX", 1.0) +
                                 pattern.value("offsetX", 0.0),
                             parseNumber(match.str(2)).value_or(0) * pattern.value("multiplierY", 1.0) +
                                 pattern.value("offsetY", 0.0)}});
        }
    }
}

std::vector<PlacedMap> mapsOfWorld(const nlohmann::json& world, const fs::path& folder) {
    std::vector<PlacedMap> maps;
    try {
        for (const nlohmann::json& map : memberOf(world, "maps")) {
            maps.push_back({map.at("fileName"), {map.value("x", 0.0), map.value("y", 0.0)}});
        }
        for (const nlohmann::json& pattern : memberOf(world, "patterns")) {
            addMatches(maps, pattern, folder);
        }
    } catch (const nlohmann::json::exception& error) {
        refuse("this is not a Tiled world: {}", reasonOf(error));
    } catch (const std::regex_error& error) {
        refuse("a pattern cannot be read: {}", error.what());
    }
    return maps;
}

/// Layers that have the same name and the same look in two maps become one.
void join(SourceLevel& whole, SourceLevel map) {
    whole.bounds.include(map.bounds);
    std::size_t next = 0;
    for (SourceLayer& layer : map.layers) {
        const auto start = whole.layers.begin() + static_cast<std::ptrdiff_t>(next);
        const auto same = std::ranges::find(start, whole.layers.end(), layer.layer, &SourceLayer::layer);
        if (same == whole.layers.end()) {
            whole.layers.insert(start, std::move(layer));
            ++next;
        } else {
            std::ranges::move(layer.items, std::back_inserter(same->items));
            next = static_cast<std::size_t>(same - whole.layers.begin()) + 1;
        }
    }
}

} // namespace

void readTiledWorld(const std::string& bytes, const fs::path& file, Builder& builder) {
    const fs::path folder = file.parent_path();
    std::vector<PlacedMap> maps = mapsOfWorld(parseJson(bytes), folder);
    const std::string& wanted = builder.options.level;
    std::erase_if(
        maps, [&](const PlacedMap& map) { return !wanted.empty() && fs::path(map.name).stem() != wanted; });
    if (maps.empty()) {
        refuse("the world has no map{}", wanted.empty() ? "" : ' ' + inQuotes(wanted));
    }
    TiledMaps reader(folder, builder);
    std::optional<SourceLevel> whole;
    ProgressScope progress(0.8, maps.size());
    for (const auto& [name, place] : maps) {
        progress.next();
        const fs::path path = findIgnoringCase(folder, name).value_or(folder / name).lexically_normal();
        const Result<std::string> map = readFile(path);
        if (!map) {
            refuse("the map {}: {}", inQuotes(name), map.error());
        }
        SourceLevel level = reader.read(*map, path, name, wanted.empty() ? place : Vec2{});
        whole ? join(*whole, std::move(level)) : void(whole = std::move(level));
    }
    whole->name = wanted.empty() ? file.stem().string() : wanted;
    buildLevel(std::move(*whole), builder);
}

} // namespace orb::importing
