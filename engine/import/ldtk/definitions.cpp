#include "engine/import/ldtk/definitions.h"

#include "engine/import/common/roles.h"
#include "engine/model/values/text.h"

#include <charconv>

namespace orb::importing {

int integerOf(const Json& value) {
    constexpr double most = 1e9;
    return static_cast<int>(std::clamp(value.get<double>(), -most, most));
}

Vec2 pairOf(const Json& list) {
    return {list.at(0).get<double>(), list.at(1).get<double>()};
}

Color colorOf(const Json& text) {
    const std::string given = text;
    std::uint32_t bits = 0;
    std::from_chars(given.data() + std::min<std::size_t>(given.size(), 1), given.data() + given.size(), bits,
                    16);
    const auto part = [&](unsigned shift) { return neat((bits >> shift & 0xFFU) / 255.0); };
    return {part(16), part(8), part(0), 1};
}

const Json& LdtkDefinitions::find(const char* list, const Json& uid) const {
    static const Json none;
    for (const Json& entry : memberOf(definitions_, list)) {
        if (uid.is_number() && memberOf(entry, "uid") == uid) {
            return entry;
        }
    }
    return none;
}

LdtkDefinitions::Converted* LdtkDefinitions::tileset(const Json& uid) {
    const Json& source = find("tilesets", uid);
    if (!memberOf(source, "relPath").is_string()) {
        return nullptr;
    }
    const auto [known, isNew] = converted_.try_emplace(integerOf(uid));
    if (!isNew) {
        return &known->second;
    }
    const double side = std::clamp(integerOf(source.at("tileGridSize")), 1, limits::textureSide);
    const auto gap = [&](const char* key) {
        return std::clamp<double>(source.value(key, 0.0), 0, limits::textureSide);
    };
    Tileset tileset{.image = builder_.pathToImage(folder_, source.at("relPath")),
                    .tileSize = {side, side},
                    .margin = gap("padding"),
                    .spacing = gap("spacing"),
                    .smooth = !isPixelArt({side, side})};
    const auto extent = [&](const char* key) {
        return std::min<double>(integerOf(source.at(key)), limits::textureSide);
    };
    // LDtk counts a column that the image's edge cuts short.
    tileset.columns = std::max(
        1, static_cast<int>(std::ceil((extent("pxWid") - 2 * tileset.margin) / (side + tileset.spacing))));
    tileset.fitSheet({extent("pxWid"), extent("pxHei")});
    const auto tileWith = [&](const Json& id) -> Tile& {
        return tileset.editTile(std::clamp(integerOf(id) + 1, 1, limits::tileNumber));
    };
    for (const Json& tag : memberOf(source, "enumTags")) {
        const std::string name(trimmed(writable(tag.at("enumValueId"))));
        for (const Json& id : tag.at("tileIds")) {
            Tile& tile = tileWith(id);
            tile.className.empty() ? void(tile.className = name) : setProperty(tile.properties, name, true);
        }
    }
    for (const Json& custom : memberOf(source, "customData")) {
        setProperty(tileWith(custom.at("tileId")).properties, "data", custom.at("data").get<std::string>());
    }
    for (Tile& tile : std::views::values(tileset.tiles)) {
        applyConventions(tile, tileset.tileSize);
    }
    known->second = {std::move(tileset), source.at("identifier")};
    return &known->second;
}

LdtkDefinitions::Converted& LdtkDefinitions::valuesOf(const Json& layerUid) {
    constexpr int mostValues = 1024;
    constexpr int side = 4;
    const auto [known, isNew] = converted_.try_emplace(integerOf(layerUid));
    if (!isNew) {
        return known->second;
    }
    const Json& layer = find("layers", layerUid);
    Tileset tileset{.tileSize = {side, side}, .fit = TileFit::Stretch, .smooth = false};
    std::map<int, Color> colors;
    for (const Json& entry : memberOf(layer, "intGridValues")) {
        // Old projects number the values by their order.
        const int value =
            entry.contains("value") ? integerOf(entry.at("value")) : static_cast<int>(colors.size()) + 1;
        if (value < 1 || value > mostValues) {
            refuse("an IntGrid value is {}, which is not from 1 to {}", value, mostValues);
        }
        colors[value] = colorOf(entry.at("color"));
        Tile& tile = tileset.editTile(value);
        tile.className =
            memberOf(entry, "identifier").is_string() ? trimmed(writable(entry.at("identifier"))) : "";
        applyConventions(tile, tileset.tileSize);
        if (tile.outlines.empty() && hintOf(tile.className) != NameHint::Picture) {
            tile.outlines = {{{{0, 0}, {side, 0}, {side, side}, {0, side}}}};
        }
    }
    Image sheet(side * (colors.empty() ? 1 : colors.rbegin()->first), side);
    for (const auto& [value, color] : colors) {
        const auto byteOf = [](double part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
        const Pixel pixel{byteOf(color.red), byteOf(color.green), byteOf(color.blue), 255};
        forEachCell({{(value - 1) * side, 0}, {value * side - 1, side - 1}},
                    [&](Cell at) { sheet.at(at.x, at.y) = pixel; });
    }
    const std::string name = layer.at("identifier");
    tileset.fitSheet({1.0 * sheet.width, 1.0 * sheet.height});
    tileset.image = builder_.addImage(name, std::move(sheet));
    return known->second = {std::move(tileset), name};
}

const std::string& LdtkDefinitions::pathOf(Converted& converted) {
    if (converted.path.empty()) {
        converted.path = builder_.addTileset(converted.name, converted.tileset);
    }
    return converted.path;
}

} // namespace orb::importing
