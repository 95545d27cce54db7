#pragma once

#include "editor/core/document/document.h"

namespace orb {

/// The only kind of undo step.
class EditCommand : public QUndoCommand {
public:
    struct Selections {
        std::shared_ptr<const Selection> before;
        std::shared_ptr<const Selection> after;
    };

    /// The document must already show the edit. One that `continues` joins the step before it,
    /// if that has the same label.
    EditCommand(Document& document, const std::string& label, Edit edit, Selections selections,
                bool continues);

    Edit& edit() { return edit_; }

    const Selections& selections() const { return selections_; }

    /// For when the document has been brought to one side of this step by other means.
    void setApplied(bool isApplied) { isApplied_ = isApplied; }

    void undo() override;
    void redo() override;

    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override;

private:
    void play(const Edit& edit, std::shared_ptr<const Selection> selection);

    Document& document_;
    Edit edit_;
    Selections selections_;
    bool continues_;
    bool isApplied_ = true;
};

} // namespace orb
