#pragma once

#include "editor/core/document/document.h"
#include "engine/script/interpreter.h"

namespace orb {

/// Runs Lua on a document that is being edited. Globals last from line to line.
class DocumentConsole {
public:
    /// Runs `code` as one undo step, and returns its messages. After an error, the document is unchanged.
    Pending<std::vector<Message>> evaluate(Document& document, const std::string& code);

private:
    std::shared_ptr<Interpreter> interpreter_; ///< Only foreground jobs use it, and those never overlap.
    Assets assets_;
};

} // namespace orb
