#include "editor/core/world/document_console.h"

#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/remove.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"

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

Pending<std::vector<Message>> DocumentConsole::evaluate(Document& document, const std::string& code) {
    using Messages = std::vector<Message>;
    const auto take = [&document](std::optional<std::pair<World, Messages>> result) -> Pending<Messages> {
        if (!result || std::ranges::any_of(result->second, &Message::isError)) {
            return result ? result->second : Messages();
        }
        return edit(document, "Console",
                    [wanted = result->first](Transaction& edit) { makeLike(edit, wanted); })
            .then(document, [messages = result->second](const Result<>& done) mutable {
                if (!done) {
                    messages.push_back({done.error(), true});
                }
                return messages;
            });
    };
    return document.jobs().turn().then(document, [this, &document, code, take] {
        if (!interpreter_ || document.assets != assets_) {
            assets_ = document.assets;
            interpreter_ = std::make_shared<Interpreter>(ScriptSetup{.assets = assets_, .isEditing = true});
        }
        document.interrupt();
        const auto run = [interpreter = interpreter_, start = document.snapshot(), code] {
            Stage stage(start.world, start.seed % 1'000'000);
            const IdSet& selected = start.selection->ids;
            interpreter->enter(stage, {});
            interpreter->evaluate(code, stage.inDocumentOrder({selected.begin(), selected.end()}));
            interpreter->leave();
            return std::pair(stage.world(), interpreter->takeMessages());
        };
        return document.jobs().run("Console", run).then(document, take);
    });
}

} // namespace orb
