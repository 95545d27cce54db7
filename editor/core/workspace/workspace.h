#pragma once

#include "editor/core/play/path_preview.h"
#include "editor/core/workspace/open_world.h"
#include "editor/core/workspace/problem_watcher.h"

#include <QElapsedTimer>

#include <deque>

namespace orb {

/// The open worlds, of which there is always one at least, and the options. Panels listen to this,
/// and so never need to know which document is the current one.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// A file that did not open, or kept an export from being made.
    struct Refused {
        std::string file;
        Problems problems;
        std::string_view verdict = "was not opened";
        bool isPartly = false; ///< It was done in spite of these, which stay listed from tab to tab.
    };

    Workspace();

    /// What opening, importing, saving, copying and large edits wait in.
    LongWork runsLongWork = runInPlace;

    const std::vector<std::unique_ptr<OpenWorld>>& worlds() const { return worlds_; }

    std::size_t currentIndex() const { return current_; }

    OpenWorld& current() const { return *worlds_[current_]; }

    Document& document() const { return current().document; }

    const World& world() const { return document().world(); }

    const std::vector<Refused>& refused() const { return refused_; }

    /// Happens by itself once another world is shown.
    void dismissRefused();

    void setCurrent(std::size_t index);

    /// In the current world's project, if it has one.
    void addNew();

    /// Opens worlds, or the start worlds of projects, each in one tab at most. Returns those that opened.
    /// Another editor's level is imported, as a world that has no file yet.
    std::vector<fs::path> open(const std::vector<fs::path>& files);

    /// Opens a copy that has no file.
    void openSample(const fs::path& file);

    /// Opens its file, or else a new tab, and puts the work there.
    Result<> recover(UnsavedWork work);
    /// Asks nothing about unsaved work.
    void close(std::size_t index);
    void move(std::size_t from, std::size_t to);

    Result<> saveAs(const fs::path& file);
    /// Tells how an export of the current world went.
    void finishExport(const ExportOutcome& outcome);

    /// Renames or moves a file or folder of the current project, and updates all that uses it.
    Result<> moveAsset(const fs::path& from, const fs::path& to);

    /// Gives the current project other Classes, and follows renames in all its files and open worlds.
    Result<> changeClasses(const Classes& seen, const Classes& classes,
                           const std::map<std::string, ClassRename>& renames);

    /// Takes in whatever has changed on the disk.
    void reloadAssets();

    const Options& options() const { return options_; }

    void changeOptions(const std::function<void(Options&)>& change);

    bool isPlaying() const { return current().play != nullptr; }

    /// Settles the gesture so that a panel can edit; in a run, says why it cannot.
    bool mayEdit();

    /// With `start`, the CameraTarget begins at that point of its Layer.
    void play(std::optional<Vec2> start = {});
    void stop();
    void setPaused(bool isPaused);

    /// Starts a run if there is none, and pauses it.
    void stepOnce();
    /// Changes the run, if there is one, and shows the result.
    void steer(const std::function<void(Playtest&)>& change);
    /// Changes values in the run, and notes them as live changes.
    void tune(const std::vector<Tweak>& tweaks);
    /// As one undo step. The other live changes are dropped.
    void keepLiveChanges(const std::vector<Tweak>& tweaks);
    /// Plays the last run's input against the level with its live changes.
    void replayWithChanges();
    void keepPose();

    const PathPreview& pathPreview() const { return paths_; }

    /// Runs Lua on the run, or else on the document.
    void evaluate(const std::string& code);

    /// The latest that scripts have said. A new run clears it.
    const std::deque<Message>& log() const { return log_; }

    void clearLog();

    /// Has the Script panel save its files, and says whether all of them are safe.
    bool saveScripts();

    std::vector<UnsavedWork> unsavedScripts();
    /// Has the Script panel ask about each file that has not been saved.
    bool mayCloseScripts();

    /// Whether a script has taken the run on to another world, whose Elements the panels do not list.
    bool isPlayingElsewhere() const { return isPlaying() && !current().play->loadedWorld().empty(); }

signals:
    void logChanged();
    void scriptFailed();
    void savingScripts(bool& isSafe);
    void closingScripts(bool& mayGo);
    void listingScripts(std::vector<orb::UnsavedWork>& unsaved);
    void scriptRecovered(const orb::UnsavedWork& work);
    void scriptEdited();

    // Requests for the Script panel. A line counts from 1, and 0 is none.
    void handlerWanted(orb::HandlerId handler, int line);
    void fileWanted(const orb::fs::path& file, int line);
    void scriptOpened();

    void tutorialWanted();

    /// Another world is the current one. It stands for all the signals below as well.
    void currentChanged();

    void tabsChanged();
    void worldChanged(const orb::Edit& edit);
    void selectionChanged();
    void historyChanged();
    void optionsChanged();
    void problemsChanged();

    /// Files that the current world uses may have changed.
    void assetsChanged();

    void assetMoved(const orb::AssetMove& move);
    void projectOpened();
    void exported(const orb::ExportOutcome& outcome);

    /// The Inspector's row with this key should take the keyboard.
    void rowWanted(const std::string& key);

    /// The Outline's filter should take the keyboard.
    void searchWanted();
    /// Something was refused for reasons that Problems lists.
    void problemsMatter();

    /// A run has started, stopped, paused or gone on.
    void playChanged();
    void playStepped();
    void rewound();
    void busy(const std::string& label);
    void notice(const std::string& message);

private:
    /// `runsLongWork`, holding back what the disk would change in the open worlds meanwhile.
    LongWork guardedLongWork();
    /// Runs something that rewrites the project's files, and has the open worlds follow.
    Result<AssetMove> rewriteProject(const std::function<Result<AssetMove>(const fs::path& root)>& rewrite);
    OpenWorld* openOne(const fs::path& given, std::vector<Refused>& refused);
    void importOne(const fs::path& file, std::vector<Refused>& refused);
    void add(std::unique_ptr<OpenWorld> world);

    void recheck() { watcher_.schedule(current()); }

    void leaveCurrent();
    void enter(std::size_t index);
    void startRun(std::shared_ptr<Timeline> earlier);
    void tick();
    void tellOfFaults();
    void afterSteps();
    void addToLog(std::vector<Message> messages);

    Options options_;
    std::vector<std::unique_ptr<OpenWorld>> worlds_;
    std::size_t current_ = 0;
    int untitledCount_ = 0;
    bool holdsPlaceholder_ = false; ///< The only world is a new one that nobody asked for.
    bool isWaiting_ = false;        ///< For long work.
    bool owesReload_ = false;
    std::vector<Refused> refused_;
    ProblemWatcher watcher_;
    PathPreview paths_;
    std::deque<Message> log_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    std::optional<View> viewBeforePlay_;
};

} // namespace orb
