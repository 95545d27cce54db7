#include "editor/ui/panels/inspector/row_host.h"

namespace orb {

void RowHost::preview(const std::string& key, const Revision& revision) {
    if (!isPreviewing(key)) {
        std::optional<Row> row = rowToChange(key);
        if (!row) {
            return;
        }
        previewed_ = previewOf(std::move(*row));
    }
    attempt(std::shared_ptr(previewed_),
            [revise = previewed_->row.revise, revision](Transaction& edit) { revise(edit, revision); });
}

void RowHost::finish(const std::string& key, bool isKept) {
    if (isPreviewing(key)) {
        end(isKept);
    }
}

void RowHost::perform(const std::string& key, const std::string& label,
                      const std::function<void(Transaction&, const Row&)>& operation) {
    if (const std::optional<Row> row = rowToChange(key)) {
        const auto onRow = [row, operation](Transaction& edit) { operation(edit, *row); };
        if (shell_.workspace.isPlaying()) {
            attempt(previewOf(*row), onRow);
        } else {
            edit(shell_.workspace.document(), label, onRow);
        }
    }
    schedule();
}

std::optional<Row> RowHost::rowToChange(const std::string& key) {
    end(true);
    shell_.workspace.current().tools.settle();
    if (const Result<> live = shell_.workspace.isPlaying() ? checkRowsAreLive() : Result<>(); !live) {
        shell_.workspace.notify(live.error());
        return std::nullopt;
    }
    return currentRow(key);
}

std::shared_ptr<RowHost::Preview> RowHost::previewOf(Row row) const {
    Workspace& workspace = shell_.workspace;
    auto made = std::make_shared<Preview>();
    made->row = std::move(row);
    if (workspace.isPlaying()) {
        made->liveStart = workspace.document().snapshot();
        made->liveStart->world = workspace.current().shownWorld();
        return made;
    }
    TentativeEdit& edit = made->edit.emplace(workspace.document(), "Set " + made->row.label);
    edit.onOutcome([&workspace, &edit] {
        if (!edit.outcome()) {
            workspace.notify(edit.outcome().error());
        }
    });
    return made;
}

void RowHost::attempt(const std::shared_ptr<Preview>& shown, Transaction::Operation operation) const {
    if (shown->edit) {
        shown->edit->attempt(std::move(operation));
        return;
    }
    Workspace& workspace = shell_.workspace;
    const auto tune = [&workspace, shown](std::optional<Result<LiveAttempt>> made) {
        if (made && !*made) {
            workspace.notify(made->error());
        } else if (made && workspace.isPlaying()) {
            shown->lastLive = std::move(**made);
            workspace.runs.tune(std::exchange(shown->lastLive->tweaks, {}));
        }
    };
    workspace.jobs.turn().then(
        workspace.document(), [&workspace, shown, tune, operation = std::move(operation)] {
            const auto change = [start = *shown->liveStart, last = shown->lastLive, operation] {
                return attemptLive(start, last ? &*last : nullptr, operation);
            };
            workspace.jobs.run("Changing the run", change).then(workspace.document(), tune);
        });
}

void RowHost::end(bool isKept) {
    const std::shared_ptr<Preview> shown = std::move(previewed_);
    if (!shown) {
        return;
    }
    if (shown->liveStart && !isKept) {
        attempt(shown, [](Transaction& /*edit*/) {});
    } else if (shown->edit && isKept) {
        shown->edit->commit({});
    }
    schedule(); // The row's widget may have shown a value that the world never took.
}

} // namespace orb
