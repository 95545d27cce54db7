#include "editor/core/workspace/workspace.h"

namespace orb {

Workspace::Workspace(unsigned seed)
    : tabs({jobs, options_, std::mt19937(seed)}), problems(jobs, tabs), runs(jobs, tabs, log, problems),
      exploration(tabs, runs), files(jobs, tabs, problems, scripts), exports(jobs, tabs, problems) {
    connect(&jobs, &JobQueue::notice, this, &Workspace::notice);
    connectAll(std::tuple{&Tabs::notice, &RunControl::notice, &Exploration::notice, &ProjectFiles::notice,
                          &Exports::notice},
               this, &Workspace::notice);
    connect(this, &Workspace::optionsChanged, &runs, &RunControl::previewPaths);
    connect(&tabs, &Tabs::entered, &files, &ProjectFiles::reloadAssets);
    // A level begins with its ground.
    connect(&tabs, &Tabs::worldAdded, this,
            [this] { changeOptions([](Options& options) { options.style.isDynamic = false; }); });
    // A run holds back some changes on the disk.
    connect(&runs, &RunControl::stopped, &files, &ProjectFiles::reloadAssets, Qt::QueuedConnection);
}

void Workspace::changeOptions(const std::function<void(Options&)>& change) {
    Options changed = options_;
    change(changed);
    if (changed.tool != options_.tool) {
        current().tools.settle();
        if (!document().selection().vertices.empty()) {
            document().select(Selection{document().selection().ids});
        }
    }
    if (const Selection& selection = document().selection();
        !selection.cells.isEmpty() &&
        (changed.tool != options_.tool || changed.tileMode != options_.tileMode)) {
        document().select(Selection{selection.ids, selection.inside});
    }
    options_ = std::move(changed);
    document().constrainsPolygons = options_.constrainsPolygons;
    emit optionsChanged();
}

bool Workspace::mayEdit() {
    if (isPlaying()) {
        emit notice("Stop playing (F5) to edit");
    }
    current().tools.settle();
    return !isPlaying();
}

void Workspace::disconnectAll(const QObject* receiver) const {
    std::apply([&](const auto*... sender) { (sender->disconnect(receiver), ...); }, senders());
}

} // namespace orb
