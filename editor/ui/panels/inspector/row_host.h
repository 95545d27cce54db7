#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/inspect/row.h"
#include "editor/ui/shell/shell.h"

namespace orb {

/// How an editor reaches the document, or in a run the running world.
class RowHost {
public:
    explicit RowHost(const Shell& shell) : shell_(shell) {}

    virtual ~RowHost() = default;

    const Shell& shell() const { return shell_; }

    /// Shows a change in place of that row's last one, until `finish`. Another row's is kept, and ends.
    void preview(const std::string& key, const Revision& revision);

    /// Ends that row's preview, if it still has one.
    void finish(const std::string& key, bool isKept);

    /// Whether the world does not show the last preview yet.
    bool isBehind() const { return previewed_ && previewed_->edit && previewed_->edit->isBehind(); }

    /// Runs something on a row as it is now, as one undo step. The operation must own all that it uses.
    void perform(const std::string& key, const std::string& label,
                 const std::function<void(Transaction&, const Row&)>& operation);

protected:
    /// None once the widgets stand for something that is no longer there.
    virtual std::optional<Row> currentRow(const std::string& key) const = 0;

    /// In a run, edits go to the running world. This says why they cannot, if the rows are the document's.
    virtual Result<> checkRowsAreLive() const = 0;

    /// Has the widgets show the document again, soon.
    virtual void schedule() = 0;

private:
    /// A scrub, or a colour that is being chosen.
    struct Preview {
        Row row;
        std::optional<TentativeEdit> edit;
        std::optional<Snapshot> liveStart; ///< In a run, in place of `edit`.
        std::optional<LiveAttempt> lastLive;
    };

    bool isPreviewing(const std::string& key) const { return previewed_ && previewed_->row.key == key; }

    /// Ends any preview, and gives the row as it is now, if it can be changed.
    std::optional<Row> rowToChange(const std::string& key);
    std::shared_ptr<Preview> previewOf(Row row) const;
    void attempt(const std::shared_ptr<Preview>& shown, Transaction::Operation operation) const;
    void end(bool isKept);

    const Shell& shell_;
    std::shared_ptr<Preview> previewed_;
};

} // namespace orb
