#include "engine/import/tiled/tilesets.h"

#include "engine/base/progress.h"
#include "engine/image/tile_tracing.h"
#include "engine/import/common/roles.h"
#include "engine/import/tiled/terrains.h"
#include "engine/import/tiled/tile_data.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/text.h"
#include "engine/project/image_header.h"

namespace orb::importing {
namespace {

unsigned flipsOfGid(std::uint32_t gid) {
    const auto bit = [&](unsigned place, unsigned meaning) { return (gid >> place & 1U) != 0 ? meaning : 0; };
    return bit(31, flip::horizontal) | bit(30, flip::vertical) | bit(29, flip::diagonal) |
           bit(28, flip::third);
}

int numberOfTile(const Tag& tag, const char* attribute) {
    if (tag.integer(attribute) >= limits::tileNumber) {
        tag.refuseFor(fmt::format("a tile's ID is past the limit of {}", limits::tileNumber - 1));
    }
    return tag.integer(attribute) + 1;
}

/// From the coordinates of a tile's collision shapes to its texels.
Transform collisionFrameOf(const Tag& tileset, Vec2 tileSize) {
    const Tag grid = tileset.child("grid");
    if (grid.text("orientation") != "isometric") {
        return {};
    }
    const Vec2 cell{1.0 * grid.integer("width", 1, 1), 1.0 * grid.integer("height", 1, 1)};
    return Transform::translation({cell.x / 2, tileSize.y - cell.y}) * isometricProjection(cell);
}

} // namespace

TilesetReader::Found TilesetReader::find(const Tag& holder, std::uint32_t gid) {
    const auto [table, isNew] = byFirstGid_.try_emplace(holder);
    for (const Tag& line : isNew ? holder.children("tileset") : std::vector<Tag>()) {
        const Tag tag = line.has("source") ? files_.open(line, "source", "tileset") : line;
        if (!tilesets_.contains(tag)) {
            tilesets_.emplace(tag, convert(tag));
        }
        table->second[line.gid("firstgid")] = &tilesets_.at(tag);
    }
    const std::uint32_t plain = gid & 0x0FFF'FFFFU;
    if (const auto after = table->second.upper_bound(plain); after != table->second.begin()) {
        const auto& [first, source] = *std::prev(after);
        if (const auto number = static_cast<int>(plain - first + 1);
            number <= limits::tileNumber && source->tileset.has(number)) {
            return {source, PlacedTile(number, flipsOfGid(gid))};
        }
    }
    if (gid != 0) {
        builder_.leaveOut("a tile that no tileset has", fmt::format("gid {}", plain));
    }
    return {};
}

const std::string& TilesetReader::pathOf(SourceTileset& source) {
    if (source.path.empty()) {
        // Art with no collision of its own gets its slopes, which a layer that is solid would square off.
        for (const int number : source.hasOwnCollision ? std::vector<int>() : source.tileset.numbers()) {
            throwIfCancelled();
            if (std::optional<Points> slope = slopeOf(source.tileset, number)) {
                source.tileset.editTile(number).outlines = {{std::move(*slope)}};
            }
        }
        source.path = builder_.addTileset(source.tag.text("name", "tiles"), source.tileset);
    }
    return source.path;
}

std::string TilesetReader::pathOfImage(const Tag& image) {
    const auto [known, isNew] = imagePaths_.try_emplace(image);
    std::string& path = known->second;
    if (!isNew) {
        return path;
    }
    const std::string source = image.text("source");
    path = source.empty() ? "" : builder_.pathToImage(image.folder(), source);
    if (!image.has("trans") && !image.child("data")) {
        return path;
    }
    Image pixels = source.empty() ? decodeImage(fromBase64(image.child("data"))).value_or(Image())
                                  : builder_.imageAt(path);
    const Color key = image.color("trans", {0, 0, 0, 0});
    const auto byteOf = [](double part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
    std::ranges::replace(pixels.pixels,
                         Pixel{byteOf(key.red), byteOf(key.green), byteOf(key.blue), byteOf(key.alpha)},
                         Pixel{});
    if (!pixels.isEmpty() && pixels.pixels != builder_.imageAt(path).pixels) {
        path = builder_.addImage(source.empty() ? "embedded" : fs::path(source).stem().string() + "-clear",
                                 std::move(pixels));
    }
    return path;
}

Vec2 TilesetReader::sizeOfImage(const Tag& image) {
    if (image.child("data")) {
        const Image& pixels = builder_.imageAt(pathOfImage(image));
        return {1.0 * pixels.width, 1.0 * pixels.height};
    }
    const Vec2 size = imageSizeOf({image.folder(), {}}, image.text("source"));
    return size != Vec2{} ? size : Vec2{1.0 * image.integer("width"), 1.0 * image.integer("height")};
}

SourceTileset TilesetReader::convert(const Tag& tag) {
    const Tag offset = tag.child("tileoffset");
    const bool keepsShape = tag.text("fillmode") == "preserve-aspect-fit";
    SourceTileset source{
        tag,
        {.tileSize = {1.0 * tag.integer("tilewidth", 1, 1), 1.0 * tag.integer("tileheight", 1, 1)},
         .margin = 1.0 * tag.integer("margin"),
         .spacing = 1.0 * tag.integer("spacing"),
         .offset = {offset.number("x"), offset.number("y")},
         .fit = tag.text("tilerendersize") != "grid" ? TileFit::Natural
                : keepsShape                         ? TileFit::Inside
                                                     : TileFit::Stretch}};
    Tileset& tileset = source.tileset;
    tileset.smooth = !isPixelArt(tileset.tileSize);
    if (const Tag image = tag.child("image")) {
        const Vec2 size = sizeOfImage(image);
        if (std::max(size.x, size.y) > limits::textureSide) {
            image.refuseFor("the image is past the limit of 16,384 on a texture's side");
        }
        tileset.image = pathOfImage(image);
        tileset.fitSheet(size);
        tileset.columns =
            tileset.columns > 0 ? tileset.columns : std::min(tag.integer("columns"), limits::textureSide);
    }
    for (const Tag& tile : tag.children("tile")) {
        readTile(source, tile);
    }
    addTerrains(tileset, tag);
    if (tag.child("properties").child("property")) {
        builder_.leaveOut("the custom properties of a tileset itself", inQuotes(tag.text("name")));
    }
    return source;
}

void TilesetReader::readTile(SourceTileset& source, const Tag& tag) {
    Tile& tile = source.tileset.editTile(numberOfTile(tag, "id"));
    if (const Tag image = tag.child("image")) {
        const Vec2 whole = sizeOfImage(image);
        tile.image = pathOfImage(image);
        tile.region = {1.0 * tag.integer("x"), 1.0 * tag.integer("y"), tag.number("width", whole.x),
                       tag.number("height", whole.y)};
    }
    tile.className = classOf(tag).empty() ? tile.className : std::string(trimmed(writable(classOf(tag))));
    tile.chance = std::clamp(tag.number("probability", 1), 0.0, 1000.0);
    properties_.addDefaults(tile.properties, tile.className);
    properties_.add(tile.properties, tag);
    std::erase_if(tile.properties,
                  [](const CustomProperty& each) { return each.type == CustomType::Element; });
    for (const Tag& frame : tag.child("animation").children("frame")) {
        if (frame.integer("duration") > 0) {
            tile.frames.push_back({numberOfTile(frame, "tileid"), frame.integer("duration") / 1000.0});
        }
    }
    readCollision(source, tile, tag.child("objectgroup"));
    if (tile.outlines.empty() &&
        (Physique(tile.properties).isSlope || squeezed(tile.className).find("slope") != std::string::npos)) {
        if (std::optional<Points> slope = slopeOf(source.tileset, tile.number)) {
            tile.outlines = {{std::move(*slope)}};
        }
    }
    if (applyConventions(tile, source.tileset.sizeOf(tile.number))) {
        source.flagged.insert(tile.number);
    }
    source.hasOwnCollision = source.hasOwnCollision || (!tile.outlines.empty() && !tile.sensor);
}

/// A tile that has only one shape takes that shape's properties, and its class if the tile has none.
void TilesetReader::readCollision(SourceTileset& source, Tile& tile, const Tag& group) {
    constexpr int sidesOfADisc = 16;
    const Vec2 size = source.tileset.sizeOf(tile.number);
    const Transform frame = collisionFrameOf(source.tag, size);
    const std::vector<Tag> tags = group.children("object");
    for (const Tag& tag : tags) {
        const TiledObject object(tag, files_);
        Properties own = properties_.of(object.model);
        properties_.add(own, object.own);
        const bool isSensor = Physique(own).role.value_or(hintOf(object.className()) == NameHint::Trigger
                                                              ? LayerRole::Trigger
                                                              : LayerRole::Solid) == LayerRole::Trigger;
        const Transform pose =
            Transform::pose(frame(object.position()), object.number("rotation")) * frame.linear();
        for (Element& shape : shapesFor(object.form(), object.size(), pose)) {
            const bool isPoint =
                std::exchange(shape.as<Shape>().sensor, isSensor || shape.as<Shape>().sensor);
            TileOutline outline{contourOf(shape, sidesOfADisc), !shape.as<Shape>().hasArea(), isSensor};
            snapToTileEdges(outline.points, size);
            std::ranges::transform(outline.points, outline.points.begin(),
                                   [](Vec2 point) { return neat(point); });
            outline.points = welded(outline.points, !outline.isOpen);
            if (!isPoint && !outlineFault(outline)) {
                tile.outlines.push_back(std::move(outline));
            }
            shape.name = object.with("name").text("name");
            shape.className = object.className();
            shape.properties = own;
            source.shapes[tile.number].push_back(std::move(shape));
        }
        if (tags.size() == 1) {
            tile.className =
                tile.className.empty() ? std::string(trimmed(writable(object.className()))) : tile.className;
            for (const CustomProperty& property : own | std::views::filter([](const auto& each) {
                                                      return each.type != CustomType::Element;
                                                  })) {
                setProperty(tile.properties, property.name, property.value);
            }
        }
    }
}

std::optional<Points> TilesetReader::slopeOf(const Tileset& tileset, int number) {
    const TilePicture picture = tileset.pictureOf(number);
    return slopeOutlineOf(cropped(builder_.imageAt(*picture.image), picture.region));
}

} // namespace orb::importing
