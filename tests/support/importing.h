#pragma once

#include "engine/check/check.h"
#include "engine/geometry/polygon.h"
#include "engine/import/import.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_shapes.h"
#include "engine/platform/process.h"
#include "engine/xml/world_writer.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

namespace orb::test {

/// Imports into a folder beside the source, which has a square image at `art/sheet.png`.
struct Importing {
    Importing() {
        folder.write("art/sheet.png", readFile(builtInFolder() / "images/stone.png").value());
        fs::create_directory(assets.root);
    }

    /// It also requires the world to reopen as it is, and to have no errors.
    const World& import(const fs::path& name, const std::string& bytes, const ImportOptions& options = {}) {
        Result<Imported> imported = importFile(folder.write(name, bytes), assets, options);
        INFO((imported ? "" : imported.error()));
        REQUIRE(imported);
        result = std::move(*imported);
        REQUIRE(writeImportedFiles(result));
        REQUIRE(writeWorld(worldFrom(writeWorld(world()))) == writeWorld(world()));
        REQUIRE_FALSE(hasErrors(checkWorld(world(), assets)));
        return world();
    }

    const World& world() const { return result.worlds.front(); }

    /// Whether a point is inside something that blocks.
    bool isSolidAt(Vec2 point) const {
        const auto blocks = [&](const Element& shape) {
            return !shape.as<Shape>().sensor &&
                   contains(frameOf(world(), shape.parent).map(contourOf(shape)), point);
        };
        const auto hasBlockingTile = [&](const Element* map) {
            return std::ranges::any_of(tileShapesOf(world(), *map),
                                       [&](const TileShape& each) { return blocks(each.elementFor(*map)); });
        };
        return std::ranges::any_of(allOf(world(), Kind::TileMap), hasBlockingTile) ||
               std::ranges::any_of(allOf(world(), Kind::Shape),
                                   [&](const Element* shape) { return blocks(*shape); });
    }

    std::string refusalOf(const fs::path& name, const std::string& bytes) const {
        const Result<Imported> imported = importFile(folder.write(name, bytes), assets);
        return imported ? "" : imported.error();
    }

    std::string warnings() const { return fmt::format("{}", fmt::join(result.warnings, "\n")); }

    Scratch folder;
    Assets assets{folder / "out", builtInFolder()};
    Imported result;
};

} // namespace orb::test
