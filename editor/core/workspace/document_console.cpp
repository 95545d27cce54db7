#include "editor/core/workspace/document_console.h"

#include "editor/core/document/transaction.h"
#include "editor/core/operations/remove.h"

namespace orb {

namespace {

void makeLike(Transaction& edit, const World& wanted) {
    edit.settings() = wanted.settings;
    IdSet gone;
    for (const ElementPtr& element : edit.world().elements()) {
        if (!wanted.contains(element->id)) {
            gone.insert(element->id);
        }
    }
    for (const ElementPtr& element : wanted.elements()) {
        if (edit.world().share(element->id) != element) {
            edit.put(*element);
        }
    }
    removeElements(edit, rootsOf(edit.world(), gone));
}

} // namespace

std::vector<Message> DocumentConsole::evaluate(Document& document, const Assets& assets,
                                               const std::string& code) {
    if (!interpreter_ || assets != assets_) {
        assets_ = assets;
        interpreter_ = std::make_unique<Interpreter>(ScriptSetup{.assets = assets, .isEditing = true});
    }
    document.interrupt();
    Stage stage(document.world(), std::random_device()() % 1'000'000);
    const IdSet& selected = document.selection().ids;
    interpreter_->enter(stage, {});
    interpreter_->evaluate(code, stage.inDocumentOrder({selected.begin(), selected.end()}));
    interpreter_->leave();
    std::vector<Message> messages = interpreter_->takeMessages();
    if (std::ranges::none_of(messages, &Message::isError)) {
        if (const Result<> done =
                edit(document, "Console", [&](Transaction& edit) { makeLike(edit, stage.world()); });
            !done) {
            messages.push_back({done.error(), true});
        }
    }
    return messages;
}

} // namespace orb
