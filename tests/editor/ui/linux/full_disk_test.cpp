#include "editor/core/commands/selection_commands.h"
#include "tests/editor/ui/editor.h"

#include <sys/resource.h>

#include <csignal>

namespace orb::test {

namespace {

/// While it lasts, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tight{64, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }

    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

} // namespace

TEST_CASE_METHOD(
    Editor, "A save to a full disk shows the error and leaves the file whole and the document modified") {
    select("Body");
    nudgeSelection(workspace.document(), {1, 0});
    {
        const FullDisk full;
        trigger("save");
    }
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    const QString shown = box->text();
    box->reject();
    CHECK(shown.contains("was not saved"));
    CHECK(folder.read(file) == bytes);
    CHECK(workspace.document().isModified());
    CHECK_FALSE(workspace.files.saveAs("/proc/read-only.world.xml").value());
    CHECK(workspace.document().isModified());
}

} // namespace orb::test
