#pragma once

#include "editor/core/jobs/pause_timer.h"
#include "editor/core/workspace/run_control.h"
#include "engine/robot/explorer.h"

#include <deque>
#include <list>
#include <thread>

namespace orb {

/// Keeps the robot at work on the current world, in the background. After each edit it starts again, with the
/// ways that it knows.
class Exploration : public QObject {
    Q_OBJECT

public:
    Exploration(Tabs& tabs, RunControl& runs);

    void start(robot::Aim aim);
    /// Ends the search, and takes its marks off the canvas.
    void clear();

    /// Null while it is off.
    const robot::Report* report() const { return report_.get(); }

    bool isSearching() const {
        return !searches_.empty() && !searches_.back().thread.get_stop_token().stop_requested() &&
               !searches_.back().isDone;
    }

    /// How the report names the world that is being edited.
    const std::string& worldFile() const { return worldFile_; }

    /// The finding whose mark is within `reach` of a point of the Layer that is played on, or null.
    const robot::Finding* findingAt(Vec2 point, double reach) const;
    /// Returns null if the player has not been there.
    const robot::Lead* leadTo(Vec2 point) const;

    /// Puts the run on the Timeline. It plays its last seconds, or with `isWhole` all of it, and then pauses.
    void watch(const robot::Trail& trail, bool isWhole);

    double seconds = 60; ///< How long each search lasts.

signals:
    void changed();
    void notice(const std::string& message);

private:
    struct Search {
        std::unique_ptr<robot::Explorer> explorer;
        std::atomic<bool> isDone = false;
        std::jthread thread; ///< Last, so that it is joined first.
    };

    /// What was known of the world before an edit.
    struct Memory {
        World world;
        std::shared_ptr<const robot::Report> known;
    };

    /// After an undo, goes back to the ways of that world: the newer ones may need what was undone.
    void recall(const World& world);
    void stopSearching();
    void search();
    void poll();

    Tabs& tabs_;
    RunControl& runs_;
    std::optional<robot::Aim> aim_;
    std::string worldFile_;
    std::shared_ptr<const robot::Report> report_;
    std::shared_ptr<const robot::Report> known_; ///< The last report whose earlier ways had all been retried.
    std::deque<Memory> memories_;                ///< The last is of the world that is being searched.
    std::list<Search> searches_; ///< All but the last have been told to stop. None is waited for.
    bool hasToldOfRetries_ = false;
    bool hasToldOfWay_ = false;
    QTimer polling_;
    PauseTimer pause_{[this] { search(); }};
};

} // namespace orb
