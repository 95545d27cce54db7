#include "engine/import/tiled/tile_data.h"

#include "engine/model/values/text.h"
#include "engine/model/world/validity.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace orb::importing {

namespace {

constexpr std::size_t mostCellsAtOnce = std::size_t{4096} * 4096;

using Gids = std::vector<std::uint32_t>;

/// Never unpacks more than one byte past `size`, whatever the data claims.
std::string unpacked(std::string packed, const std::string& compression, std::size_t size,
                     const Tag& holder) {
    std::string bytes(size + 1, '\0');
    std::size_t length = 0;
    if (compression == "zstd") {
        length = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    } else if (compression == "zlib" || compression == "gzip") {
        constexpr int eitherHeader = 32 + MAX_WBITS;
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_in = static_cast<uInt>(packed.size())};
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(bytes.size());
        length = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END
                     ? stream.total_out
                     : 0;
        inflateEnd(&stream);
    } else {
        holder.refuseFor(fmt::format("the compression {} is not known", inQuotes(compression)));
    }
    if (length != size) {
        holder.refuseFor("the layer's compressed data is damaged, or does not unpack to the layer's size");
    }
    bytes.pop_back();
    return bytes;
}

Gids fromBytes(const std::string& bytes) {
    Gids gids(bytes.size() / 4);
    for (std::size_t i = 0; i < gids.size() * 4; ++i) {
        gids[i / 4] |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[i])) << (i % 4 * 8);
    }
    return gids;
}

Gids fromCsv(const Tag& holder) {
    Gids gids;
    for (std::string_view rest = trimmed(holder.content());
         !rest.empty() && gids.size() <= mostCellsAtOnce;) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        const std::string_view digits = trimmed(rest.substr(0, comma));
        if (const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), gids.emplace_back());
            stop != digits.end() || error != std::errc()) {
            holder.refuseFor(fmt::format("the layer's data has {}, which is not a tile", inQuotes(digits)));
        }
        rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    return gids;
}

/// `holder` is the data itself, or one of its chunks.
Gids decoded(const Tag& data, const Tag& holder, std::size_t count) {
    const std::string encoding = data.text("encoding");
    Gids gids;
    if (encoding == "csv") {
        gids = fromCsv(holder);
    } else if (encoding == "base64") {
        gids = fromBytes(data.text("compression").empty()
                             ? fromBase64(holder)
                             : unpacked(fromBase64(holder), data.text("compression"), count * 4, holder));
    } else if (encoding.empty()) {
        std::ranges::transform(holder.children("tile"), std::back_inserter(gids),
                               [](const Tag& tile) { return tile.gid("gid"); });
    } else {
        data.refuseFor(fmt::format("the encoding {} is not known", inQuotes(encoding)));
    }
    if (gids.size() != count) {
        holder.refuseFor(
            fmt::format("the layer's data has {} tiles, and should have {}", gids.size(), count));
    }
    return gids;
}

} // namespace

std::string fromBase64(const Tag& holder) {
    namespace iterators = boost::archive::iterators;
    using Decoder =
        iterators::transform_width<iterators::binary_from_base64<std::string::const_iterator>, 8, 6>;
    std::string digits(holder.content());
    std::erase_if(digits, [](char letter) {
        return letter == '=' || whitespace.find(letter) != std::string_view::npos;
    });
    if (digits.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") !=
        std::string::npos) {
        holder.refuseFor("the data is not base64");
    }
    const std::size_t size = digits.size() * 3 / 4;
    digits.append((4 - digits.size() % 4) % 4, 'A');
    std::string bytes(Decoder(digits.cbegin()), Decoder(digits.cend()));
    bytes.resize(size);
    return bytes;
}

std::vector<PlacedGid> gidsOf(const Tag& layer, std::size_t& cellsLeft) {
    constexpr int furthest = -limits::cell;
    const Tag data = layer.child("data");
    std::vector<Tag> parts = data.children("chunk");
    const bool isChunked = !parts.empty();
    if (!isChunked && (!trimmed(data.content()).empty() || data.child("tile"))) {
        parts = {data};
    }
    std::vector<PlacedGid> placed;
    CellBox bounds;
    for (const Tag& part : parts) {
        const Tag& sized = isChunked ? part : layer;
        const auto width = static_cast<std::size_t>(sized.integer("width"));
        const std::size_t count = width * static_cast<std::size_t>(sized.integer("height"));
        if (count > std::min(mostCellsAtOnce, cellsLeft)) {
            sized.refuseFor(fmt::format("this is past the limits of {} cells in a layer and {} in a map",
                                        mostCellsAtOnce, limits::cellsInTileMap));
        }
        cellsLeft -= count;
        const Gids gids = decoded(data, part, count);
        const int left = isChunked ? part.integer("x", 0, furthest) : 0;
        const int top = isChunked ? part.integer("y", 0, furthest) : 0;
        const CellBox box{{left, top},
                          {left + sized.integer("width") - 1, top + sized.integer("height") - 1}};
        bounds.include(box);
        if (const Result<> fits = validateCells(bounds); !fits) {
            sized.refuseFor(fits.error());
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (gids[i] != 0) {
                placed.push_back(
                    {{left + static_cast<int>(i % width), top + static_cast<int>(i / width)}, gids[i]});
            }
        }
    }
    return placed;
}

} // namespace orb::importing
