// The window holds still, and its marks keep out of the way.
#include "editor/core/inspect/inspect.h"
#include "editor/core/tools/tool_table.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/region_popup.h"
#include "engine/model/placement/placement.h"
#include "tests/editor/ui/editor.h"
#include "tests/support/course.h"

#include <QDockWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace orb::test {

namespace {

/// A blue figure at 400 300, whose Shape is smaller than its picture.
struct Figure : Editor {
    Figure() {
        workspace.files.open(
            {folder.write("b.world.xml", levelXml("<Body Name='hero' Position='400 300'><Behaviour "
                                                  "Type='Character'/><Shape Type='Circle' Size='40 0'/>"
                                                  "<Sprite Size='100 100' Color='0 0 1 1'/></Body>",
                                                  floorShape))});
        workspace.changeOptions([](Options& options) { options.showsGrid = false; });
        workspace.current().view = View{{640, 360}, 1};
        settle();
    }

    /// How many pixels within 20 of the figure's middle are not its own blue.
    int coveredPixels() const {
        const QImage picture = canvas().grab(QRect(onCanvas({380, 280}), QSize(40, 40))).toImage();
        int count = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            count += picture.pixelColor(i % picture.width(), i / picture.width()) != Qt::blue ? 1 : 0;
        }
        return count;
    }

    std::vector<std::string> rowsFor(const std::string& search) const {
        std::vector<std::string> labels;
        const Document& document = workspace.document();
        for (const Section& section :
             narrowed(inspect(world(), document.selection(), document.activeSpace()), search).sections) {
            std::ranges::transform(section.rows, std::back_inserter(labels), &Row::label);
        }
        return labels;
    }
};

} // namespace

TEST_CASE_METHOD(Figure, "Art keeps its colours, and its gear is small until the pointer is near") {
    QTest::mouseMove(&canvas(), onCanvas({900, 100}));
    REQUIRE(QTest::qWaitFor([&] { return coveredPixels() < 1600; }));
    CHECK(coveredPixels() == Approx(50).margin(30));
    trigger("tool.measure"); // It lights nothing up.
    QTest::mouseMove(&canvas(), onCanvas({404, 300}));
    CHECK(QTest::qWaitFor([&] { return coveredPixels() > 130; }));
}

TEST_CASE_METHOD(Figure, "In-Game that is switched on in a run is for every later run, and not for editing") {
    const QAction& inGame = *window.shell().commands.action("inGame");
    trigger("play");
    trigger("inGame");
    trigger("play");
    CHECK_FALSE(inGame.isChecked());
    trigger("play");
    CHECK(inGame.isChecked());
    CHECK(settings.value("play/inGame").toBool());
    trigger("inGame");
    CHECK_FALSE(workspace.options().playsInGame);
}

TEST_CASE_METHOD(Editor, "The Play button stays put, and every tool and option is in reach") {
    window.resize(GENERATE(1024, 1200, 1366, 1920), 700);
    QTest::qWait(500); // The window system answers, and then the bar lays itself out.
    const QWidget& play = *window.findChild<QPushButton*>("play");
    const auto placeOf = [&](const QWidget& widget) {
        return QRect(widget.mapTo(&window, QPoint()), widget.size());
    };
    const QRect place = placeOf(play);
    for (const ToolInfo& tool : toolTable) {
        CAPTURE(tool.name, window.width());
        workspace.changeOptions([&](Options& options) { options.tool = tool.name; });
        settle();
        CHECK(placeOf(play) == place);
        for (const char* bar : {"optionsBar", "toolRail"}) {
            for (const auto* button : window.findChild<QToolBar*>(bar)->findChildren<QAbstractButton*>()) {
                CAPTURE(button->text().toStdString());
                CHECK((!button->isVisible() ||
                       (button->visibleRegion().boundingRect().size() == button->size() &&
                        button->width() >= button->sizeHint().width())));
            }
        }
    }
    trigger("play");
    settle();
    CHECK(placeOf(play) == place);
}

TEST_CASE_METHOD(Editor, "The window fits a small laptop at 125%, whichever panel is open") {
    for (const Panel& panel : panels) {
        CAPTURE(panel.title);
        if (panel.area == Qt::BottomDockWidgetArea) {
            window.shell().panels.showPanel(panel.title);
        }
        settle();
        CHECK(window.minimumSizeHint().width() <= 1024);
    }
}

