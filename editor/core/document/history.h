#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"

#include <QObject>

namespace orb {

/// The undo steps of a document, and which of them its world shows. It never changes the world: `Document`
/// does.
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

    /// How many of the steps the world shows.
    int index() const { return index_; }

    /// The index at which the world is as its file has it, or -1 if there is none.
    int cleanIndex() const { return cleanIndex_; }

    bool isClean() const { return index_ == cleanIndex_; }

    bool canUndo() const { return index_ > 0; }

    bool canRedo() const { return index_ < count(); }

    /// Blank if there is no such step.
    QString text(int step) const;

    QString undoText() const { return text(index_ - 1); }

    QString redoText() const { return text(index_); }

    void setClean() { moveTo(index_, index_); }

    /// Says that no step has the world as its file has it.
    void resetClean() { moveTo(index_, -1); }

    /// Forgets the steps, but not whether the world has been changed.
    void clear();

signals:
    void changed();
    void cleanChanged();

private:
    friend class Document;

    /// Drops what could be redone. A step that `continues` joins the one before it, if that has the same
    /// label and has not been saved.
    void push(Step step, bool continues);
    void moveTo(int index, int cleanIndex);

    std::vector<Step> steps_;
    int index_ = 0;
    int cleanIndex_ = 0;
};

} // namespace orb
