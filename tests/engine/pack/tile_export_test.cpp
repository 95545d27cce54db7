#include "engine/xml/world_writer.h"
#include "tests/support/pictures.h"
#include "tests/support/shipping.h"
#include "tests/support/tiles.h"

namespace orb::test {
namespace {

/// A project whose own tileset has four plain tiles: red, green, blue and white.
struct TiledProject {
    explicit TiledProject(const std::string& project = "<Project Start='a.world.xml'/>",
                          const std::string& layer = {}) {
        folder.write("p/project.xml", project);
        folder.write(
            "p/tilesets/four.tileset.xml",
            "<Tileset Image='four.png' TileSize='8 8'><Tile Number='1'><Outline Points='0 8, 8 0, 8 "
            "8'/></Tile>"
            "<Tile Number='4'><Frame Tile='4' Seconds='1'/><Frame Tile='2' Seconds='1'/></Tile></Tileset>");
        REQUIRE(quarters().save(QString::fromStdString((folder / "p/four.png").string())));
        folder.write("p/a.world.xml",
                     fmt::format("<World Resolution='400 100' Background='0 0 0 1'><Layer {}><WorldSpace "
                                 "Position='200 50'><StaticBody>"
                                 "<TileMap Tileset='tilesets/four.tileset.xml' Position='0.3 0' Scale='5 "
                                 "5'><Row Y='0'>1 2 . 3 4</Row></TileMap>"
                                 "</StaticBody></WorldSpace></Layer></World>",
                                 layer));
    }

    QImage pictureOf(const fs::path& root, double seconds = 0) const {
        return gamePicture(loadWorld(folder / root / "a.world.xml").world.value(), folder / root, seconds);
    }

    Scratch folder;
};

} // namespace

TEST_CASE("Tiles show with no bleeding and animate, in the project and in its export") {
    const TiledProject project;
    REQUIRE(exportTo(project.folder / "p", project.folder / "game"));
    for (const char* root : {"p", "game"}) {
        CHECK(lettersAlong(project.pictureOf(root), 20, {1, 39, 41, 79, 100, 121, 159, 161}) == "rrgg.bbw");
        CHECK(lettersAlong(project.pictureOf(root, 1.5), 20, {180}) == "g");
    }
}

TEST_CASE("A Layer that repeats is drawn again, and pixel art has no blended edge") {
    const TiledProject project("<Project Start='a.world.xml' PixelArt='true'/>", "Repeat='240 0'");
    CHECK(lettersAlong(project.pictureOf("p"), 20, {0, 39, 40, 239, 240, 279, 280}) == "rrg.rrg");
}

TEST_CASE("A flat export has the cells, the tiles that they use, and their outlines as Shapes") {
    const TiledProject project;
    REQUIRE(exportTo(project.folder / "p", project.folder / "flat", "flat"));
    std::string all;
    for (const auto& [name, bytes] : filesIn(project.folder / "flat")) {
        all += name.ends_with(".xml") ? bytes : "";
    }
    CHECK_THAT(all, Catch::Contains(">1 2 . 3 4</Row>") && Catch::Contains("Region=\"8 0 8 8\"") &&
                        Catch::Contains("Cells=\"0 0 0 0\""));
}

} // namespace orb::test
