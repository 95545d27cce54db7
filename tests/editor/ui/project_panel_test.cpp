#include "editor/ui/widgets/thumbnail_view.h"
#include "engine/platform/desktop.h"
#include "tests/editor/ui/editor.h"

#include <QDockWidget>
#include <QScopeGuard>

namespace orb::test {

TEST_CASE_METHOD(Editor, "A file that is moved to the trash does not land in the working directory") {
    const Scratch working;
    const auto goBack = qScopeGuard([before = fs::current_path()] { fs::current_path(before); });
    fs::current_path(working / "");
    const fs::path unwanted = folder.write("unwanted.lua", "-- old");
    auto* dock = window.findChild<QDockWidget*>("Project");
    dock->show();
    dock->raise();
    workspace.files.reloadAssets();
    settle();

    auto& tiles = find<ThumbnailView>("Project");
    const QModelIndexList found =
        tiles.model()->match(tiles.model()->index(0, 0), Qt::DisplayRole, "unwanted");
    REQUIRE(found.size() == 1);
    tiles.setCurrentIndex(found.front());
    QTest::keyClick(&tiles, Qt::Key_Delete);
    answer("Move to the " + toQString(trashName));
    settle();

    CHECK(!fs::exists(unwanted));
    CHECK(fs::is_empty(working / ""));
}

TEST_CASE_METHOD(Editor, "A renamed world stays selected, and stays among the recent files") {
    window.shell().files.open({file});
    auto* dock = window.findChild<QDockWidget*>("Project");
    dock->show();
    dock->raise();
    settle();

    auto& tiles = find<ThumbnailView>("Project");
    CHECK(tiles.thumbnailOf(tiles.indexOf(file)).label == "a");
    emit tiles.renamed(file, "b.2");
    settle();
    folder.write("new.lua", "");
    workspace.files.reloadAssets();

    const fs::path renamed = folder / "b.2.world.xml";
    REQUIRE(tiles.selectionModel()->hasSelection());
    CHECK(tiles.thumbnailOf(tiles.currentIndex()).file == renamed);
    CHECK(window.shell().files.recentFiles() == QStringList{toQString(renamed.string())});
}

TEST_CASE_METHOD(Editor, "No item model minds being asked about the blank area") {
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->show();
        dock->raise();
        settle();
    }
    const QList<QListView*> views = window.findChildren<QListView*>();
    REQUIRE(views.size() > 4);
    for (QListView* view : views) {
        QAbstractItemModel& model = *view->model();
        for (int role = Qt::DisplayRole; role <= Qt::AccessibleTextRole; ++role) {
            CHECK_FALSE(model.data({}, role).isValid());
        }
        CHECK_FALSE(model.flags({}).testFlag(Qt::ItemIsEditable));
        view->setCurrentIndex({});
        QTest::keyClick(view, Qt::Key_C, Qt::ControlModifier);
    }
}

} // namespace orb::test
