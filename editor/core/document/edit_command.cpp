#include "editor/core/document/edit_command.h"

#include <unordered_map>

namespace orb {

EditCommand::EditCommand(Document& document, const std::string& label, Edit edit, Selections selections,
                         bool continues)
    : QUndoCommand(QString::fromStdString(label)), document_(document), edit_(std::move(edit)),
      selections_(std::move(selections)), continues_(continues) {
}

void EditCommand::undo() {
    document_.expectWork("Undo " + text().toStdString(), edit_.swaps.size());
    play(edit_.reversed(), selections_.before);
    isApplied_ = false;
}

void EditCommand::redo() {
    if (!isApplied_) {
        document_.expectWork("Redo " + text().toStdString(), edit_.swaps.size());
        play(edit_, selections_.after);
    }
    isApplied_ = true;
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = *static_cast<const EditCommand*>(other);
    if (!next.continues_ || next.text() != text()) {
        return false;
    }
    std::unordered_map<Id, std::size_t> places;
    for (const Swap& swap : edit_.swaps) {
        places.emplace(swap.id, places.size());
    }
    for (const Swap& swap : next.edit_.swaps) {
        if (const auto place = places.find(swap.id); place != places.end()) {
            edit_.swaps[place->second].after = swap.after;
        } else {
            edit_.swaps.push_back(swap);
        }
    }
    if (next.edit_.settingsAfter) {
        edit_.settingsBefore = edit_.settingsBefore ? edit_.settingsBefore : next.edit_.settingsBefore;
        edit_.settingsAfter = next.edit_.settingsAfter;
    }
    selections_.after = next.selections_.after;
    return true;
}

void EditCommand::play(const Edit& edit, std::shared_ptr<const Selection> selection) {
    document_.interrupt();
    applyEdit(document_.world_, edit);
    document_.publish(edit, std::move(selection));
}

} // namespace orb
