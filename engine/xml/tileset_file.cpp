#include "engine/xml/tileset_file.h"

#include "engine/model/mechanics/faults.h"
#include "engine/xml/element_reader.h"
#include "engine/xml/escape.h"

namespace orb {
namespace {

constexpr std::array<std::string_view, 6> tilesetTags{Tileset::tag,     Terrain::tag,   Tile::tag,
                                                      TileOutline::tag, TileFrame::tag, "Property"};

class TilesetReader : public RecordReader {
public:
    TilesetReader(const XmlSource& source, Problems& problems)
        : RecordReader(source, tilesetTags, problems, Tileset::tag) {}

    Tileset read(pugi::xml_node root) {
        Tileset tileset;
        readAttributes(root, tileset);
        readChildren(root, tileset.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
            if (tag == Terrain::tag) {
                tileset.terrains.push_back(readLeaf(child, Terrain(), before));
            } else if (tag == Tile::tag) {
                const Tile tile = readTile(child, before);
                if (!tileset.tiles.emplace(tile.number, tile).second) {
                    error(tile.markup.line, fmt::format("an earlier Tile is also number {}", tile.number),
                          "Number");
                }
            }
            return tag == Terrain::tag || tag == Tile::tag;
        });
        for (const Tile& tile : std::views::values(tileset.tiles)) {
            if (!tile.terrain.empty() &&
                std::ranges::find(tileset.terrains, tile.terrain, &Terrain::name) == tileset.terrains.end()) {
                tileset.terrains.push_back({tile.terrain});
            }
        }
        return tileset;
    }

private:
    template <class Record>
    Record readLeaf(pugi::xml_node node, Record record, Comments& comments) {
        record.markup.commentsBefore = std::move(comments);
        readAttributes(node, record);
        readChildren(node, record.markup);
        return record;
    }

    Tile readTile(pugi::xml_node node, Comments& comments) {
        Tile tile{.markup = {.commentsBefore = std::move(comments)}};
        if (!gave(tile, readAttributes(node, tile), "Number")) {
            error(tile.markup.line, "it is required", "Number");
        }
        readChildren(node, tile.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
            if (tag == TileOutline::tag) {
                tile.outlines.push_back(readOutline(child, before));
            } else if (tag == TileFrame::tag) {
                tile.frames.push_back(readLeaf(child, TileFrame(), before));
            } else if (tag == "Property") {
                const auto type = static_cast<CustomType>(typeOf(child, customTypeNames));
                tile.properties.push_back(readLeaf(child, makeCustomProperty(type), before));
            } else {
                return false;
            }
            return true;
        });
        return tile;
    }

    TileOutline readOutline(pugi::xml_node node, Comments& comments) {
        TileOutline outline = readLeaf(node, TileOutline(), comments);
        if (const std::optional<std::string_view> fault = outlineFault(outline)) {
            error(outline.markup.line, std::string(*fault), "Points");
        }
        return outline;
    }
};

class TilesetWriter {
public:
    std::string write(const Tileset& tileset) {
        writeRecord(Tileset::tag, tileset, [&] {
            writeLeaves(Terrain::tag, tileset.terrains);
            for (const Tile& tile : std::views::values(tileset.tiles)) {
                if (tile != Tile{.number = tile.number, .markup = {.line = tile.markup.line}}) {
                    writeRecord(Tile::tag, tile, [&] {
                        writeLeaves(TileOutline::tag, tile.outlines);
                        writeLeaves(TileFrame::tag, tile.frames);
                        writeLeaves("Property", tile.properties);
                    });
                }
            }
        });
        return std::move(xml_);
    }

private:
    template <class Record, class WriteChildren>
    void writeRecord(std::string_view tag, const Record& record, const WriteChildren& writeChildren) {
        const auto writeAttributes = [&] {
            appendAttributes(xml_, record);
            for (const auto& [name, value] : record.markup.attributes) {
                appendAttribute(xml_, name, value);
            }
        };
        appendRecord(xml_, depth_, tag, record.markup, writeAttributes, writeChildren);
    }

    template <class Record>
    void writeLeaves(std::string_view tag, const std::vector<Record>& records) {
        for (const Record& record : records) {
            writeRecord(tag, record, [] {});
        }
    }

    std::string xml_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    std::size_t depth_ = 0;
};

} // namespace

TilesetFile readTileset(std::string_view bytes) {
    const XmlSource source(bytes);
    if (const std::optional<Problem> fatal = fatalProblem(source, Tileset::tag)) {
        return {.problems = {*fatal}};
    }
    TilesetFile file;
    Tileset tileset = TilesetReader(source, file.problems).read(source.root());
    file.isRead = !hasErrors(file.problems);
    if (file.isRead) {
        file.tileset = std::move(tileset);
    }
    return file;
}

std::string writeTileset(const Tileset& tileset) {
    return TilesetWriter().write(tileset);
}

} // namespace orb
