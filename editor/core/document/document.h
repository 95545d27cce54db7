#pragma once

#include "editor/core/document/history.h"
#include "editor/core/document/item_index.h"
#include "editor/core/document/tile_brush.h"
#include "editor/core/document/transaction.h"
#include "editor/core/jobs/job_queue.h"
#include "engine/project/renaming.h"

#include <thread>

namespace orb {

/// A world that is being edited, with its history and its selection. Only the window's thread may use a
/// Document; a job gets a `Snapshot`. Edits are made through `edit` and `TentativeEdit`.
class Document : public QObject {
    Q_OBJECT

public:
    /// `jobs` must outlive the Document. `seed` decides which IDs new Elements get.
    Document(JobQueue& jobs, MeasuredWorld world, unsigned seed);
    ~Document() override;

    JobQueue& jobs() const { return jobs_; }

    const World& world() const {
        ORB_EXPECT(std::this_thread::get_id() == thread_);
        return world_;
    }

    /// Copies the state that an edit needs. Each Snapshot gets a new seed.
    Snapshot snapshot();

    const ItemIndex& index() const { return index_; }

    /// The Elements that have a Wire.
    const std::set<Id>& wired() const { return wired_; }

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

    /// The brush takes the tileset of any TileMap that is selected. A new brush is announced as a new
    /// selection is.
    TileBrush tileBrush() const { return usableBrush(world().settings, tileBrush_); }

    /// Deselects a TileMap that has another tileset.
    void setTileBrush(TileBrush brush);

    /// Rises whenever the world or the selection changes.
    std::uint64_t revision() const { return revision_; }

    /// Rises whenever the world changes.
    std::uint64_t editCount() const { return editCount_; }

    /// Whether the world may show an edit that is not in the history yet.
    bool isMidEdit() const { return interruptOpenEdit_ != nullptr; }

    /// Undoes steps if `steps` is negative and redoes them if positive. Stops at the end of the history.
    Pending<> travelBy(int steps);

    Pending<> travelTo(int index) { return travelBy(index - history_.index()); }

    Pending<> undo() { return travelBy(-1); }

    Pending<> redo() { return travelBy(1); }

    /// Cancels the open TentativeEdit, if there is one.
    void interrupt();

    // `absorb`, `mapPaths` and `rename` add no undo step, and need the caller's turn in the queue.

    /// Applies a change that came from outside. `amend` makes that change to the settings stored in the
    /// history. The history is cleared if any step touches an Element that `edit` touches.
    void applyExternalEdit(const Edit& edit, const std::function<void(WorldSettings&)>& amend);
    /// Rewrites the paths of the world and of all its history, after files have moved.
    void mapPaths(const PathMap& map);
    /// Follows a rename in the project, which reaches paths, Classes, Text properties and scripts.
    void rename(const Renaming& renaming);

    bool constrainsPolygons = false;
    Assets assets;

signals:
    void changed(const orb::Edit& edit);
    void selectionChanged();

    /// A message for the status bar, such as why an edit was refused.
    void notice(const std::string& message);

private:
    friend class TentativeEdit;

    /// A world to replace the current one, with its differences and item bounds computed in advance.
    struct Update {
        /// `touching` are edits that touch all the Elements in which the two worlds may differ.
        Update(const World& before, World after, const std::vector<EditPtr>& touching);

        World world;
        Edit news;
        ItemBounds bounds;
    };

    void show(const Update& update, SelectionPtr selection);
    void showEdit(const Edit& edit);
    /// Sets the selection and emits the change signals. The world and the index must already include `edit`.
    void announce(const Edit& edit, SelectionPtr selection);
    void followSelection();
    void noteWires(Id id, const Element* element);
    /// Returns true if the brush has changed.
    bool followSelectedTileMap();

    void addStep(History::Step step, bool continues) { history_.push(std::move(step), continues); }

    void changeSteps(const std::function<void(Edit&)>& change);
    /// Maps the world and its whole history. `changeSettings` returns true if it changed the settings.
    void rewrite(const ElementMap& change, const std::function<bool(WorldSettings&)>& changeSettings);

    JobQueue& jobs_;
    std::thread::id thread_ = std::this_thread::get_id();
    World world_;
    ItemIndex index_;
    std::set<Id> wired_;
    History history_;
    SelectionPtr selection_ = std::make_shared<const Selection>();
    Id activeSpace_ = Id::None;
    TileBrush tileBrush_;
    std::uint64_t revision_ = 0;
    std::uint64_t editCount_ = 0;
    std::mt19937 seeds_;
    std::function<void()> interruptOpenEdit_; ///< Null unless a TentativeEdit is open.
};

} // namespace orb
