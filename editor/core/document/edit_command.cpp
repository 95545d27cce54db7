#include "editor/core/document/edit_command.h"

#include <utility>

namespace orb {

EditCommand::EditCommand(Document& document, const std::string& label, Edit edit, Selections selections,
                         bool continues)
    : QUndoCommand(QString::fromStdString(label)), document_(document), edit_(std::move(edit)),
      selections_(std::move(selections)), continues_(continues) {
}

void EditCommand::undo() {
    if (std::exchange(isApplied_, false)) {
        play(edit_.reversed(), selections_.before);
    }
}

void EditCommand::redo() {
    if (!std::exchange(isApplied_, true)) {
        play(edit_, selections_.after);
    }
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = *static_cast<const EditCommand*>(other);
    if (!next.continues_ || next.text() != text()) {
        return false;
    }
    edit_.append(next.edit_);
    selections_.after = next.selections_.after;
    return true;
}

void EditCommand::play(const Edit& edit, std::shared_ptr<const Selection> selection) {
    document_.interrupt();
    applyEdit(document_.world_, edit);
    document_.publish(edit, std::move(selection));
}

} // namespace orb
