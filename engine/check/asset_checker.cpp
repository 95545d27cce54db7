#include "engine/check/asset_checker.h"

#include "engine/check/block_checker.h"
#include "engine/model/values/text.h"
#include "engine/project/fonts.h"
#include "engine/project/sound_header.h"

namespace orb {

namespace {

template <class Entry>
void checkRegistered(const Report& report, std::string_view property, const std::string& name,
                     const std::vector<Entry>& entries, std::string_view registry) {
    const auto warn = [&](const std::string& message) {
        report.add(Severity::Warning, message, fmt::format("/@{}", property));
    };
    const auto entry = std::ranges::find(entries, name, &Entry::name);
    if (entry == entries.end()) {
        std::vector<std::string_view> names;
        std::ranges::transform(entries, std::back_inserter(names),
                               [](const Entry& each) { return std::string_view(each.name); });
        warn(fmt::format("{} has no {} {}{}", registry, property, inQuotes(name),
                         names.empty() ? "" : "; the nearest is " + inQuotes(nearestName(name, names))));
    } else if (!entry->found && (!entry->file.empty() || property == "Shader")) {
        warn(fmt::format("the file {} of the {} {} is missing", inQuotes(entry->file), property,
                         inQuotes(name)));
    }
}

/// Returns blank if the font is drawn as its entry says.
std::string complaintAbout(const FontEntry& font) {
    if (font.found) {
        return isFont(readFile(font.found->file).value_or(""))
                   ? ""
                   : fmt::format("the file {} of the Font {} is not a font", inQuotes(font.file),
                                 inQuotes(font.name));
    }
    const std::optional<InstalledFont> installed = findInstalledFont(font);
    if (font.family.empty() || (installed && !isSubstitute(*installed, font))) {
        return "";
    }
    return fmt::format(
        "the Family {} of the Font {} is not installed{}", inQuotes(font.family), inQuotes(font.name),
        installed ? fmt::format(", so {} stands in for it", inQuotes(installed->families.front())) : "");
}

} // namespace

void AssetChecker::check(const Report& report, const Sprite& sprite) {
    if (!sprite.texture.empty()) {
        checkImage(report, sprite);
    }
    if (!sprite.shader.empty()) {
        checkRegistered(report, "Shader", sprite.shader, registry_.shaders, shaderRegistryPath);
    }
    if (sprite.font != defaultFont) {
        checkRegistered(report, "Font", sprite.font, registry_.fonts, fontRegistryPath);
    }
    if (const FontEntry* font =
            sprite.font != defaultFont || !sprite.text.empty() ? registry_.font(sprite.font) : nullptr) {
        const auto [known, isNew] = fontComplaints_.try_emplace(sprite.font);
        known->second = isNew ? complaintAbout(*font) : known->second;
        if (!known->second.empty()) {
            report.add(Severity::Warning, known->second, "/@Font");
        }
    }
    if (sprite.frames != Vec2{std::round(sprite.frames.x), std::round(sprite.frames.y)}) {
        report.add(Severity::Warning, "columns and rows are whole numbers, so these are rounded", "/@Frames");
    }
}

void AssetChecker::check(const Report& report, const World& world, const TileMap& map) {
    const TilesetFile& file = tilesetAt(world.settings, map.tileset);
    if (tilesets_.insert(map.tileset).second) {
        checkTileset(report, world, file);
    }
    std::optional<std::pair<Cell, int>> unknown;
    std::vector<bool> isSeen(file.isRead ? limits::tileNumber + 1 : 0);
    map.cells.forEachIn(file.isRead ? map.cells.bounds() : CellBox(), [&](Cell cell, PlacedTile tile) {
        if (!isSeen[tile.number()]) {
            isSeen[tile.number()] = true;
            unknown = unknown || file.tileset.has(tile.number()) ? unknown : std::pair(cell, tile.number());
        }
    });
    if (unknown) {
        report.add(Severity::Warning,
                   fmt::format("the cell {} {} holds tile {}, which the tileset does not have",
                               unknown->first.x, unknown->first.y, unknown->second));
    }
}

void AssetChecker::checkFile(const Report& report, const PropertyInfo& property, const std::string& path) {
    if (path.empty()) {
        return;
    }
    const auto [known, isNew] = fileComplaints_.try_emplace({property.kind, path});
    known->second = isNew ? complaintAboutFile(property.kind, path) : known->second;
    if (!known->second.empty()) {
        report.add(Severity::Warning, known->second, fmt::format("/@{}", property.name));
    }
}

std::string AssetChecker::complaintAboutFile(ValueKind kind, const std::string& path) const {
    if (kind == ValueKind::Image) {
        return examine(path).complaint;
    }
    const std::optional<Asset> asset = assets_.find(path);
    if (kind != ValueKind::Sound) {
        return asset && assets_.holds(*asset)
                   ? ""
                   : fmt::format("the project has no {} {}", kind == ValueKind::World ? "world" : "prefab",
                                 inQuotes(path));
    }
    if (!asset) {
        return fmt::format("the sound {} is missing", inQuotes(path));
    }
    return isSoundData(readFile(asset->file).value_or(""))
               ? ""
               : fmt::format("the sound {} is not a wav, an ogg or an mp3", inQuotes(path));
}

void AssetChecker::checkTileset(const Report& report, const World& world, const TilesetFile& file) {
    for (const Problem& problem : file.problems) {
        problem.file.empty() ? report.add(problem.severity, problem.message, "/@Tileset")
                             : report.problems.push_back(problem);
    }
    for (const std::string& path : imagesOf(file.tileset)) {
        if (const Image image = examine(path); !image.complaint.empty()) {
            report.add(image.severity, image.complaint, "/@Tileset");
        }
    }
    std::set<std::string> materials{""};
    for (const Tile& tile : std::views::values(file.tileset.tiles)) {
        if (materials.insert(tile.material).second) {
            checkMaterialName(report, world.settings.physics, tile.material, "/@Tileset");
        }
    }
}

AssetChecker::Image AssetChecker::examine(const std::string& path) const {
    const std::optional<Asset> asset = assets_.find(path);
    if (!asset) {
        return {.complaint = fmt::format("the image {} is missing", inQuotes(path))};
    }
    const Result<ImageSize> size = readImageSize(asset->file);
    if (!size) {
        return {.complaint = fmt::format("the image {} is broken: {}", inQuotes(path), size.error())};
    }
    if (exceedsTextureLimit(*size)) {
        return {Severity::Error,
                fmt::format("the image {} is {} × {}, past the limit of 16,384 on a texture's side",
                            inQuotes(path), size->width, size->height)};
    }
    Image image{.size = *size};
    if (asset->differsInCase) {
        image.complaint = fmt::format("{} differs in letter case from the file, {}", inQuotes(path),
                                      inQuotes(assets_.pathTo(asset->file)));
    }
    return image;
}

void AssetChecker::checkImage(const Report& report, const Sprite& sprite) {
    const auto [known, isNew] = images_.try_emplace(sprite.texture);
    Image& image = known->second;
    if (isNew) {
        image = examine(sprite.texture);
    }
    if (!image.complaint.empty()) {
        report.add(image.severity, image.complaint, "/@Texture");
    }
    const std::optional<Region>& region = sprite.textureRegion;
    if (region && image.size &&
        (region->x + region->width > image.size->width || region->y + region->height > image.size->height)) {
        report.add(Severity::Warning,
                   fmt::format("the region reaches past the image, which is {} × {}", image.size->width,
                               image.size->height),
                   "/@TextureRegion");
    }
}

} // namespace orb
