#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/inspect/row.h"
#include "editor/ui/shell/shell.h"

namespace orb {

/// Applies the changes of RowEditors to the document, or in a run to the running world.
class RowHost {
public:
    explicit RowHost(const Shell& shell) : shell_(shell) {}

    virtual ~RowHost() = default;

    const Shell& shell() const { return shell_; }

    /// Previews `revision` on the row `key` until `finish`, replacing the row's previous preview. A preview
    /// on another row is committed first.
    void preview(const std::string& key, const Revision& revision);

    /// Commits or cancels the preview on the row `key`, if there is one.
    void finish(const std::string& key, bool isKept);

    /// Whether the world does not show the last preview yet.
    bool isBehind() const { return previewed_ && previewed_->edit && previewed_->edit->isBehind(); }

    /// Runs `operation` on the row `key` as one undo step. The operation must own all that it uses.
    void perform(const std::string& key, const std::string& label,
                 const std::function<void(Transaction&, const Row&)>& operation);

protected:
    /// Returns the row `key` as it is now. Unset if what the row showed no longer exists.
    virtual std::optional<Row> currentRow(const std::string& key) const = 0;

    /// Called in a run. Fails, with the reason, if the rows cannot be changed in the running world.
    virtual Result<> checkRowsAreLive() const = 0;

    /// Schedules a refresh of the widgets from the document.
    virtual void schedule() = 0;

private:
    /// A change that is still being made, such as a scrub or the choice of a colour.
    struct Preview {
        Row row;
        std::optional<TentativeEdit> edit;
        std::optional<Snapshot> liveStart; ///< Used in place of `edit` in a run.
        std::optional<LiveAttempt> lastLive;
    };

    bool isPreviewing(const std::string& key) const { return previewed_ && previewed_->row.key == key; }

    /// Commits any preview and returns the current row, or unset if the row cannot be changed.
    std::optional<Row> rowToChange(const std::string& key);
    std::shared_ptr<Preview> previewOf(Row row) const;
    void attempt(const std::shared_ptr<Preview>& shown, Transaction::Operation operation) const;
    void end(bool isKept);

    const Shell& shell_;
    std::shared_ptr<Preview> previewed_;
};

} // namespace orb
