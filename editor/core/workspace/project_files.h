#pragma once

#include "editor/core/workspace/open_scripts.h"
#include "editor/core/workspace/problem_list.h"
#include "engine/import/import.h"
#include "engine/model/elements/tileset.h"

namespace orb {

/// Another editor's level, as it has been read with some choices.
struct ImportDraft {
    fs::path file;
    fs::path root; ///< What the new worlds' paths are relative to. Their tilesets are written below it.
    ImportOptions options;
    Imported imported;
};

/// Takes worlds from the disk into tabs and back, and keeps the open worlds in step with their project's
/// files. It shows no dialog.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(JobQueue& jobs, Tabs& tabs, ProblemList& problems, OpenScripts& scripts);

    /// Opens worlds, or the start worlds of projects, each in one tab at most, and gives those that opened.
    /// Another editor's level is imported, as a world that has no file yet. Cancelling skips the rest too.
    Pending<std::vector<fs::path>> open(const std::vector<fs::path>& files);

    /// Shows the user what an import has chosen. It gives the draft to take, or nothing to cancel. If it is
    /// unset, the first draft is taken.
    std::function<Pending<std::optional<ImportDraft>>(ImportDraft)> reviewImport;

    /// Reads a draft's file, with its root and its options, and writes nothing.
    Pending<Result<ImportDraft>> readDraft(ImportDraft draft);

    /// Opens a copy that has no file.
    Pending<> openSample(const fs::path& file);

    /// Opens its file, or else a new tab, and puts the work there.
    Pending<Result<>> recover(UnsavedWork work);

    /// Saves the current world.
    Pending<Result<>> saveAs(const fs::path& file);

    /// Renames or moves a file or folder of the current project, and updates all that uses it.
    Pending<Result<>> moveAsset(const fs::path& from, const fs::path& to);

    /// Gives the current project other Classes, and follows renames in all its files and open worlds.
    Pending<Result<>> changeClasses(const Classes& seen, const Classes& classes,
                                    const std::map<std::string, ClassRename>& renames);

    /// Saves a tileset whose paths suit the current world, and gives the path by which that world finds it.
    Pending<Result<std::string>> saveTileset(Tileset tileset, const fs::path& file, Replacing replacing);

    /// Takes in whatever has changed on the disk.
    void reloadAssets();

signals:
    /// Files that the current world uses may have changed.
    void assetsChanged();
    void assetMoved(const orb::AssetMove& move);
    void notice(const std::string& message);

private:
    /// How the opening of some files has gone so far.
    struct Opening {
        std::vector<fs::path> opened;
        std::vector<RefusedFile> refused;
    };

    // These two give false if they were cancelled.
    Pending<bool> openOne(const fs::path& given, const std::shared_ptr<Opening>& opening);
    Pending<bool> importOne(const fs::path& file, const std::shared_ptr<Opening>& opening);
    /// Writes the files of an import, and opens its worlds.
    Pending<Result<>> takeDraft(ImportDraft draft);

    /// Runs a job that rewrites the files under a project's root, and has the open worlds follow.
    Pending<Result<AssetMove>>
    rewriteProject(const std::string& label,
                   const std::function<Result<AssetMove>(const fs::path& root)>& rewrite);

    JobQueue& jobs_;
    Tabs& tabs_;
    ProblemList& problems_;
    OpenScripts& scripts_;
    bool isReloadWaiting_ = false; ///< For its turn.
};

} // namespace orb
