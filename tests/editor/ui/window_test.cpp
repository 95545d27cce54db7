#include "editor/core/inspect/inspect.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/number_field.h"
#include "engine/platform/process.h"
#include "tests/editor/ui/editor.h"

#include <QMimeData>

namespace orb::test {

TEST_CASE_METHOD(Editor, "The Inspector has a control for every row of every type") {
    for (const Element& prototype : elementPrototypes()) {
        select(std::string(typeNameOf(prototype)));
        for (QPushButton* heading : window.findChildren<QPushButton*>("heading")) {
            heading->click();
            heading->click();
        }
        for (const Section& section : inspect(world(), workspace.document().selection(), Id::None).sections) {
            for (const Row& row : section.rows) {
                CAPTURE(row.key);
                CHECK(window.findChild<QWidget*>(toQString(row.key)) != nullptr);
            }
        }
    }
    CHECK(writeWorld(world()) == bytes);
}

TEST_CASE_METHOD(Editor, "A number field takes sums in any locale and what is being typed is saved") {
    QLocale::setDefault(QLocale::German);
    select("Body");
    type(find<NumberField>("Mass kg"), GENERATE("1,5", "1.5", "3/2"));
    trigger("save");
    QLocale::setDefault(QLocale::c());
    CHECK_THAT(folder.read(file), Catch::Contains(R"(Mass="1.5")"));
}

TEST_CASE("A narrow field drops decimals, and not half a digit") {
    NumberField field("x", 1);
    field.resize(200, 24);
    field.displayNumber(883.1234);
    CHECK(field.text() == "883.12");
    field.resize(20, 24);
    field.displayNumber(883.1234);
    CHECK(field.text() == "883");
    field.displayWord("mixed");
    CHECK(field.placeholderText() == "–");
}

TEST_CASE("The fields of one value shorten a word at the same width") {
    NumberField left("l", 1);
    NumberField wide("w", 1);
    for (int width = 30; width < 90; ++width) {
        for (NumberField* field : {&left, &wide}) {
            field->resize(width, 24);
            field->displayWord("unset");
        }
        CHECK(left.placeholderText() == wide.placeholderText());
    }
}

TEST_CASE_METHOD(Editor, "A scrub is one undo step and Esc takes it back") {
    select("Body");
    auto& field = find<NumberField>("Position x");
    drag(field, {10, 10}, {50, 10});
    CHECK(named(world(), "Body").position == Vec2{440, 300});
    hold(field, {10, 10}, {30, 10});
    CHECK(named(world(), "Body").position.x == 460);
    QTest::keyClick(&field, Qt::Key_Escape);
    QTest::mouseRelease(&field, Qt::LeftButton);
    CHECK(named(world(), "Body").position.x == 440);
    CHECK(workspace.document().history().count() == 1);
}

TEST_CASE_METHOD(Editor, "Keys in the middle of a drag leave no half edit") {
    const auto [key, modifiers] =
        GENERATE(table<Qt::Key, Qt::KeyboardModifier>({{Qt::Key_Z, Qt::ControlModifier},
                                                       {Qt::Key_Delete, Qt::NoModifier},
                                                       {Qt::Key_Escape, Qt::NoModifier},
                                                       {Qt::Key_F5, Qt::NoModifier},
                                                       {Qt::Key_S, Qt::ControlModifier},
                                                       {Qt::Key_N, Qt::ControlModifier}}));
    const Document& document = workspace.document();
    hold(canvas(), onCanvas({400, 300}), onCanvas({500, 400}));
    REQUIRE(writeWorld(document.world()) != bytes);
    QTest::keyClick(&canvas(), key, modifiers);
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, onCanvas({520, 400}));
    CHECK(writeWorld(document.world()) == bytes);
    CHECK(folder.read(file) == bytes);
}

TEST_CASE_METHOD(Editor, "Closing asks about unsaved work") {
    select("Body");
    QTest::keyClick(&canvas(), Qt::Key_Right);
    window.close();
    answer("Cancel");
    CHECK(window.isVisible());
    const bool saves = GENERATE(true, false);
    window.close();
    answer(saves ? "Save" : "Discard");
    CHECK(window.isHidden());
    CHECK((folder.read(file) != bytes) == saves);
}

TEST_CASE_METHOD(Editor, "A file that changed on the disk is overwritten only by choice") {
    folder.write(file, "theirs");
    trigger("save");
    answer("Cancel");
    CHECK(folder.read(file) == "theirs");
    trigger("save");
    answer("Overwrite");
    CHECK(folder.read(file) == bytes);
}

