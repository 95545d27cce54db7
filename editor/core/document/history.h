#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"

#include <QObject>

namespace orb {

/// The undo steps of a document, and the current position among them. Only `Document` applies the steps.
class History : public QObject {
    Q_OBJECT

public:
    struct Step {
        std::string label;
        EditPtr edit;
        SelectionPtr selectionBefore;
        SelectionPtr selectionAfter;
    };

    const std::vector<Step>& steps() const { return steps_; }

    int count() const { return static_cast<int>(steps_.size()); }

    /// The number of steps that are currently applied.
    int index() const { return index_; }

    /// The index at which the world matches its file, or -1 if there is none.
    int cleanIndex() const { return cleanIndex_; }

    bool isClean() const { return index_ == cleanIndex_; }

    bool canUndo() const { return index_ > 0; }

    bool canRedo() const { return index_ < count(); }

    /// Returns the label of a step, or an empty string if there is no such step.
    QString text(int step) const;

    QString undoText() const { return text(index_ - 1); }

    QString redoText() const { return text(index_); }

    void setClean() { moveTo(index_, index_); }

    /// Records that the world matches its file at no index.
    void resetClean() { moveTo(index_, -1); }

    /// Removes all steps. `isClean` keeps its value.
    void clear();

signals:
    void changed();
    void cleanChanged();

private:
    friend class Document;

    /// Adds a step and drops the redo steps. With `continues`, the step is merged into the previous step if
    /// that has the same label and has not been saved.
    void push(Step step, bool continues);
    void moveTo(int index, int cleanIndex);

    std::vector<Step> steps_;
    int index_ = 0;
    int cleanIndex_ = 0;
};

} // namespace orb
