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
    if (!isPreviewing(key) && !begin(key, {})) {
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

void RowHost::finish(const std::string& key, bool isKept) {
    if (isPreviewing(key)) {
        end(isKept);
    }
}

void RowHost::end(bool isKept) {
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
    if (begin(key, label)) {
        attempt([&row = previewed_->row, &operation](Transaction& edit) { operation(edit, row); });
        end(true);
    }
    schedule();
}

bool RowHost::begin(const std::string& key, const std::string& label) {
    end(true);
    shell_.workspace.current().tools.settle();
    if (const Result<> live = shell_.workspace.isPlaying() ? checkRowsAreLive() : Result<>(); !live) {
        emit shell_.workspace.notice(live.error());
        return false;
    }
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
        const LongWork run =
            reachOf(shown->row) < Document::many ? runInPlace : workspace.document().runsLongWork;
        Result<std::vector<Tweak>> outcome;
        run("Changing the run", [&] { outcome = shown->live->attempt(operation); });
        outcome.map([&](const std::vector<Tweak>& tweaks) { workspace.tune(tweaks); })
            .map_error([&](const std::string& reason) { emit workspace.notice(reason); });
    } else if (shown->edit && shown->edit->isOpen()) {
        shown->edit->attempt(std::move(operation), reachOf(shown->row))
            .map_error([&](const std::string& reason) { emit workspace.notice(reason); });
    }
}

} // namespace orb
