#pragma once

#include "editor/core/document/document.h"

namespace orb {

/// One undo step in the making, which may be tried again and again, as in a drag. Each attempt is a job that
/// starts from the same Snapshot, so a drag gives its whole offset each time. Whatever is not committed is
/// taken back. A document has one open at a time: a new one, an undo or `Document::interrupt` cancels it.
class TentativeEdit {
public:
    struct Ending {
        bool continues = false;      ///< It joins the undo step before it, if that has the same label.
        bool isAllOrNothing = false; ///< If the last attempt was refused, the last good one does not stand.
    };

    TentativeEdit(Document& document, std::string label);
    ~TentativeEdit();
    TentativeEdit(const TentativeEdit&) = delete;
    TentativeEdit& operator=(const TentativeEdit&) = delete;

    /// False once it has been committed or cancelled.
    bool isOpen() const;

    /// Shows an operation in place of the last attempt. If it is refused, the last good attempt stands.
    /// While a slow attempt is under way, only the latest of those that follow it is made.
    void attempt(Transaction::Operation operation);

    /// Whether the world does not show the last attempt yet.
    bool isBehind() const;

    /// Of the last attempt that has been made.
    const Result<>& outcome() const;

    /// The callback runs after each attempt has been shown or refused, until this is no longer open.
    void onOutcome(std::function<void()> callback);

    /// Makes the last attempt an undo step, once that has been made. A refusal is also the document's notice.
    Pending<Result<>> commit(Ending ending);

    void cancel();

private:
    friend Pending<Result<>> edit(Document& document, std::string label, Transaction::Operation operation,
                                  bool continues);

    /// Jobs share it, so a commit goes on when the TentativeEdit is gone.
    class State;

    std::shared_ptr<State> state_;
};

/// One operation as one undo step. A refusal is also the document's notice.
Pending<Result<>> edit(Document& document, std::string label, Transaction::Operation operation,
                       bool continues = false);

} // namespace orb
