#pragma once

#include "editor/core/document/history.h"
#include "editor/core/document/item_index.h"
#include "editor/core/document/transaction.h"
#include "editor/core/jobs/job_queue.h"
#include "engine/project/renaming.h"

#include <thread>

namespace orb {

/// A world that is being edited, with its history and its selection. It belongs to the window's thread: a job
/// gets a `Snapshot`. Edits reach it through `edit` and `TentativeEdit`.
class Document : public QObject {
    Q_OBJECT

public:
    /// The queue must outlive it. `seed` decides which IDs new Elements get.
    Document(JobQueue& jobs, MeasuredWorld world, unsigned seed);
    ~Document() override;

    JobQueue& jobs() const { return jobs_; }

    const World& world() const {
        ORB_EXPECT(std::this_thread::get_id() == thread_);
        return world_;
    }

    /// Each has a new seed.
    Snapshot snapshot();

    const ItemIndex& index() const { return index_; }

    History& history() { return history_; }

    bool isModified() const { return !history_.isClean(); }

    const Selection& selection() const { return *sharedSelection(); }

    const SelectionPtr& sharedSelection() const {
        ORB_EXPECT(std::this_thread::get_id() == thread_);
        return selection_;
    }

    /// The Layer of the selection becomes the active one.
    void select(Selection selection);

    void select(const Ids& ids) { select(selectionOf(world_, ids)); }

    void deselect() { select(Selection()); }

    /// The WorldSpace that takes new Elements. `Id::None` only in a world with no Layer.
    Id activeSpace() const { return activeSpace_; }

    void setActiveSpace(Id space);

    /// Rises whenever the world or the selection changes.
    std::uint64_t revision() const { return revision_; }

    /// Rises whenever the world changes.
    std::uint64_t editCount() const { return editCount_; }

    /// Whether the world may show an edit that is not in the history yet.
    bool isMidEdit() const { return interruptOpenEdit_ != nullptr; }

    /// Undoes that many steps if the count is negative, and else redoes them, as far as the history goes.
    Pending<> travelBy(int steps);

    Pending<> travelTo(int index) { return travelBy(index - history_.index()); }

    Pending<> undo() { return travelBy(-1); }

    Pending<> redo() { return travelBy(1); }

    /// Takes back a gesture that is under way.
    void interrupt();

    // These three are no undo steps, and it must be the caller's turn in the queue.

    /// Applies a change that came from outside. `amend` makes the same change to the settings that the
    /// history holds. If the history touches the same Elements, it is dropped.
    void absorb(const Edit& edit, const std::function<void(WorldSettings&)>& amend);
    /// Rewrites the paths of the world and of all its history, after files have moved.
    void mapPaths(const PathMap& map);
    /// Follows a rename in the project, which reaches paths, Classes, Text properties and scripts.
    void rename(const Renaming& renaming);

    bool constrainsPolygons = false;
    Assets assets;

signals:
    void changed(const orb::Edit& edit);
    void selectionChanged();

    /// News for the status bar, such as why an edit was refused.
    void notice(const std::string& message);

private:
    friend class TentativeEdit;

    /// A world to show in place of the present one, with all that is slow to work out about it.
    struct Update {
        /// `touching` are edits that touch all the Elements in which the two worlds may differ.
        Update(const World& before, World after, const std::vector<EditPtr>& touching);

        World world;
        Edit news;
        ItemBounds bounds;
    };

    void show(const Update& update, SelectionPtr selection);
    void showEdit(const Edit& edit);
    /// Tells everyone of an edit that the world and the index already show.
    void announce(const Edit& edit, SelectionPtr selection);
    void followSelection();

    void addStep(History::Step step, bool continues) { history_.push(std::move(step), continues); }

    void changeSteps(const std::function<void(Edit&)>& change);
    /// `changeSettings` says whether it has changed them.
    void rewrite(const ElementMap& change, const std::function<bool(WorldSettings&)>& changeSettings);

    JobQueue& jobs_;
    std::thread::id thread_ = std::this_thread::get_id();
    World world_;
    ItemIndex index_;
    History history_;
    SelectionPtr selection_ = std::make_shared<const Selection>();
    Id activeSpace_ = Id::None;
    std::uint64_t revision_ = 0;
    std::uint64_t editCount_ = 0;
    std::mt19937 seeds_;
    std::function<void()> interruptOpenEdit_; ///< Null unless a TentativeEdit is open.
};

} // namespace orb
