#include "editor/core/tools/handles.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/number_field.h"
#include "engine/model/placement/placement.h"
#include "engine/project/project.h"
#include "tests/editor/ui/editor.h"

#include <QDialog>
#include <QToolButton>

namespace orb::test {

TEST_CASE_METHOD(Editor, "The palette finds a command or a line of a submenu, and runs it") {
    const std::size_t before = allOf(world(), Kind::Body).size();
    trigger("palette");
    type(find<QLineEdit>("Command"), "prefab car");
    QTest::keyClick(&find<QLineEdit>("Command"), Qt::Key_Return);
    settle();
    CHECK(allOf(world(), Kind::Body).size() == before + 3);
}

TEST_CASE_METHOD(Editor, "A changed key is taken from the command that had it, and is remembered") {
    CHECK(window.shell().commands.setKeys("tool.knife", QStringList{"C"}) == "Circle");
    QTest::keyClick(&canvas(), Qt::Key_C);
    CHECK(workspace.options().tool == "Knife");

    Workspace other;
    const MainWindow next(other, settings);
    CHECK(next.shell().commands.keysOf("tool.circle").empty());
    CHECK(next.shell().commands.setKeys("tool.circle", std::nullopt) == "Knife");
}

TEST_CASE_METHOD(Editor, "A repeat shows as it is typed, and Enter keeps it and Esc does not") {
    const bool keeps = GENERATE(true, false);
    const std::size_t before = allOf(world(), Kind::Body).size();
    select("spare");
    trigger("repeatRow");
    type(find<NumberField>("Count"), "3*4");
    CHECK(allOf(world(), Kind::Body).size() == before + 11);
    QTest::keyClick(&find<NumberField>("Count"), keeps ? Qt::Key_Return : Qt::Key_Escape);
    CHECK(allOf(world(), Kind::Body).size() == before + (keeps ? 11 : 0));
    CHECK(workspace.document().history().count() == (keeps ? 1 : 0));
}

TEST_CASE_METHOD(Editor, "The Classes dialog refuses a bad default and then writes the project file") {
    folder.write("project.xml", "<Project Name='Game'/>");
    trigger("classes");
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());

    type(find<QLineEdit>("Class"), "Enemy");
    find<QPushButton>("Add Property").click();
    type(find<QLineEdit>("Property"), "Health");
    type(find<QLineEdit>("Default"), "lots");
    dialog->accept();
    CHECK(dialog->isVisible());
    type(find<QLineEdit>("Default"), "1,5");
    dialog->accept();
    REQUIRE(world().settings.classes);
    CHECK(world().settings.classes->at(0).fields.at(0).property.value == Value(1.5));
    CHECK(loadProjectFile(folder / "").value().name == "Game");
}

TEST_CASE_METHOD(Editor, "Enter does not overwrite a Class that changed while the dialog was open") {
    const auto projectWith = [](int health) {
        return fmt::format("<Project><Class Name='Boss'><Property Name='Health' Type='Number' Value='{}'/>"
                           "</Class></Project>",
                           health);
    };
    folder.write("p/project.xml", projectWith(3));
    workspace.files.open({folder.write("p/a.world.xml", levelXml(""))});
    trigger("classes");
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    type(find<QLineEdit>("Default"), "5");
    folder.write("p/project.xml", projectWith(99));
    dialog->accept();
    const bool wasAsked = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr;
    QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
    dialog->reject();
    CHECK(wasAsked);
    CHECK(folder.read("p/project.xml") == projectWith(99));
}

