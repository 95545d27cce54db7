#include "engine/import/tiled/terrains.h"

#include "engine/model/tiles/terrain_fitter.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb::importing {
namespace {

/// A tile's colours in the order of the bits of `joins`. 0 is none.
using WangId = std::array<int, 8>;

struct WangSet {
    std::string name;
    std::vector<std::string> colors;
    std::map<int, WangId> tiles; ///< By number.
};

/// Reads numbers between commas. A blank one is -1.
std::vector<int> numbersIn(const std::string& text) {
    std::vector<int> numbers;
    for (std::size_t start = 0; start <= text.size() && numbers.size() < 8;) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const double number = parseNumber(trimmed(text.substr(start, end - start))).value_or(-1);
        numbers.push_back(static_cast<int>(std::clamp(number, -1.0, 255.0)));
        start = end + 1;
    }
    return numbers;
}

WangSet wangSetOf(const Tag& tag) {
    WangSet set{tag.text("name")};
    for (const Tag& color : tag.children("wangcolor")) {
        set.colors.push_back(color.text("name"));
    }
    for (const Tag& tile : tag.children("wangtile")) {
        if (const std::vector<int> colors = numbersIn(tile.text("wangid"));
            colors.size() == WangId().size()) {
            std::ranges::copy(colors, set.tiles[tile.integer("tileid") + 1].begin());
        }
    }
    return set;
}

/// Before Tiled 1.5, each tile listed the terrains at its corners, row by row and counted from 0.
WangSet oldTerrainsOf(const Tag& tileset) {
    WangSet set;
    for (const Tag& terrain : tileset.child("terraintypes").children("terrain")) {
        set.colors.push_back(terrain.text("name"));
    }
    for (const Tag& tile : tileset.children("tile")) {
        if (const std::vector<int> at = numbersIn(tile.text("terrain")); at.size() == 4) {
            set.tiles[tile.integer("id") + 1] = {0, at[1] + 1, 0, at[3] + 1, 0, at[2] + 1, 0, at[0] + 1};
        }
    }
    return set;
}

/// A set that marks only corners or only edges says nothing of the other, which is worked out here.
int joinsOf(const WangId& id, int color, bool marksEdges, bool marksCorners) {
    int bits = 0;
    for (std::size_t i = 0; i < id.size(); ++i) {
        const bool isEdge = i % 2 == 0;
        const bool isBeside =
            id[(i + 1) % id.size()] == color || id[(i + id.size() - 1) % id.size()] == color;
        const bool isJoined =
            isEdge ? (marksEdges ? id[i] == color : isBeside) : !marksCorners || id[i] == color;
        bits |= isJoined ? 1 << i : 0;
    }
    return significantJoins(bits);
}

/// A tile of two colours belongs to the later one, which is drawn over the other.
void addSet(Tileset& tileset, WangSet set) {
    const auto colorCount = static_cast<int>(set.colors.size());
    std::erase_if(set.tiles, [&](const auto& entry) {
        return std::ranges::max(entry.second) > colorCount || std::ranges::max(entry.second) < 1 ||
               entry.first > limits::tileNumber;
    });
    std::array<bool, 2> marks{};                   // Whether any edge has a colour, and any corner.
    std::map<int, std::map<int, int>> lowerCounts; // For each colour, how many tiles draw it over each other.
    const auto lowerOf = [](const WangId& id) {
        int lower = 0;
        for (const int color : id) {
            lower = color < std::ranges::max(id) ? std::max(lower, color) : lower;
        }
        return lower;
    };
    for (const WangId& id : std::views::values(set.tiles)) {
        for (std::size_t i = 0; i < id.size(); ++i) {
            marks[i % 2] = marks[i % 2] || id[i] > 0;
        }
    }
    for (const WangId& id : std::views::values(set.tiles)) {
        const bool isFull = joinsOf(id, std::ranges::max(id), marks[0], marks[1]) == joins::all;
        lowerCounts[std::ranges::max(id)][lowerOf(id)] += isFull ? 0 : 1;
    }
    std::map<int, std::string> names;
    for (const auto& [color, counts] : lowerCounts) {
        const std::string own(trimmed(writable(set.colors[color - 1])));
        std::string name = own.empty() ? std::string(trimmed(writable(set.name))) : own;
        if (name.empty() ||
            std::ranges::find(tileset.terrains, name, &Terrain::name) != tileset.terrains.end()) {
            name = fmt::format("{} {}", name.empty() ? "Terrain" : name, tileset.terrains.size() + 1);
        }
        const int over =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        tileset.terrains.push_back({names[color] = name, names[over]});
        for (const auto& [number, id] : set.tiles) {
            const int bits = joinsOf(id, color, marks[0], marks[1]);
            if (std::ranges::max(id) == color && (bits == joins::all || lowerOf(id) == over) &&
                tileset.tile(number).terrain.empty()) {
                tileset.editTile(number).terrain = name;
                tileset.editTile(number).joins = bits;
            }
        }
    }
}

} // namespace

void addTerrains(Tileset& tileset, const Tag& source) {
    for (const Tag& set : source.child("wangsets").children("wangset")) {
        addSet(tileset, wangSetOf(set));
    }
    addSet(tileset, oldTerrainsOf(source));
}

} // namespace orb::importing
