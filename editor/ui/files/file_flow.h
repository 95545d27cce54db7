#pragma once

#include "editor/ui/shell/shell.h"

class QSettings;
class QWidget;

namespace orb {

/// Opening, saving and closing, with the dialogs that they need. A `Pending<bool>` is true if the action was
/// carried out.
class FileFlow : public QObject {
public:
    FileFlow(Workspace& workspace, QWidget& window, PanelRequests& panels, QSettings& settings);

    /// Opens `files`, or if that is empty the files that were open when the editor last quit. With nothing to
    /// open, opens the first sample and gives false.
    Pending<bool> openAtStart(const std::vector<fs::path>& files);

    Pending<> open(const std::vector<fs::path>& files);
    void chooseAndOpen();
    void chooseAndImport();
    Pending<bool> save();
    Pending<bool> saveAs();
    Pending<bool> close(std::size_t index);

    /// Asks about each world with unsaved work, and remembers which files were open.
    Pending<bool> prepareToQuit();

    /// Asks for a folder, and copies one of the built-in templates there.
    void newProject(const std::string& templateName);
    void openProject();

    /// A world opens as a copy that has no file. A project is copied to the user's data folder, once.
    Pending<> openSample(const fs::path& sample);

    void makeLayerShared();
    void addSharedLayer();

    QStringList recentFiles() const;
    /// Where a dialog about the current world should start.
    fs::path startFolder() const;
    /// Where a dialog for a project's files starts: its folder `name`, or its top if it has no such folder.
    fs::path projectFolder(const char* name) const;

    /// Returns the sample worlds, then the sample projects.
    static std::vector<fs::path> samples();
    static QString titleOf(const fs::path& sample);

private:
    Pending<bool> write(const fs::path& file);
    /// Asks what to keep of each shared Layer that was edited here and on the disk.
    Pending<bool> settleConflicts();
    Pending<bool> writeUnasked(const fs::path& file);
    Pending<bool> mayDiscard(std::size_t index);
    void remember(const fs::path& file);
    void followInRecent(const AssetMove& move);

    Pending<> openCopyOf(const fs::path& project, const fs::path& folder, const std::string& name);

    Workspace& workspace_;
    QWidget& window_;
    PanelRequests& panels_;
    QSettings& settings_;
};

} // namespace orb
