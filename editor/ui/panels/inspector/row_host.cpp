#include "editor/ui/panels/inspector/row_host.h"

namespace orb {

RowHost::Preview::Preview(Workspace& workspace, Row previewed, const std::string& label)
    : row(std::move(previewed)) {
    if (workspace.isPlaying()) {
        live.emplace(workspace.current().shownWorld(), workspace.document());
    } else {
        transaction.emplace(workspace.document(), label);
    }
}

void RowHost::preview(const std::string& key, const Revision& revision) {
    if (previewed_ || begin(key, {})) {
        attempt([&](Transaction& edit) { previewed_->row.revise(edit, revision); });
    }
}

void RowHost::finish(bool isKept) {
    if (previewed_ && previewed_->transaction && isKept) {
        previewed_->transaction->commit();
    } else if (previewed_ && previewed_->live && !isKept) {
        attempt([](Transaction& /*edit*/) {});
    }
    previewed_.reset();
}

void RowHost::perform(const std::string& key, const std::string& label,
                      const std::function<void(Transaction&, const Row&)>& operation) {
    finish(true);
    if (begin(key, label)) {
        attempt([&](Transaction& edit) { operation(edit, previewed_->row); });
        finish(true);
    }
    schedule();
}

bool RowHost::begin(const std::string& key, const std::string& label) {
    shell_.workspace.current().tools.settle();
    if (const std::optional<Row> row = currentRow(key)) {
        previewed_ =
            std::make_shared<Preview>(shell_.workspace, *row, label.empty() ? "Set " + row->label : label);
    }
    return previewed_ != nullptr;
}

void RowHost::attempt(const Transaction::Operation& operation) {
    Workspace& workspace = shell_.workspace;
    const std::shared_ptr<Preview> shown = previewed_; // What the edit sets off may finish it.
    if (shown->live && workspace.isPlaying()) {
        shown->live->attempt(operation)
            .map([&](const std::vector<Tweak>& tweaks) { workspace.tune(tweaks); })
            .map_error([&](const std::string& reason) { emit workspace.notice(reason); });
    } else if (shown->transaction && shown->transaction->isOpen()) {
        shown->transaction->attempt(operation).map_error(
            [&](const std::string& reason) { emit workspace.notice(reason); });
    }
}

} // namespace orb
