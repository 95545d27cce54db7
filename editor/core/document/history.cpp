#include "editor/core/document/history.h"

namespace orb {

QString History::text(int step) const {
    return step >= 0 && step < count() ? QString::fromStdString(steps_[static_cast<std::size_t>(step)].label)
                                       : "";
}

void History::clear() {
    steps_.clear();
    moveTo(0, isClean() ? 0 : -1);
    emit changed();
}

void History::push(Step step, bool continues) {
    steps_.resize(static_cast<std::size_t>(index_));
    const int cleanIndex = cleanIndex_ > index_ ? -1 : cleanIndex_;
    if (continues && canUndo() && !isClean() && steps_.back().label == step.label) {
        Edit joined = *steps_.back().edit;
        joined.append(*step.edit);
        steps_.back().edit = std::make_shared<const Edit>(std::move(joined));
        steps_.back().selectionAfter = std::move(step.selectionAfter);
    } else {
        steps_.push_back(std::move(step));
    }
    moveTo(count(), cleanIndex);
    emit changed();
}

void History::moveTo(int index, int cleanIndex) {
    ORB_EXPECT(index >= 0 && index <= count() && cleanIndex <= count());
    const bool wasClean = isClean();
    index_ = index;
    cleanIndex_ = cleanIndex;
    if (wasClean != isClean()) {
        emit cleanChanged();
    }
}

} // namespace orb
