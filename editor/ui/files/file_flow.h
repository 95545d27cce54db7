#pragma once

#include "editor/core/workspace/workspace.h"

class QSettings;
class QWidget;

namespace orb {

/// Opening, saving and closing, with the dialogs that they need.
/// Each function that returns a bool says whether it was done.
class FileFlow {
public:
    FileFlow(Workspace& workspace, QWidget& window, QSettings& settings);

    /// The given files, or with none those of the last run. If there are none, it opens the first sample and
    /// is false.
    bool openAtStart(const std::vector<fs::path>& files);

    void open(const std::vector<fs::path>& files);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool close(std::size_t index);

    /// Asks about each world with unsaved work, and remembers which files were open.
    bool prepareToQuit();

    void newProject();
    void openProject();

    /// A world opens as a copy that has no file. A project is copied to the user's data folder, once.
    void openSample(const fs::path& sample);

    void makeLayerShared();
    void addSharedLayer();

    QStringList recentFiles() const;
    /// Where a dialog about the current world should start.
    fs::path startFolder() const;

    /// Worlds first, then projects.
    static std::vector<fs::path> samples();
    static QString titleOf(const fs::path& sample);

private:
    bool write(const fs::path& file);
    bool mayDiscard(std::size_t index);
    void remember(const fs::path& file);
    void followInRecent(const AssetMove& move);

    void openCopyOf(const fs::path& project, const fs::path& folder, const std::string& name);

    Workspace& workspace_;
    QWidget& window_;
    QSettings& settings_;
};

} // namespace orb
