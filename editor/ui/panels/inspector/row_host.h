#pragma once

#include "editor/core/document/tentative_edit.h"
#include "editor/core/inspect/row.h"
#include "editor/ui/shell.h"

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

    /// Whether the preview reaches so many that the world does not show it.
    bool isPutOff() const { return previewed_ && previewed_->edit && previewed_->edit->isPutOff(); }

    /// Runs something on a row as it is now, as one undo step.
    void perform(const std::string& key, const std::string& label,
                 const std::function<void(Transaction&, const Row&)>& operation);

protected:
    /// None once the widgets stand for something that is no longer there.
    virtual std::optional<Row> currentRow(const std::string& key) const = 0;

    /// In a run, edits go to the running world. This says why they cannot, if the rows are the document's.
    virtual Result<> checkRowsAreLive() const = 0;

    /// About how many Elements a change to it touches.
    virtual std::size_t reachOf(const Row& row) const = 0;

    /// Has the widgets show the document again, soon.
    virtual void schedule() = 0;

private:
    /// A scrub, or a colour that is being chosen.
    struct Preview {
        Preview(Workspace& workspace, Row previewed, const std::string& label);

        Row row;
        std::optional<TentativeEdit> edit;
        std::optional<LiveEdit> live;
    };

    bool isPreviewing(const std::string& key) const { return previewed_ && previewed_->row.key == key; }

    bool begin(const std::string& key, const std::string& label);
    void attempt(Transaction::Operation operation);
    void end(bool isKept);

    const Shell& shell_;
    std::shared_ptr<Preview> previewed_;
};

} // namespace orb
