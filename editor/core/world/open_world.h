#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/play/live_changes.h"
#include "editor/core/play/playtest.h"
#include "editor/core/tools/tool_box.h"
#include "editor/core/world/document_console.h"
#include "editor/core/world/recovery_file.h"
#include "editor/core/world/shared_files.h"
#include "editor/core/world/view.h"
#include "engine/model/world/problem.h"
#include "engine/pack/export.h"
#include "engine/project/asset_move.h"

namespace orb {

/// What to export, and where.
struct ExportChoice {
    fs::path folder;
    const Exporter* exporter = exporters.data();
    bool isWholeProject = true; ///< If the world is in one.
};

/// A world as a job has read it from its file.
struct LoadedWorld {
    MeasuredWorld world;
    fs::path file;
    Fingerprint hash = noFile;
    KnownFiles sharedFiles;
};

/// It is slow, and is meant for a job. A file that does not open whole gives only its problems.
tl::expected<LoadedWorld, Problems> loadToEdit(const fs::path& file);

/// One tab: a document, its file, and how it is being looked at. Whatever gives a `Pending` waits for its
/// turn in the queue.
class OpenWorld {
public:
    /// What all open worlds share. It must outlive them.
    struct Surroundings {
        JobQueue& jobs;
        const Options& options;
        std::mt19937 seeds;
    };

    /// One that has no file yet. Its paths are relative to `root`, if that is not blank.
    OpenWorld(Surroundings& surroundings, MeasuredWorld world, std::string title, fs::path root = {});
    OpenWorld(Surroundings& surroundings, LoadedWorld loaded);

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
    Pending<> followDisk();

    /// An undo can take back an update of its prefabs. This makes that again, if there was one.
    Pending<> keepPrefabsCurrent();

    /// What has become of its file, if the user has to choose: a phrase to follow its title.
    const std::string& diskNews() const { return diskNews_; }

    /// Takes the file as it now is, as an undo step.
    Pending<Result<>> reload();
    /// Lets the next save write over the file as it now is.
    void ignoreDisk();

    /// Tells it from every other that this process has opened.
    int serial() const { return serial_; }

    /// Gives, on any thread and once only, the world as it is now.
    std::function<UnsavedWork()> unsavedWork() const;
    /// As an undo step.
    Pending<Result<>> recover(UnsavedWork work);

    /// Catches up with a rename in the project, which has already rewritten the files. It must be the
    /// caller's turn.
    void follow(const AssetMove& move, bool wasChangedOnDisk);

    /// In another folder, paths are rewritten so that they lead to the same files.
    /// It refuses to write over its own file, or a shared Layer's, if something else has changed that.
    /// Shared Layers that were edited are saved too. If it fails, the file and the document are as they were.
    Pending<Result<>> saveAs(const fs::path& target);

    SharedFiles sharedFiles() const { return {document.world(), assets(), knownFiles_}; }

    /// Writes a Layer to a file of its own, and has the world refer to that.
    Pending<Result<>> makeLayerShared(Id space, const fs::path& file);
    /// Copies a shared Layer into the world. Its file is left as it is.
    Pending<Result<>> makeLayerLocal(Id space);
    /// Puts it in front of the active Layer.
    Pending<Result<>> addSharedLayer(const fs::path& file);

    /// Reads again each shared Layer whose file has changed, unless it was edited here. That is no undo step.
    Pending<> followSharedLayers();

    enum class Keeping { Both, Theirs, Mine };

    /// For a shared Layer that was edited here and has changed on the disk. Both are kept by making the Layer
    /// local. With Mine, the next save writes over the file as it now is.
    Pending<> settleConflict(const fs::path& file, Keeping keeping);

    /// Leaves the world, but not its paths, without a file: for samples, which are not to be saved over.
    void detach();

    Document document;
    ToolBox tools;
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

    JobQueue& jobs() const { return document.jobs(); }

    Pending<> followOwnFile();
    void followClasses();
    Pending<> followPrefabs();
    /// Reads those Layers again, as no undo step. Edited ones stay as they are, unless `dropsEdits`.
    Pending<> reloadLayers(std::vector<Layer> layers, bool dropsEdits);
    Pending<> noteLayer(Id space);

    fs::path file_;
    std::string title_;
    int serial_;
    Fingerprint hashOnDisk_ = noFile;
    std::optional<FileStamp> stamp_; ///< When the file was last compared with that.
    KnownFiles knownFiles_;
    std::string diskNews_;
    bool hasUpdatedPrefabs_ = false;
};

} // namespace orb
