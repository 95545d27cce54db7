#include "editor/ui/panels/inspector/row_host.h"

namespace orb {

void RowHost::preview(const std::string& key, const Revision& revision) {
    if (!previewed_) {
        const std::optional<Row> row = shell_.workspace.mayEdit() ? currentRow(key) : std::nullopt;
        if (!row) {
            return;
        }
        previewed_.emplace(shell_.workspace.document(), *row);
    }
    const Result<> shown =
        previewed_->transaction.attempt([&](Transaction& edit) { previewed_->row.revise(edit, revision); });
    if (!shown && previewed_->transaction.isOpen()) {
        emit shell_.workspace.notice(shown.error());
    }
}

void RowHost::finish(bool isKept) {
    if (previewed_ && isKept) {
        previewed_->transaction.commit();
    }
    previewed_.reset();
}

void RowHost::perform(const std::string& key, const std::string& label,
                      const std::function<void(Transaction&, const Row&)>& operation) {
    finish(true);
    if (const std::optional<Row> row = shell_.workspace.mayEdit() ? currentRow(key) : std::nullopt) {
        edit(shell_.workspace.document(), label, [&](Transaction& edit) { operation(edit, *row); });
    }
    schedule();
}

} // namespace orb