TEST_CASE_METHOD(Editor, "A long unit gives way to a number that needs its room") {
    NumberField field("kg·px²", 1);
    field.resize(80, 24);
    field.displayNumber(39007.4);
    CHECK(field.text().startsWith("39007"));
    CHECK(field.textMargins().right() == 0);
    field.displayNumber(39);
    CHECK(field.textMargins().right() > 0);
}

TEST_CASE_METHOD(Editor, "The Project panel's search does not carry over to another project") {
    window.shell().panels.showPanel("Project");
    settle();
    find<QLineEdit>("Search the project").setText("hills");
    folder.write("other/project.xml", "<Project/>");
    workspace.files.open({folder.write("other/a.world.xml", "<World><Layer><WorldSpace/></Layer></World>")});
    settle();
    CHECK(find<QLineEdit>("Search the project").text().isEmpty());
}

TEST_CASE_METHOD(Editor, "Opening or closing a dock does not move the level") {
    const auto corners = [&] {
        const auto inWindow = [&](Vec2 point) {
            return canvas().toCanvas()(point) + Vec2{1.0 * canvas().mapTo(&window, QPoint()).x(),
                                                     1.0 * canvas().mapTo(&window, QPoint()).y()};
        };
        return std::pair(inWindow({}), inWindow({1280, 720}));
    };
    window.resize(1600, 900); // In a window of the least width, a panel would widen it.
    settle();
    QTest::qWait(500); // A level that has only just been shown is fitted anew.
    const auto [topLeft, bottomRight] = corners();
    const Vec2 camera = canvas().camera();
    for (const char* title :
         {"Timeline", "Tutorial", "Inspector", "Layers", "Outline", "Tutorial", "Timeline"}) {
        CAPTURE(title);
        window.findChild<QDockWidget*>(title)->toggleViewAction()->trigger();
        settle();
        CHECK(corners().first == Near{topLeft, 0.01});
        CHECK(corners().second == Near{bottomRight, 0.01});
        CHECK(canvas().camera() == Near{camera, 0.01});
    }
}

TEST_CASE_METHOD(Editor, "Many tabs keep their names") {
    for (int i = 0; i < 20; ++i) {
        workspace.files.open({folder.write(fmt::format("first-level-{}.world.xml", i), bytes)});
    }
    settle();
    const QTabBar& tabs = *window.findChild<QWidget*>("tabRow")->findChild<QTabBar*>();
    CHECK(tabs.tabText(20) == "first-level-19");
    CHECK(tabs.tabRect(20).width() > tabs.fontMetrics().horizontalAdvance("first-level-19"));
    CHECK(tabs.rect().contains(tabs.tabRect(20).center()));
}

TEST_CASE_METHOD(Figure,
                 "The Inspector leads with a Behaviour, and its search looks in labels and then in help") {
    select("hero");
    CHECK(rowsFor("").front() == "Speed");
    CHECK(rowsFor("JUMP hei") == std::vector<std::string>{"Jump Height"});
    CHECK(rowsFor("steeper") == std::vector<std::string>{"Max Slope"});
    CHECK(rowsFor("no such thing").empty());

    trigger("findProperty");
    QTest::keyClicks(QApplication::focusWidget(), "max slope");
    REQUIRE(QTest::qWaitFor(
        [&] { return window.findChild<QWidget*>("sections")->findChildren<QLineEdit*>().size() == 2; }));
    REQUIRE(QApplication::focusWidget() == &find<QLineEdit>("Find a property"));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    CHECK(find<QLineEdit>("Find a property").text().isEmpty());
    CHECK(workspace.document().selection().ids.size() == 1);
}

TEST_CASE_METHOD(Editor, "A picker zooms about the pointer, and then picks single texels of a large sheet") {
    auto* popup = new RegionPopup(QImage(4800, 4800, QImage::Format_RGB32), std::nullopt, &window);
    popup->show();
    const QPointF at = popup->area().topLeft() + QPointF(120, 240);
    QWheelEvent wheel(at, at, {}, {0, 120 * 20}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(popup, &wheel);
    Region picked;
    QObject::connect(popup, &RegionPopup::changed, [&](const Region& region) { picked = region; });
    drag(*popup, at.toPoint() + QPoint(2, 2), at.toPoint() + QPoint(20, 12));
    CHECK(picked == Region{1200, 2400, 3, 2});
    popup->close();
}

TEST_CASE_METHOD(Figure, "Delete does nothing behind the welcome card") {
    select("hero");
    trigger("welcome");
    QTest::keyClick(&canvas(), Qt::Key_Delete);
    CHECK_FALSE(workspace.document().isModified());
}

} // namespace orb::test
