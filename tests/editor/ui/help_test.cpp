#include "editor/core/inspect/inspect.h"
#include "editor/core/tools/tool_table.h"
#include "editor/ui/help/page_view.h"
#include "editor/ui/panels/panel.h"
#include "tests/editor/ui/editor.h"

#include <QRegularExpression>
#include <QTreeWidget>

namespace orb::test {

namespace {

bool leadsToHeading(const QString& link) {
    const ManualPage* page = pageOf(link);
    return page != nullptr && std::ranges::find(page->parts, link, &ManualPart::link) != page->parts.end();
}

} // namespace

TEST_CASE("Each link and picture of the manual leads somewhere, and so does F1 on each tool and panel") {
    const QRegularExpression target(R"(\]\(([^)]+)\))");
    for (const ManualPage& page : manualPages()) {
        CHECK(isFile(manualFolder() / toPath(page.file)));
        for (const QRegularExpressionMatch& match : target.globalMatch(page.markdown)) {
            const QString link =
                match.captured(1).startsWith('#') ? page.file + match.captured(1) : match.captured(1);
            CAPTURE(page.file.toStdString(), link.toStdString());
            CHECK((pageOf(link) != nullptr
                       ? leadsToHeading(link)
                       : link.startsWith("http") ||
                             fs::exists(ORBSMITH_SOURCE_DIR "/docs" / toPath(link.section('#', 0, 0)))));
        }
    }
    for (const ToolInfo& tool : toolTable) {
        CHECK(leadsToHeading(toQString(tool.page)));
    }
    for (const Panel& panel : panels) {
        CHECK(leadsToHeading(panel.page));
    }
}

TEST_CASE("A search of the manual puts the part with that title first, and needs every word") {
    CHECK(searchManual({"ROPES"}).at(0)->link == "physics.md#ropes");
    CHECK(searchManual({"itch.io"}).at(0)->link == "shipping.md#put-it-on-itchio");
    CHECK(searchManual({"ropes", "itch.io"}).empty());
    CHECK(searchManual({"(["}).size() < 20);
    CHECK(luaHelpFor("find").link == "lua.md#orb");
    CHECK(luaHelpFor("applyImpulse").link == "lua.md#body");
    CHECK(luaHelpFor("").link == "lua.md");
}

TEST_CASE_METHOD(Editor,
                 "F1 on a row opens its line of the reference, and a search and Back work from there") {
    select("Spring");
    window.shell().panels.focusRow(
        inspect(world(), workspace.document().selection(), Id::None).find("Joint", "Frequency")->key);
    trigger("helpOnThis");
    const auto& page = find<PageView>("Page");
    CHECK(page.topic().link == "properties.md#spring");
    CHECK(page.viewport()->rect().contains(page.cursorRect(page.extraSelections().at(0).cursor)));

    type(find<QLineEdit>("Search the manual"), "itch.io");
    CHECK(page.toPlainText().startsWith("Ship a level"));
    emit find<PageView>("Page").anchorClicked(QUrl("tiles.md#pixel-art"));
    CHECK(page.toPlainText().startsWith("Tiles"));
    page.window()->actions().front()->trigger();
    CHECK(page.toPlainText().startsWith("Ship a level"));
    type(find<QLineEdit>("Search the manual"), "zzz");
    CHECK(find<QTreeWidget>("Contents").topLevelItem(0)->isDisabled());
}

} // namespace orb::test
