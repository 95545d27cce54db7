#include "engine/import/tiled/tilesets.h"

#include "engine/model/values/text.h"
#include "engine/project/image_header.h"

namespace orb::importing {

Vec2 sizeOfImage(const Tag& image) {
    const Result<ImageSize> size =
        image.has("source") ? readImageSize(image.folder() / image.text("source")) : failure("");
    return size ? Vec2{static_cast<double>(size->width), static_cast<double>(size->height)}
                : Vec2{1.0 * image.integer("width"), 1.0 * image.integer("height")};
}

std::string textureOf(const Tag& image, Builder& builder) {
    if (image.has("trans")) {
        builder.leaveOut("a transparent colour (give the image an alpha channel)", image.text("source"));
    }
    if (image.child("data")) {
        builder.leaveOut("an image that is embedded in the XML", image.text("format", "image"));
    }
    return image.text("source").empty() ? "" : builder.pathTo(image.folder(), image.text("source"));
}

Tilesets::Tilesets(const Tag& holder, TiledFiles& files, Builder& builder) : builder_(builder) {
    for (const Tag& line : holder.children("tileset")) {
        Tileset& tileset = tilesets_[line.gid("firstgid")];
        tileset.tag = line.has("source") ? files.open(line, "source", "tileset") : line;
        for (const Tag& tile : tileset.tag.children("tile")) {
            tileset.tiles[tile.integer("id")] = tile;
        }
        if (tileset.tag.child("properties")) {
            builder.leaveOut("the custom properties of a tileset itself", inQuotes(tileset.tag.text("name")));
        }
    }
}

const TileKind* Tilesets::find(std::uint32_t gid) {
    const std::uint32_t number = gid & 0x0FFF'FFFFU;
    const auto [known, isNew] = kinds_.try_emplace(number);
    if (isNew) {
        if (const auto after = tilesets_.upper_bound(number); after != tilesets_.begin()) {
            known->second =
                read(std::prev(after)->second, static_cast<int>(number - std::prev(after)->first));
        }
        if (!known->second) {
            builder_.leaveOut("a tile that no tileset has", fmt::format("gid {}", number));
        }
    }
    return known->second ? &*known->second : nullptr;
}

std::optional<TileKind> Tilesets::read(const Tileset& tileset, int id) {
    const Tag offset = tileset.tag.child("tileoffset");
    TileKind kind{.tag = tileset.tiles.contains(id) ? tileset.tiles.at(id) : Tag(),
                  .tileset = tileset.tag,
                  .offset = {offset.number("x"), offset.number("y")},
                  .title = fmt::format("tile {} of {}", id, inQuotes(tileset.tag.text("name")))};
    if (!show(kind, tileset, id)) {
        return std::nullopt;
    }
    animate(kind, tileset);
    return kind;
}

bool Tilesets::show(TileKind& kind, const Tileset& tileset, int id) {
    const Tag& set = tileset.tag;
    const Tag own = tileset.tiles.contains(id) ? tileset.tiles.at(id) : Tag();
    const Tag image = own.child("image") ? own.child("image") : set.child("image");
    if (!image) {
        return false;
    }
    const Vec2 whole = sizeOfImage(image);
    Region region{1.0 * own.integer("x"), 1.0 * own.integer("y"), own.number("width", whole.x),
                  own.number("height", whole.y)};
    if (!own.child("image")) {
        const Vec2 size{1.0 * set.integer("tilewidth", 1, 1), 1.0 * set.integer("tileheight", 1, 1)};
        const double margin = set.integer("margin");
        const double spacing = set.integer("spacing");
        const double fitting = std::floor((whole.x - margin + spacing) / (size.x + spacing));
        const double columns = std::max({fitting > 0 ? fitting : set.integer("columns"), 1.0});
        region = {margin + std::fmod(id, columns) * (size.x + spacing),
                  margin + std::floor(id / columns) * (size.y + spacing), size.x, size.y};
        if (whole.y > 0 && region.y >= whole.y) {
            return false;
        }
    }
    kind.look.texture = textureOf(image, builder_);
    kind.look.textureRegion = region == Region{0, 0, whole.x, whole.y} ? std::nullopt : std::optional(region);
    kind.size = {region.width, region.height};
    return true;
}

/// A Sprite plays the cells of one strip at one pace. Any other animation stands at its first frame.
void Tilesets::animate(TileKind& kind, const Tileset& tileset) {
    const std::vector<Tag> frames = kind.tag.child("animation").children("frame");
    if (frames.empty() || !show(kind, tileset, frames.front().integer("tileid"))) {
        return;
    }
    const Region first = kind.look.textureRegion.value_or(Region{});
    const int duration = frames.front().integer("duration");
    const auto isStrip = [&](Vec2 way) {
        for (std::size_t i = 1; i < frames.size(); ++i) {
            TileKind next = kind;
            const Vec2 shift = scaled(kind.size, way) * static_cast<double>(i);
            if (!show(next, tileset, frames[i].integer("tileid")) ||
                frames[i].integer("duration") != duration || next.look.texture != kind.look.texture ||
                next.look.textureRegion !=
                    Region{first.x + shift.x, first.y + shift.y, first.width, first.height}) {
                return false;
            }
        }
        return duration > 0;
    };
    const auto count = static_cast<double>(frames.size());
    for (const auto& [way, cells] :
         {std::pair(Vec2{1, 0}, Vec2{count, 1}), std::pair(Vec2{0, 1}, Vec2{1, count})}) {
        if (count > 1 && isStrip(way)) {
            kind.look.textureRegion = Region{first.x, first.y, first.width * cells.x, first.height * cells.y};
            kind.look.frames = cells;
            kind.look.frameRate = neat(1000.0 / duration);
            return;
        }
    }
    if (count > 1) {
        builder_.leaveOut(
            "an animation whose frames are not side by side and equally long (its first frame shows)",
            kind.title);
    }
}

} // namespace orb::importing
