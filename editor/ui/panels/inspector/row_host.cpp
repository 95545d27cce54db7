#include "editor/ui/panels/inspector/row_host.h"

#include "engine/model/value_text.h"

namespace orb {

RowHost::Preview::Preview(Workspace& workspace, Row previewed, const std::string& label)
    : row(std::move(previewed)) {
    if (workspace.isPlaying()) {
        live.emplace(workspace.current().shownWorld(), workspace.document());
    } else {
        edit.emplace(workspace.document(), label);
    }
}

void RowHost::preview(const std::string& key, const Revision& revision) {
    if (!previewed_ && !begin(key, {})) {
        return;
    }
    const std::shared_ptr<Preview> shown = previewed_; // What the edit sets off may finish it.
    attempt([&row = shown->row, revision](Transaction& edit) { row.revise(edit, revision); });
    if (isPutOff()) {
        emit shell_.workspace.notice(fmt::format("{}: {}. So many follow only when you finish",
                                                 shown->row.label,
                                                 formatValue(shown->row.info, revision(shown->row.value))));
    }
}

void RowHost::finish(bool isKept) {
    const bool wasPutOff = isPutOff();
    if (wasPutOff && !isKept) {
        emit shell_.workspace.notice(previewed_->row.label + " is left as it was");
    }
    if (previewed_ && previewed_->live && !isKept) {
        attempt([](Transaction& /*edit*/) {});
    }
    if (const std::shared_ptr<Preview> shown = std::move(previewed_); shown && shown->edit && isKept) {
        shown->edit->commit();
    }
    if (wasPutOff) {
        schedule(); // Its widget may have shown a value that the world never took.
    }
}

void RowHost::perform(const std::string& key, const std::string& label,
                      const std::function<void(Transaction&, const Row&)>& operation) {
    finish(true);
    if (begin(key, label)) {
        attempt([&row = previewed_->row, &operation](Transaction& edit) { operation(edit, row); });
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

void RowHost::attempt(Transaction::Operation operation) {
    Workspace& workspace = shell_.workspace;
    const std::shared_ptr<Preview> shown = previewed_; // What the edit sets off may finish it.
    if (shown->live && workspace.isPlaying()) {
        shown->live->attempt(operation)
            .map([&](const std::vector<Tweak>& tweaks) { workspace.tune(tweaks); })
            .map_error([&](const std::string& reason) { emit workspace.notice(reason); });
    } else if (shown->edit && shown->edit->isOpen()) {
        shown->edit->attempt(std::move(operation), reachOf(shown->row))
            .map_error([&](const std::string& reason) { emit workspace.notice(reason); });
    }
}

} // namespace orb
