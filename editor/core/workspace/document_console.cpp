#include "editor/core/workspace/document_console.h"

#include "editor/core/document/transaction.h"
#include "editor/core/operations/block.h"
#include "editor/core/operations/remove.h"
#include "engine/model/fractures.h"
#include "engine/model/placement.h"

namespace orb {

namespace {

/// The Elements of one world that the other does not share.
std::size_t countMissing(const World& world, const World& other) {
    return static_cast<std::size_t>(std::ranges::count_if(world.elements(), [&](const ElementPtr& element) {
        return other.find(element->id) != element.get();
    }));
}

void makeLike(Transaction& edit, const World& wanted) {
    edit.settings() = wanted.settings;
    IdSet gone;
    for (const ElementPtr& element : edit.world().elements()) {
        if (!wanted.contains(element->id)) {
            gone.insert(element->id);
        }
    }
    std::vector<ElementPtr> moved;
    for (const ElementPtr& element : wanted.elements()) {
        if (const ElementPtr before = edit.world().share(element->id); before != element) {
            edit.put(*element);
            if (before && before->is<Body>() && localFrame(*before) != localFrame(*element)) {
                moved.push_back(before);
            }
        }
    }
    const IdSet pieces = waitingPieces(wanted);
    if (std::ranges::none_of(moved, [&](const ElementPtr& body) { return pieces.contains(body->id); })) {
        for (const ElementPtr& before : moved) {
            carryPieces(edit, *before);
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
    const IdSet& selected = document.selection().ids;
    std::optional<Stage> stage;
    std::size_t changes = 0;
    document.runsLongWork("Console: working", [&] {
        Stage& own = stage.emplace(document.world(), std::random_device()() % 1'000'000);
        interpreter_->enter(own, {});
        interpreter_->evaluate(code, own.inDocumentOrder({selected.begin(), selected.end()}));
        interpreter_->leave();
        changes = countMissing(document.world(), own.world()) + countMissing(own.world(), document.world());
    });
    std::vector<Message> messages = interpreter_->takeMessages();
    if (std::ranges::none_of(messages, &Message::isError)) {
        if (const Result<> done = editMany(document, "Console", changes,
                                           [&](Transaction& edit) { makeLike(edit, stage->world()); });
            !done) {
            messages.push_back({done.error(), true});
        }
    }
    return messages;
}

} // namespace orb
