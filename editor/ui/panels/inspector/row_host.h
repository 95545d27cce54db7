#pragma once

#include "editor/core/inspect/row.h"
#include "editor/ui/shell.h"

namespace orb {

/// How an editor reaches the document.
class RowHost {
public:
    explicit RowHost(const Shell& shell) : shell_(shell) {}

    virtual ~RowHost() = default;

    const Shell& shell() const { return shell_; }

    /// Shows a change in place of the last one, until `finish`.
    void preview(const std::string& key, const Revision& revision);
    void finish(bool isKept);

    /// Runs something on a row as it is now, as one undo step.
    void perform(const std::string& key, const std::string& label,
                 const std::function<void(Transaction&, const Row&)>& operation);

protected:
    /// None once the widgets stand for something that is no longer there.
    virtual std::optional<Row> currentRow(const std::string& key) const = 0;

    /// Has the widgets show the document again, soon.
    virtual void schedule() = 0;

private:
    /// A scrub, or a colour that is being chosen.
    struct Preview {
        Preview(Document& document, Row previewed)
            : transaction(document, "Set " + previewed.label), row(std::move(previewed)) {}

        Transaction transaction;
        Row row;
    };

    const Shell& shell_;
    std::optional<Preview> previewed_;
};

} // namespace orb
