#include "editor/ui/files/file_drop.h"
#include "editor/ui/widgets/sheet_view.h"
#include "engine/project/tileset_files.h"
#include "tests/editor/ui/editor.h"
#include "tests/support/tiles.h"

#include <QComboBox>
#include <QDialog>
#include <QTabBar>
#include <QTableWidget>

namespace orb::test {
namespace {

void clickTile(SheetView& sheet, int number) {
    QTest::mouseClick(sheet.viewport(), Qt::LeftButton, {}, sheet.placeOf(number).center());
}

QDialog& shownDialog() {
    REQUIRE(QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }));
    return *qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

} // namespace

TEST_CASE_METHOD(Editor, "The Tiles tool opens the palette, and a click there chooses the brush") {
    trigger("tool.tiles");
    settle();
    clickTile(find<SheetView>("Sheet"), meadow::stone);
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, onCanvas({1120, 60}));
    CHECK(named(world(), "TileMap").as<TileMap>().cells.at({0, -1}).number() == meadow::stone);
}

TEST_CASE_METHOD(Editor, "A dropped sheet is set up in one dialog, and is then painted with") {
    trigger("tool.tiles");
    placeFiles(window.shell(),
               {folder.write("art.png", readFile(builtInFolder() / "images/meadow.png").value())}, {});
    clickTile(*shownDialog().findChild<SheetView*>(), meadow::slopeUp);
    shownDialog().accept();
    REQUIRE(QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; }));
    const Tileset saved = loadTileset(workspace.current().assets(), "art.tileset.xml").tileset;
    CHECK(saved.image == "art.png");
    CHECK(saved.tile(meadow::slopeUp).slope == Slope::Up);
    CHECK(saved.tile(1).joins == joins::s);
    CHECK(workspace.document().tileBrush() == TileBrush{"art.tileset.xml", "Ground"});
}

TEST_CASE_METHOD(Editor, "A property that is typed and not entered goes to the tile that it was typed for") {
    trigger("editTileset");
    QDialog& dialog = shownDialog();
    dialog.findChild<QTabBar*>()->setCurrentIndex(1);
    clickTile(*dialog.findChild<SheetView*>(), meadow::stone);
    auto& table = find<QTableWidget>("Property");
    table.setFocus();
    table.setCurrentCell(0, 0);
    QTest::keyClicks(table.findChild<QLineEdit*>(), "Heavy");
    clickTile(*dialog.findChild<SheetView*>(), meadow::plank);
    dialog.accept();
    REQUIRE(QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; }));
    const Tileset& saved =
        tilesetAt(world().settings, named(world(), "TileMap").as<TileMap>().tileset).tileset;
    CHECK(saved.tile(meadow::stone).properties.at(0).name == "Heavy");
    CHECK(saved.tile(meadow::plank).properties.empty());
}

TEST_CASE_METHOD(Editor,
                 "An import writes nothing until its roles have been seen, and takes those that are chosen") {
    workspace.files.open({folder.write("m.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="none.png" width="8" height="8"/></tileset>
        <layer name="Moss" width="1" height="1"><data encoding="csv">1</data></layer></map>)")});
    shownDialog();
    emit find<QComboBox>("Moss").activated(0);
    CHECK_FALSE(isFile(folder / "set.tileset.xml"));
    shownDialog().accept();
    REQUIRE(QTest::qWaitFor([&] { return workspace.current().title() == "m.world.xml"; }));
    CHECK(allOf(world(), Kind::TileMap).at(0)->as<TileMap>().collision == TileCollision::AllTiles);
    CHECK(isFile(folder / "set.tileset.xml"));
}

} // namespace orb::test
