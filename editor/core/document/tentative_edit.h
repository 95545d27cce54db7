#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// An edit that is tried again and again before it is made, as in a drag. An attempt on many Elements would
/// be too slow to follow, so it is put off until `commit`, and then runs as `editMany` would run it.
class TentativeEdit {
public:
    TentativeEdit(Document& document, std::string label);

    bool isOpen() const { return transaction_.isOpen() || isCommitting_; }

    /// Whether the last attempt waits for `commit`, and the world does not show it.
    bool isPutOff() const { return putOff_ != nullptr; }

    /// A first step, which all attempts follow. They must give the same number of Elements.
    Result<> prepare(Transaction::Operation operation, std::size_t elements);

    /// In place of the last attempt. The operation may be kept, so it must own what it uses.
    Result<> attempt(Transaction::Operation operation, std::size_t elements);

    void commit();

    void cancel() { transaction_.cancel(); }

private:
    Document& document_;
    std::string label_;
    Transaction transaction_;
    Transaction::Operation preparation_; ///< If that was put off.
    Transaction::Operation putOff_;
    bool isCommitting_ = false;
};

} // namespace orb
