#pragma once

#include "engine/check/check.h"
#include "engine/import/import.h"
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
    const World& import(const fs::path& name, const std::string& bytes) {
        Result<Imported> imported = importFile(folder.write(name, bytes), assets);
        INFO((imported ? "" : imported.error()));
        REQUIRE(imported);
        result = std::move(*imported);
        REQUIRE(writeWorld(worldFrom(writeWorld(result.world))) == writeWorld(result.world));
        REQUIRE_FALSE(hasErrors(checkWorld(result.world, assets)));
        return result.world;
    }

    std::string refusalOf(const fs::path& name, const std::string& bytes) const {
        const Result<Imported> imported = importFile(folder.write(name, bytes), assets);
        return imported ? "" : imported.error();
    }

    std::string leftOut() const { return fmt::format("{}", fmt::join(result.leftOut, "\n")); }

    Scratch folder;
    Assets assets{folder / "out", builtInFolder()};
    Imported result;
};

} // namespace orb::test
