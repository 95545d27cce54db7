#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/item_index.h"
#include "editor/core/document/selection.h"
#include "editor/core/long_work.h"
#include "engine/project/assets.h"
#include "engine/project/renaming.h"

#include <QObject>
#include <QUndoStack>

#include <random>

namespace orb {

class EditCommand;
class Transaction;

/// A world that is being edited, with its history and its selection. Only a Transaction changes it.
class Document : public QObject {
    Q_OBJECT

public:
    /// `seed` decides which IDs new Elements get.
    explicit Document(World world, unsigned seed = std::random_device()());
    ~Document() override;

    const World& world() const { return world_; }

    const ItemIndex& index() const { return index_; }

    QUndoStack& history() { return history_; }

    bool isModified() const { return !history_.isClean(); }

    const Selection& selection() const { return *selection_; }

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

    bool isMidEdit() const { return open_ != nullptr; }

    /// A change to this many Elements is felt: it takes about a tenth of a second.
    static constexpr std::size_t many = 20'000;

    /// Emits `busy` if they are many. The world must be whole.
    void expectWork(const std::string& label, std::size_t elements);

    /// Runs `edit` as long work on a draft: a copy with no history and no listeners. If that succeeds, this
    /// document takes over the draft's selection, and its undo step if it has one. `continues` is as for
    /// `Transaction::commit`.
    Result<> editDraft(const std::string& label, const std::function<Result<>(Document&)>& edit,
                       bool continues);

    /// Undoes or redoes until the history is at that index. A long way is long work.
    void travelTo(int index);

    /// Takes back a gesture that is under way.
    void interrupt();

    /// Applies a change that came from outside, and is no undo step. `amend` makes the same change to
    /// the settings that the history holds. If the history touches the same Elements, it is dropped.
    void absorb(const Edit& edit, const std::function<void(WorldSettings&)>& amend);

    /// Rewrites the paths of the world and of all its history, after files have moved. It is no undo step.
    void mapPaths(const PathMap& map);
    /// The same for a rename in the project, which also reaches Classes, Text properties and scripts.
    void rename(const Renaming& renaming);

    bool constrainsPolygons = false;
    Assets assets;
    LongWork runsLongWork = runInPlace;

    /// The size of an image in texels; 0 0 if it is not known.
    std::function<Vec2(const std::string&)> measureImage = [](const std::string& /*path*/) { return Vec2{}; };

signals:
    void changed(const orb::Edit& edit);
    void selectionChanged();

    /// A large edit is about to be made.
    void busy(const std::string& label);

    /// News for the status bar, such as why an edit was refused.
    void notice(const std::string& message);

private:
    friend class Transaction;
    friend class EditCommand;

    /// Tells everyone of an edit that the world already shows.
    void publish(const Edit& edit, std::shared_ptr<const Selection> selection);
    /// The same, when the index shows it too.
    void announce(const Edit& edit, std::shared_ptr<const Selection> selection);
    void followSelection();
    /// `changeSettings` says whether it has changed them.
    void rewrite(const ElementMap& change, const std::function<bool(WorldSettings&)>& changeSettings);
    EditCommand& commandAt(int index);
    std::vector<Edit*> editsInHistory();

    /// A draft after `work` has changed it. It fails if this document has changed meanwhile.
    Result<std::unique_ptr<Document>> draftAfter(const std::string& label,
                                                 const std::function<void(Document&)>& work);
    void takeWorldOf(Document& draft);

    World world_;
    ItemIndex index_;
    QUndoStack history_;
    std::shared_ptr<const Selection> selection_ = std::make_shared<const Selection>();
    Id activeSpace_ = Id::None;
    std::uint64_t revision_ = 0;
    std::uint64_t editCount_ = 0;
    std::mt19937 seeds_;
    Transaction* open_ = nullptr;
};

} // namespace orb
