#pragma once

#include "editor/core/long_work.h"
#include "editor/core/play/live_changes.h"
#include "editor/core/play/playtest.h"
#include "editor/core/tools/tool_box.h"
#include "editor/core/workspace/document_console.h"
#include "editor/core/workspace/export_job.h"
#include "editor/core/workspace/recovery_file.h"
#include "editor/core/workspace/shared_files.h"
#include "editor/core/workspace/view.h"
#include "engine/model/problem.h"
#include "engine/project/asset_move.h"

namespace orb {

/// One tab: a document, its file, and how it is being looked at.
class OpenWorld {
public:
    /// One that has no file yet. Its paths are relative to `root`, if that is not blank.
    OpenWorld(World world, std::string title, const Options& options, fs::path root = {});

    /// A file that does not open whole gives only its problems.
    static tl::expected<std::unique_ptr<OpenWorld>, Problems>
    load(const fs::path& file, const Options& options, const LongWork& run = runInPlace);

    const fs::path& file() const { return file_; }

    const Assets& assets() const { return document.assets; }

    /// Its file's name, or what stands for that until it is saved.
    const std::string& title() const { return title_; }

    /// What the canvas and the Inspector show: the run, if there is one.
    const World& shownWorld() const { return play ? play->world() : document.world(); }

    /// Whether it has a folder that belongs to the user, as a sample or a new world may not.
    bool hasOwnFolder() const;

    /// Whether its file is one of a project's.
    bool isInProject() const;

    /// Its file, or what stands for that in an export.
    fs::path exportedFile() const { return file_.empty() ? document.assets.root / title_ : file_; }

    bool isKeptIn(const fs::path& file) const { return !file_.empty() && resolved(file_) == resolved(file); }

    /// A file that a save would write, and that something else has changed since it was read.
    std::optional<fs::path> findChangedOnDisk() const;

    /// Takes in changes to its shared Layers, prefabs and Classes, and to its file unless it has changes of
    /// its own.
    void followDisk();

    /// An undo can take back an update of its prefabs. This makes that again, if there was one.
    void keepPrefabsCurrent();

    /// What has become of its file, if the user has to choose: a phrase to follow its title.
    const std::string& diskNews() const { return diskNews_; }

    /// Takes the file as it now is, as an undo step.
    Result<> reload();
    /// Lets the next save write over the file as it now is.
    void ignoreDisk();

    /// Tells it from every other that this process has opened.
    int serial() const { return serial_; }

    /// Gives, on any thread and once only, the world as it is now.
    std::function<UnsavedWork()> unsavedWork() const;
    /// As an undo step.
    Result<> recover(UnsavedWork work);

    /// Catches up with a rename in the project, which has already rewritten the files.
    void follow(const AssetMove& move, bool wasChangedOnDisk);

    /// In another folder, paths are rewritten so that they lead to the same files.
    /// It refuses to write over its own file, or a shared Layer's, if something else has changed that.
    /// Shared Layers that were edited are saved too. If it fails, the file and the document are as they were.
    Result<> saveAs(const fs::path& target, const LongWork& run = runInPlace);

    /// Leaves the world, but not its paths, without a file: for samples, which are not to be saved over.
    void detach();

    Document document;
    ToolBox tools;
    SharedFiles sharedFiles;
    DocumentConsole console;
    std::optional<View> view; ///< Unset until the canvas has framed it.
    std::unique_ptr<Playtest> play;
    std::shared_ptr<Timeline> lastRun; ///< It outlasts Stop, to be replayed or saved as a test.
    std::optional<Vec2> runStart;      ///< Where that put the CameraTarget.
    bool isRunAsAuthored = false;
    LiveChanges liveChanges;
    Problems problems;
    std::optional<ExportChoice> lastExport;

private:
    void adopt(const fs::path& file, Fingerprint hash);
    Result<> checkMovable(const PathMap& map) const;
    void followOwnFile();
    void followClasses();
    void followPrefabs();

    fs::path file_;
    std::string title_;
    int serial_;
    Fingerprint hashOnDisk_ = noFile;
    std::optional<FileStamp> stamp_; ///< When the file was last compared with that.
    std::string diskNews_;
    bool hasUpdatedPrefabs_ = false;
};

} // namespace orb
