#include "editor/core/document/tentative_edit.h"

#include <QScopedValueRollback>

namespace orb {

TentativeEdit::TentativeEdit(Document& document, std::string label)
    : document_(document), label_(std::move(label)), transaction_(document, label_) {
}

Result<> TentativeEdit::prepare(Transaction::Operation operation, std::size_t elements) {
    if (elements >= Document::many) {
        preparation_ = std::move(operation);
        return {};
    }
    return transaction_.attempt(operation).map([&] { transaction_.keep(); });
}

Result<> TentativeEdit::attempt(Transaction::Operation operation, std::size_t elements) {
    if (elements < Document::many) {
        putOff_ = nullptr;
        return transaction_.attempt(operation);
    }
    const bool wasPutOff = std::exchange(putOff_, std::move(operation)) != nullptr;
    return wasPutOff ? Result<>() : transaction_.attempt([](Transaction& /*edit*/) {});
}

void TentativeEdit::commit() {
    if (!isPutOff() || !transaction_.isOpen()) {
        transaction_.commit();
        return;
    }
    const QScopedValueRollback committing(isCommitting_, true);
    editMany(document_, label_, Document::many, [&](Transaction& edit) {
        if (preparation_) {
            preparation_(edit);
        }
        putOff_(edit);
    });
}

} // namespace orb
