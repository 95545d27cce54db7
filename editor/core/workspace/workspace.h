#pragma once

#include "editor/core/workspace/exploration.h"
#include "editor/core/workspace/exports.h"
#include "editor/core/workspace/project_files.h"
#include "editor/core/workspace/run_control.h"

namespace orb {

/// All of the editor but its widgets. Each part has one job, and its own signals. This joins them, and keeps
/// the options.
class Workspace : public QObject {
    Q_OBJECT

    Options options_; ///< First, since the parts refer to it.

public:
    /// `seed` decides which IDs new Elements get.
    explicit Workspace(unsigned seed = std::random_device()());

    JobQueue jobs;
    Tabs tabs;
    ConsoleLog log;
    OpenScripts scripts;
    ProblemList problems;
    RunControl runs;
    Exploration exploration;
    ProjectFiles files;
    Exports exports;

    OpenWorld& current() const { return tabs.current(); }

    Document& document() const { return current().document; }

    const World& world() const { return document().world(); }

    bool isPlaying() const { return runs.isPlaying(); }

    const Options& options() const { return options_; }

    void changeOptions(const std::function<void(Options&)>& change);

    /// Settles the gesture so that a panel can edit. In a run, it says why it cannot.
    bool mayEdit();

    /// Shows news in the status bar.
    void notify(const std::string& message) { emit notice(message); }

    /// Connects one slot to several signals, each of the workspace or of one of its parts.
    template <class Context, class Slot, class... Signal>
    void connectAll(std::tuple<Signal...> signalList, Context* context, const Slot& slot) const {
        std::apply([&](Signal... each) { (connect(senderOf(each), each, context, slot), ...); }, signalList);
    }

    /// Cuts every connection from the workspace and its parts to an object.
    void disconnectAll(const QObject* receiver) const;

signals:
    void optionsChanged();
    void notice(const std::string& message);

private:
    auto senders() const {
        return std::tuple(this, &jobs, &tabs, &log, &scripts, &problems, &runs, &exploration, &files,
                          &exports);
    }

    template <class Part, class Signature>
    const Part* senderOf(Signature Part::* /*signal*/) const {
        return std::get<const Part*>(senders());
    }
};

} // namespace orb