TEST_CASE_METHOD(Editor, "A click on a problem in a handler opens that handler") {
    workspace.files.open({folder.write(
        "typo.world.xml", levelXml("<Body Name='Door'><Event Name='OnLoad'>orb.find('Dor')</Event>"
                                   "<Shape Type='Circle' Size='5 0'/></Body>"))});
    REQUIRE(QTest::qWaitFor([&] { return !workspace.current().problems.empty(); }, 30000));
    window.shell().panels.showPanel("Problems");
    settle();
    std::optional<HandlerId> opened;
    const QObject listener;
    QObject::connect(&window.shell().panels, &PanelRequests::handlerWanted, &listener,
                     [&](HandlerId handler) { opened = handler; });
    QTest::mouseClick(find<LineView>("Problems").viewport(), Qt::LeftButton, {}, {60, 10});
    CHECK(opened == HandlerId{named(world(), "Door").id, EventKind::OnLoad});
}

TEST_CASE_METHOD(Editor, "Deleting 10,000 Elements and undoing that each tell the panels once") {
    std::string bodies;
    for (int i = 0; i < 10'000; ++i) {
        bodies += fmt::format("<Body Position='{} {}'/>", i % 100 * 40, i / 100 * 40);
    }
    workspace.files.open({folder.write("many.world.xml", levelXml(bodies))});
    int changes = 0;
    const QObject listener;
    QObject::connect(&workspace.tabs, &Tabs::worldChanged, &listener, [&] { ++changes; });
    for (const char* command : {"selectAll", "delete", "undo"}) {
        trigger(command);
        settle();
    }
    CHECK(changes == 2);
    CHECK(find<LineView>("Outline").lineCount() == 10'001);
    CHECK(workspace.document().selection().ids.size() == 10'000);
}

TEST_CASE_METHOD(Editor, "A number that is typed in German is the same to a script and after reopening") {
    QLocale::setDefault(QLocale::German);
    select("Body");
    type(find<NumberField>("Mass kg"), GENERATE("1,5", "1.5"));
    trigger("save");
    workspace.runs.evaluate("print(orb.find('Body').Mass)");
    QLocale::setDefault(QLocale::English);
    CHECK(workspace.log.messages().back().text == "1.5");
    CHECK(named(loadWorld(file).world.value(), "Body").as<Body>().mass == 1.5);
    QLocale::setDefault(QLocale::c());
}

TEST_CASE_METHOD(Editor, "Labels fit and handles are hit where they are drawn", "[scale]") {
    select("Body");
    settle();
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (label != nullptr && label->isVisible() && !label->wordWrap() &&
            label->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored) {
            CAPTURE(label->text().toStdString());
            CHECK(label->fontMetrics().horizontalAdvance(label->text()) <= label->width());
        }
    }
    const std::vector<Handle> handles = handlesOf(workspace.document(), canvas().pointerAt({}, {})).handles;
    const QPoint knob = onCanvas(std::ranges::find(handles, Handle::Role::Rotate, &Handle::role)->at);
    const QImage picture = canvas().grab().toImage();
    CHECK(picture.devicePixelRatio() == qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    CHECK(picture.pixelColor(knob * picture.devicePixelRatio()) == QColor(Qt::white));
    drag(canvas(), knob, knob + QPoint(60, 0));
    CHECK(workspace.document().history().undoText() == "Rotate");
}

TEST_CASE_METHOD(Editor, "A typed change applies to each selected Element's own value") {
    const auto [typed, first, second] =
        GENERATE(table<const char*, double, double>({{"*2", 6, 10}, {"+10", 13, 15}}));
    const Ids bodies{named(world(), "Body").id, named(world(), "spare").id};
    REQUIRE(edit(workspace.document(), "", [=](Transaction& change) {
                change.modify(bodies[0], [](Element& body) { body.as<Body>().mass = 3; });
                change.modify(bodies[1], [](Element& body) { body.as<Body>().mass = 5; });
                change.select(bodies);
            }).value());
    settle();
    type(find<NumberField>("Mass kg"), typed);
    QTest::keyClick(&find<NumberField>("Mass kg"), Qt::Key_Return);
    CHECK(world().at(bodies[0]).as<Body>().mass == first);
    CHECK(world().at(bodies[1]).as<Body>().mass == second);
}

} // namespace orb::test
