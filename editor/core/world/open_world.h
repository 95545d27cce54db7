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
    const Exporter* exporter = &exporterNamed("game");
    bool isWholeProject = true; ///< Only applies to a world in a project.
    bool zips = false;          ///< Only applies to a standalone game.
    bool isJson = false;        ///< Only applies to flat files.
};

/// A world as a job has read it from its file.
struct LoadedWorld {
    MeasuredWorld world;
    fs::path file;
    Fingerprint hash = noFile;
    KnownFiles sharedFiles;
};

/// Reads a world for editing. Reading is slow, so run it in a job. A file that does not open whole gives only
/// its problems.
tl::expected<LoadedWorld, Problems> loadToEdit(const fs::path& file);

/// One tab: a document, its file and its view. Each function that returns a `Pending` waits for its turn in
/// the job queue.
class OpenWorld {
public:
    /// The state that all open worlds share, which must outlive them.
    struct Surroundings {
        JobQueue& jobs;
        const Options& options;
        std::mt19937 seeds;
    };

    /// Opens a world that has no file yet. Its paths are relative to `root`, unless that is blank.
    OpenWorld(Surroundings& surroundings, MeasuredWorld world, std::string title, fs::path root = {});
    OpenWorld(Surroundings& surroundings, LoadedWorld loaded);

    const fs::path& file() const { return file_; }

    const Assets& assets() const { return document.assets; }

    /// The name of the world's file, or a placeholder until the world is saved.
    const std::string& title() const { return title_; }

    /// The world that the canvas and the Inspector show: the running world in a run, otherwise the
    /// document's.
    const World& shownWorld() const { return play ? play->world() : document.world(); }

    /// Whether the world has a folder that belongs to the user. A sample or a new world may have none.
    bool hasOwnFolder() const;

    /// Whether the world belongs to a project. A new or an imported world can, before it is saved.
    bool isInProject() const;

    bool isSavedInProject() const { return !file_.empty() && isInProject(); }

    /// The world's file, or for an unsaved world a path made from its title.
    fs::path exportedFile() const { return file_.empty() ? document.assets.root / title_ : file_; }

    bool isKeptIn(const fs::path& file) const { return !file_.empty() && resolved(file_) == resolved(file); }

    /// Returns a file that a save would write and that has changed on the disk since it was read, if any.
    std::optional<fs::path> findChangedOnDisk() const;

    /// Reloads the shared Layers, prefabs, tilesets and Classes that have changed on the disk. Also reloads
    /// the world's own file, unless the document is modified.
    Pending<> followDisk();

    /// Updates the world's prefabs again if an undo has taken back an earlier update.
    Pending<> keepPrefabsCurrent();

    /// A phrase to follow the title if the file has changed on the disk and the user must decide; else blank.
    const std::string& diskNews() const { return diskNews_; }

    /// Reloads the world's file, as an undo step.
    Pending<Result<>> reload();
    /// Lets the next save overwrite the file's current content.
    void ignoreDisk();

    /// A number that is unique among the worlds that this process has opened.
    int serial() const { return serial_; }

    /// Returns a function that serialises the world as it is now. Call the function once, on any thread.
    std::function<UnsavedWork()> unsavedWork() const;
    /// Replaces the world with the recovered `work`, as an undo step.
    Pending<Result<>> recover(UnsavedWork work);

    /// Updates the world after a rename in the project, which has already rewritten the files. Needs the
    /// caller's turn in the queue.
    void follow(const AssetMove& move, bool wasChangedOnDisk);

    /// Saves the world and its edited shared Layers. If `target` is in another folder, paths are rewritten to
    /// lead to the same files. Refuses to overwrite the world's own file, or a shared Layer's, if that has
    /// changed on the disk. On failure, the world's file and the document are unchanged.
    Pending<Result<>> saveAs(const fs::path& target);

    SharedFiles sharedFiles() const { return {document.world(), assets(), knownFiles_}; }

    /// Writes a Layer to a file of its own, and has the world refer to that.
    Pending<Result<>> makeLayerShared(Id space, const fs::path& file);
    /// Copies a shared Layer into the world. Its file is left as it is.
    Pending<Result<>> makeLayerLocal(Id space);
    /// Adds the shared Layer in `file` in front of the active Layer.
    Pending<Result<>> addSharedLayer(const fs::path& file);

    /// Reloads each shared Layer whose file has changed, unless it was edited here. Adds no undo step.
    Pending<> followSharedLayers();

    enum class Keeping { Both, Theirs, Mine };

    /// Resolves a shared Layer that was edited here and has changed on the disk. `Both` makes the Layer
    /// local, `Theirs` reloads it, and `Mine` lets the next save overwrite the file.
    Pending<> settleConflict(const fs::path& file, Keeping keeping);

    /// Forgets the world's file but keeps its asset root, so that a sample cannot be saved over.
    void detach();

    Document document;
    ToolBox tools;
    DocumentConsole console;
    std::optional<View> view; ///< Unset until the canvas has framed the world.
    std::unique_ptr<Playtest> play;
    std::shared_ptr<Timeline> lastRun; ///< Kept after Stop, to be replayed or saved as a test.
    std::optional<Vec2> runStart;      ///< Where the last run placed the CameraTarget, if it moved it.
    bool isRunAsAuthored = false;
    LiveChanges liveChanges;
    Problems problems;
    std::optional<ExportChoice> lastExport;

    /// A new world for this one's project, as `blankWorldLike` makes it.
    std::unique_ptr<OpenWorld> blankSibling(Surroundings& surroundings, std::string title) const;

private:
    void adopt(const fs::path& file, Fingerprint hash);

    JobQueue& jobs() const { return document.jobs(); }

    Pending<> followOwnFile();
    /// Takes in the Classes, the tilesets and PixelArt. `hasMoved` is true if the paths have another root
    /// now.
    void followProject(bool hasMoved = false);
    Pending<> followPrefabs();
    /// Reloads `layers` without adding an undo step. Edited Layers are skipped unless `dropsEdits`.
    Pending<> reloadLayers(std::vector<Layer> layers, bool dropsEdits);
    Pending<> noteLayer(Id space);

    fs::path file_;
    std::string title_;
    int serial_;
    Fingerprint hashOnDisk_ = noFile;
    std::optional<FileStamp> stamp_; ///< The file's stamp when last compared with `hashOnDisk_`.
    KnownFiles knownFiles_;
    std::string diskNews_;
    bool hasUpdatedPrefabs_ = false;
};

} // namespace orb