TEST_CASE_METHOD(Editor, "Dragging in the Outline reparents and dragging a Layer reorders") {
    auto& outline = find<LineView>("Outline");
    drag(*outline.viewport(), outline.rectOf(3).center(), outline.rectOf(6).center());
    CHECK(named(world(), "Sprite").parent == named(world(), "spare").id);

    auto& layers = find<LineView>("Layers");
    layers.actions().back()->trigger();
    const Id added = workspace.document().activeSpace();
    CHECK(world().settings.layers[1].space == added);
    drag(*layers.viewport(), layers.rectOf(0).center(), layers.rectOf(1).bottomLeft() + QPoint(80, 0));
    CHECK(world().settings.layers[0].space == added);
}

TEST_CASE_METHOD(Editor, "Markup in a Name is shown as typed") {
    const QString name = "<b>&\"x\"</b>";
    select("Body");
    auto& field = find<TextField>("Name");
    type(field, name);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
    CHECK(field.text() == name);
    const QAbstractItemModel& lines = *find<LineView>("Outline").model();
    CHECK(lines.index(5, 0).data(Qt::ToolTipRole).toString().contains(name.toHtmlEscaped()));
}

TEST_CASE_METHOD(Editor, "A dropped image becomes a Sprite of its own size") {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQString(
        folder.write("art/a.png", readFile(builtInFolder() / "images/cloud.png").value()).string()))});
    QDragEnterEvent enter(onCanvas({1000, 500}), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(onCanvas({1000, 500}), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&canvas(), &enter);
    QCoreApplication::sendEvent(&canvas(), &drop);
    const Element& sprite = world().at(workspace.document().selection().single());
    CHECK(sprite.as<Sprite>().texture == "art/a.png");
    CHECK(sprite.size == Vec2{256, 112});
    CHECK(distance(canvas().toCanvas()(sprite.position), canvas().toCanvas()({1000, 500})) < 1.5);
    settle();
    window.shell().panels.focusRow("Sprite/Frames/Frames");
    auto& columns = find<NumberField>("Frames cols");
    type(columns, "4");
    QTest::keyClick(&columns, Qt::Key_Return);
    CHECK(world().at(workspace.document().selection().single()).size == Vec2{64, 112});
}

TEST_CASE_METHOD(Editor, "What is typed after T goes into the new text") {
    select("Sprite");
    QTest::keyClick(&canvas(), Qt::Key_T);
    QTest::keyClicks(QApplication::focusWidget(), "Hard work");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    CHECK(world().at(workspace.document().selection().single()).as<Sprite>().text == "Hard work");
}

TEST_CASE_METHOD(Editor, "A command is dropped if ending the gesture takes away what it is for") {
    folder.write("a.prefab.xml", "<Prefab><Body Name='member'/></Prefab>");
    workspace.files.open({folder.write("b.world.xml", levelXml("<Instance File='a.prefab.xml'/>"))});
    select("member");
    canvas().setFocus();
    QTest::keyClick(&canvas(), Qt::Key_P);
    for (const QPoint corner : {QPoint(300, 200), QPoint(500, 200), QPoint(400, 400)}) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, corner);
    }
    REQUIRE(window.shell().commands.action("editPrefab")->isEnabled());
    const std::size_t tabs = workspace.tabs.all().size();
    trigger("editPrefab");
    CHECK(allOf(world(), Kind::Shape).size() == 1);
    CHECK(workspace.tabs.all().size() == tabs);
}

TEST_CASE_METHOD(Editor, "Constrain Polygons is remembered") {
    trigger("constrain");
    Workspace next;
    const MainWindow reopened(next, settings);
    CHECK(next.document().constrainsPolygons);
}

TEST_CASE_METHOD(Editor, "No two commands share a key and the manual lists each") {
    const std::string manual = readFile(ORBSMITH_SOURCE_DIR "/docs/manual.md").value() +
                               readFile(ORBSMITH_SOURCE_DIR "/docs/building.md").value() +
                               readFile(ORBSMITH_SOURCE_DIR "/docs/timeline.md").value();
    std::set<QKeySequence> taken;
    for (const CommandSet::Entry& entry : window.shell().commands.entries()) {
        CAPTURE(entry.command.id.toStdString());
        for (const QString& key : entry.command.keys) {
            CHECK(taken.insert(key).second);
        }
        if (!entry.command.keys.empty()) {
            CHECK(manual.find('`' + entry.command.keys.front().toStdString() + '`') != std::string::npos);
        }
    }
}

} // namespace orb::test
